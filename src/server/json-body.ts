import { transcode } from 'node:buffer';
import type { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyContentTypeParser } from 'fastify';
import { type Config, checkLimit } from '../config.ts';
import { UserError } from '../engine/errors.ts';
import type { Intake } from './intake.ts';

// Above this, other requests get in between the steps of reading a body.
const LARGE_BYTES = 4 << 20;

function explain(error: unknown): UserError {
  if (error instanceof UserError) return error;
  const fault =
    error instanceof SyntaxError
      ? 'is not valid JSON. Send {"query": "…", "variables": {…}}'
      : 'is not whole UTF-8, as JSON must be';
  return new UserError('BAD_USER_INPUT', `The request ${fault}.`);
}

/** On Chinese text, transcode is several times as fast as TextDecoder, and as strict. */
async function parse(pieces: readonly Buffer[]): Promise<unknown> {
  const bytes = Buffer.concat(pieces);
  const isLarge = bytes.length > LARGE_BYTES;
  if (isLarge) await nextTurn();
  const text = transcode(bytes, 'utf8', 'utf16le').toString('utf16le');
  if (isLarge) await nextTurn();
  // Trimming drops a byte-order mark.
  return JSON.parse(text.trimStart());
}

/** Refuses a body as soon as it is known to be too large. */
export const jsonBodyParser =
  (config: Config, intake: Intake): FastifyContentTypeParser =>
  (request, body: Readable, done): void => {
    const checkSize = (bytes: number): void => checkLimit(config, 'maxRequestBytes', bytes, 'Bytes in a request');
    const pieces: Buffer[] = [];
    let received = 0;
    let isOver = false;
    const finish: typeof done = (error, value) => {
      pieces.length = 0;
      if (!isOver) done(error, value);
      isOver = true;
    };
    const attempt = (step: () => void): void => {
      try {
        if (!isOver) step();
      } catch (error) {
        finish(explain(error));
      }
    };

    attempt(() => checkSize(Number(request.headers['content-length']) || 0));
    body.on('error', (error) => finish(explain(error)));
    body.on('data', (piece: Buffer) =>
      attempt(() => {
        received += piece.length;
        checkSize(received);
        intake.count(request, received);
        pieces.push(piece);
      }),
    );
    body.on('end', () => {
      if (!isOver)
        parse(pieces).then(
          (value) => finish(null, value),
          (error) => finish(explain(error)),
        );
    });
  };
