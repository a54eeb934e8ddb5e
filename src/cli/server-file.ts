import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** How to reach the server that holds a data directory. */
export interface ServerAddress {
  url: string;
  key?: string;
}

const pathIn = (directory: string): string => join(directory, 'server.json');

/** Only the owner can read it, since it holds a key. */
export function publishServer(directory: string, address: ServerAddress): void {
  writeFileSync(`${pathIn(directory)}.new`, JSON.stringify(address), { mode: 0o600 });
  renameSync(`${pathIn(directory)}.new`, pathIn(directory));
}

export const withdrawServer = (directory: string): void => rmSync(pathIn(directory), { force: true });

export function findServer(directory: string): ServerAddress | undefined {
  try {
    return JSON.parse(readFileSync(pathIn(directory), 'utf8'));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}
