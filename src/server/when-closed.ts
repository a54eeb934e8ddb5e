import type { FastifyReply } from 'fastify';
import { UserError } from '../engine/errors.ts';

/** Aborts once the reply has been sent or its caller has gone, which may have happened already. */
export function whenClosed({ raw }: FastifyReply): AbortSignal {
  const closing = new AbortController();
  const abort = (): void => closing.abort(new UserError('UNAVAILABLE', 'The caller has gone.'));
  if (raw.closed) abort();
  else raw.once('close', abort);
  return closing.signal;
}
