import { transcode } from 'node:buffer';
import type { Readable } from 'node:stream';
import type { FastifyContentTypeParser } from 'fastify';
import { type Config, checkLimit } from '../config.ts';
import { UserError } from '../engine/errors.ts';

function explain(error: unknown): UserError {
  if (error instanceof UserError) return error;
  const fault =
    error instanceof SyntaxError
      ? 'is not valid JSON. Send {"query": "…", "variables": {…}}'
      : 'is not whole UTF-8, as JSON must be';
  return new UserError('BAD_USER_INPUT', `The request ${fault}.`);
}

// On Chinese text, transcode is several times as fast as TextDecoder, and as strict. trimStart drops a byte-order mark.
const parse = (bytes: Buffer): unknown =>
  JSON.parse(transcode(bytes, 'utf8', 'utf16le').toString('utf16le').trimStart());

/** Refuses a body as soon as it is known to be too large. */
export const jsonBodyParser =
  (config: Config): FastifyContentTypeParser =>
  ({ headers }, body: Readable, done): void => {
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

    attempt(() => checkSize(Number(headers['content-length']) || 0));
    body.on('error', (error) => finish(explain(error)));
    body.on('data', (piece: Buffer) =>
      attempt(() => {
        received += piece.length;
        checkSize(received);
        pieces.push(piece);
      }),
    );
    body.on('end', () => attempt(() => finish(null, parse(Buffer.concat(pieces)))));
  };
