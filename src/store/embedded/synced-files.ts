import fs from 'node:fs';
import { join } from 'node:path';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import pLimit from 'p-limit';

/** The part of Emscripten's file system that is reached into. */
interface Emscripten {
  NODEFS: {
    realPath(node: unknown): string;
    tryFSOperation(operation: () => void): void;
    stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
  };
}

// Syncs that wait together share one flush of the file system's journal.
const SYNCS_AT_ONCE = 16;

/** Makes a folder's list of names durable, where the system allows: Windows and some network drives do not. */
export function syncFolder(path: string): void {
  try {
    const descriptor = fs.openSync(path, 'r');
    try {
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  } catch (error) {
    if (!/^E(PERM|ACCES|ISDIR|INVAL|BADF)$/.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}

/** PGlite copies a new database's files into place behind Postgres's back, so nothing else syncs them. */
export async function syncTree(root: string): Promise<void> {
  const entries = fs.readdirSync(root, { recursive: true, withFileTypes: true });
  await pLimit(SYNCS_AT_ONCE).map(entries, async (entry) => {
    const path = join(entry.parentPath, entry.name);
    if (entry.isDirectory()) return syncFolder(path);
    const file = await fs.promises.open(path, 'r+');
    await file.sync().finally(() => file.close());
  });
  syncFolder(root);
}

function addFsync({ NODEFS }: Emscripten): void {
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    NODEFS.tryFSOperation(() => (nfd === undefined ? syncFolder(NODEFS.realPath(node)) : fs.fsyncSync(nfd)));
    return 0;
  };
}

/** PGlite's fsync does nothing. This supplies one before Postgres starts, so that crash recovery has it too. */
export class SyncedFileSystem extends NodeFS {
  override async init(...parameters: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...parameters);
    emscriptenOpts.preRun?.push((module) => addFsync(module as unknown as Emscripten));
    return { emscriptenOpts };
  }
}
