import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { messageOf, UserError } from '../../engine/errors.ts';
import { fileFault } from '../findings.ts';
import { peek, totalLength } from './peek.ts';

export const CHUNK_BYTES = 256 * 1024;
const SIGNATURES = { gzip: '1f8b', zip: '504b0304', compound: 'd0cf11e0' };

const REASONS = new Map([
  ['ENOENT', 'NO_FILE'],
  ['ENOTDIR', 'NO_FILE'],
  ['EACCES', 'FILE_FORBIDDEN'],
  ['Z_BUF_ERROR', 'GZIP_CUT_SHORT'],
  ['Z_DATA_ERROR', 'GZIP_CORRUPT'],
] as const);

export function refuseUnreadable(error: unknown): never {
  if (error instanceof UserError) throw error;
  const reason = REASONS.get((error as NodeJS.ErrnoException).code as never);
  throw reason ? fileFault(reason) : fileFault('FILE_UNREADABLE', { cause: messageOf(error) });
}

export const startsAs = (head: readonly Buffer[], kind: keyof typeof SIGNATURES): boolean =>
  Buffer.concat(head, 4).toString('hex').startsWith(SIGNATURES[kind]);

/** A file's bytes as stored, until `signal` closes it. */
export type OpenBytes = (signal: AbortSignal) => AsyncIterable<Buffer>;

export const bytesAt =
  (path: string): OpenBytes =>
  (signal) => {
    const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
    signal.addEventListener('abort', () => file.destroy());
    return file;
  };

/** Reads a file once, so a pipe will do, and decompresses it if it is gzipped. */
export async function unpack(
  source: AsyncIterable<Buffer>,
  onRead: (bytesRead: number) => void,
  countExpanded: (bytes: number) => void,
): Promise<{ signature: Buffer[]; bytes: AsyncIterable<Buffer>; isGzipped: boolean }> {
  let bytesRead = 0;
  const counted = watch(source, (bytes) => {
    bytesRead += bytes;
    onRead(bytesRead);
  });
  const [head, stored] = await peek(counted, totalLength(4));
  if (!startsAs(head, 'gzip')) return { signature: head, bytes: stored, isGzipped: false };
  // The pipeline's errors arrive through the stream that it returns.
  const expanded = pipeline(stored, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
  const [signature, bytes] = await peek(watch(expanded, countExpanded), totalLength(4));
  return { signature, bytes, isGzipped: true };
}

async function* watch(chunks: AsyncIterable<Buffer>, count: (bytes: number) => void): AsyncGenerator<Buffer> {
  try {
    for await (const chunk of chunks) {
      count(chunk.length);
      yield chunk;
    }
  } catch (error) {
    refuseUnreadable(error);
  }
}
