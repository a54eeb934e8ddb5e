import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import { checkPaths } from './paths.ts';

/** Replaces `path` only once `write` has finished, so that a failure leaves what was there. */
export async function writeWhole(
  path: string,
  write: (output: Writable) => Promise<void>,
  mode?: number,
): Promise<void> {
  checkPaths([dirname(path)]);
  const draft = `${path}.${process.pid}.part`;
  try {
    await write(createWriteStream(draft, { mode, flush: true }));
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
