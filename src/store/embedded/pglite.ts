import fs from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { SyncedFileSystem, syncFolder, syncTree } from './synced-files.ts';

const SETTINGS = [
  // PGlite turns fsync off, and its fdatasync does nothing.
  'fsync=on',
  'wal_sync_method=fsync',
  // Without these, the log of one import would stay on disk for ever, and be written twice.
  'wal_recycle=off',
  'wal_init_zero=off',
  'shared_buffers=96MB',
  // The default kind of shared memory is zeroed, and so allocated, at the start. This kind is allocated as it is used.
  'shared_memory_type=sysv',
  'work_mem=16MB',
  'gin_pending_list_limit=16MB',
  'log_line_prefix=',
  'log_min_messages=fatal',
];

type OnFatal = (reason: string) => void;

function start(path: string, onFatal: OnFatal): Promise<PGlite> {
  return PGlite.create({
    fs: new SyncedFileSystem(path),
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...SETTINGS.flatMap((setting) => ['-c', setting]),
    ],
    onStderr(line) {
      if (/^(PANIC:|FATAL:|Aborted\()/.test(line)) onFatal(line);
      return false;
    },
  });
}

/** Opens the database in a data directory so that every commit is synced to disk. After `onFatal` it is unusable. */
export async function openPglite(directory: string, onFatal: OnFatal = () => {}): Promise<PGlite> {
  const path = join(directory, 'postgres');
  if (!fs.existsSync(path)) {
    // Made aside and then renamed, so that a kill or a power cut during the first start leaves nothing half made.
    const draft = `${path}.new`;
    fs.rmSync(draft, { recursive: true, force: true });
    await (await start(draft, onFatal)).close();
    await syncTree(draft);
    fs.renameSync(draft, path);
    for (const folder of [directory, join(directory, '..')]) syncFolder(folder);
  }
  return start(path, onFatal);
}
