import type { Readable } from 'node:stream';
import type { FastifyContentTypeParser } from 'fastify';
import { type Config, checkLimit } from '../config.ts';
import { UserError } from '../engine/errors.ts';

// Under this a body arrives in one piece, and making a decoder for it would take longer than decoding.
const ONE_PIECE_BYTES = 16_384;
const wholeDecoder = new TextDecoder('utf-8', { fatal: true });

function explain(error: unknown): UserError {
  if (error instanceof UserError) return error;
  const fault =
    error instanceof SyntaxError
      ? 'is not valid JSON. Send {"query": "…", "variables": {…}}'
      : 'is not whole UTF-8, as JSON must be';
  return new UserError('BAD_USER_INPUT', `The request ${fault}.`);
}

/** Decodes a body as it arrives, since doing a large one in one go would hold up other requests. */
export const jsonBodyParser =
  (config: Config): FastifyContentTypeParser =>
  ({ headers }, body: Readable, done): void => {
    const declared = Number(headers['content-length']);
    const checkSize = (bytes: number): void => checkLimit(config, 'maxRequestBytes', bytes, 'Bytes in a request');
    let decoder: typeof wholeDecoder | undefined;
    let received = 0;
    let text = '';
    let isOver = false;
    const finish: typeof done = (error, value) => {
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

    attempt(() => checkSize(declared || 0));
    body.on('error', (error) => finish(explain(error)));
    body.on('data', (piece: Buffer) =>
      attempt(() => {
        received += piece.length;
        checkSize(received);
        if (piece.length !== declared || declared > ONE_PIECE_BYTES)
          decoder ??= new TextDecoder('utf-8', { fatal: true });
        text += decoder ? decoder.decode(piece, { stream: true }) : wholeDecoder.decode(piece);
      }),
    );
    body.on('end', () => attempt(() => finish(null, JSON.parse(text + (decoder?.decode() ?? '')))));
  };
