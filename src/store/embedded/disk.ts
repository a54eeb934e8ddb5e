import { statfsSync } from 'node:fs';

/** One segment of the write-ahead log. With less than this, the disk counts as full. */
export const LEAST_FREE_BYTES = 16 * 2 ** 20;
export const NEW_DATABASE_BYTES = 48 * 2 ** 20;

export function freeBytes(directory: string): number {
  const { bavail, blocks, bsize } = statfsSync(directory);
  // Some network and virtual file systems report no size at all.
  return blocks === 0 ? Number.POSITIVE_INFINITY : bavail * bsize;
}
