import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { messageOf } from '../../engine/errors.ts';
import { fileFault } from './events.ts';
import { peek, totalLength } from './peek.ts';

const CHUNK_BYTES = 256 * 1024;
const SIGNATURES = { gzip: '1f8b', zip: '504b0304', compound: 'd0cf11e0' };

const REASONS: Record<string, string> = {
  ENOENT: 'No such file or folder.',
  ENOTDIR: 'No such file or folder.',
  EACCES: 'Permission to read it is denied.',
  Z_BUF_ERROR: 'The gzip data is cut short. Copy or compress the file again.',
  Z_DATA_ERROR: 'The gzip data is corrupt. Copy or compress the file again.',
};

export const whyUnreadable = (error: unknown): string =>
  REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? `It cannot be read: ${messageOf(error)}`;

export const startsAs = (head: readonly Buffer[], kind: keyof typeof SIGNATURES): boolean =>
  Buffer.concat(head, 4).toString('hex').startsWith(SIGNATURES[kind]);

/** A file's bytes, decompressed if it is gzipped. It is read once, so a pipe will do; `signal` closes it. */
export async function* readBytes(
  path: string,
  signal: AbortSignal,
  onRead: (bytesRead: number) => void,
): AsyncGenerator<Buffer> {
  const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  signal.addEventListener('abort', () => file.destroy());
  try {
    const [head, stored] = await peek<Buffer>(file, totalLength(4));
    // The pipeline's errors reach the loop below, through the stream that it returns.
    const chunks = startsAs(head, 'gzip')
      ? pipeline(stored, createGunzip({ chunkSize: CHUNK_BYTES }), () => {})
      : stored;
    for await (const chunk of chunks) {
      onRead(file.bytesRead);
      yield chunk;
    }
  } catch (error) {
    throw fileFault(whyUnreadable(error));
  }
}
