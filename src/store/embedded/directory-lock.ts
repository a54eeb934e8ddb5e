import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { UserError } from '../../engine/errors.ts';

/** Nothing has been opened or changed when this is thrown, so the caller may try again. */
export class DirectoryBusy extends UserError {
  constructor(directory: string) {
    super(
      'UNAVAILABLE',
      `Another Fenlei process is using ${directory}. Wait for it to end, or run "fenlei serve" so that commands can share the directory.`,
    );
  }
}

/** Two processes on one directory would silently lose commits. Returns what releases the lock. */
export function lockDirectory(directory: string): () => void {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const descriptor = openSync(join(directory, 'lock'), 'a');
  if (tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  throw new DirectoryBusy(directory);
}

export function isDirectoryLocked(directory: string): boolean {
  if (!existsSync(join(directory, 'lock'))) return false;
  const descriptor = openSync(join(directory, 'lock'), 'a');
  const isFree = tryLock(descriptor);
  closeSync(descriptor);
  return !isFree;
}
