import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { FastifyRequest } from 'fastify';
import { UserError } from '../engine/errors.ts';

const MAX_TRANSFERS = 4;

/** Passes whole files through the temporary folder, so that a slow client never keeps a transaction open. */
export class Spool {
  #transfers = 0;

  /** Lends a path in a folder of its own, which is deleted afterwards. */
  async lend<T>(use: (path: string) => Promise<T>): Promise<T> {
    if (this.#transfers >= MAX_TRANSFERS)
      throw new UserError('OVERLOADED', `${MAX_TRANSFERS} files are being handled already. Try again shortly.`);
    this.#transfers++;
    let folder: string | undefined;
    try {
      folder = await mkdtemp(join(tmpdir(), 'fenlei-'));
      return await use(join(folder, 'spool'));
    } finally {
      this.#transfers--;
      if (folder) await rm(folder, { recursive: true, force: true });
    }
  }
}

/** Saves a request's body. `checkSize` may refuse it by throwing, as soon as its size is known. */
export async function receive(
  { raw, headers }: FastifyRequest,
  path: string,
  checkSize?: (bytes: number) => void,
): Promise<void> {
  checkSize?.(Number(headers['content-length'] ?? 0));
  async function* body(): AsyncGenerator<Buffer> {
    let bytes = 0;
    for await (const chunk of raw.iterator({ destroyOnReturn: false })) {
      bytes += chunk.length;
      checkSize?.(bytes);
      yield chunk;
    }
  }
  await pipeline(body, createWriteStream(path)).catch((error) => {
    throw raw.errored ? new UserError('BAD_USER_INPUT', 'The upload was cut off. Send it again.') : error;
  });
}
