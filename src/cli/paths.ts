import { existsSync, statSync } from 'node:fs';
import { UserError } from '../engine/errors.ts';

/** Before any work is done, so that a mistyped last path does not leave half an import. */
export function checkPaths(paths: readonly string[]): void {
  const missing = paths.find((path) => !statSync(path, { throwIfNoEntry: false }));
  if (missing !== undefined) throw new UserError('NOT_FOUND', `${missing}: There is no such file or folder.`);
}

/** Whether an argument names a file, where a name or a text was expected. */
export const isDataFile = (argument: string): boolean => /\.\w{2,5}$/.test(argument) && existsSync(argument);

export function isSameFile(left: string, right: string): boolean {
  const [one, other] = [left, right].map((path) => statSync(path, { throwIfNoEntry: false }));
  return one !== undefined && one.ino === other?.ino && one.dev === other.dev;
}
