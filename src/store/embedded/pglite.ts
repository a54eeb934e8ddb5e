import fs from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';

interface NodeFileSystem {
  stream_ops: { fsync?: (stream: { nfd?: number }) => number };
}

const SETTINGS = [
  // PGlite turns fsync off, and its fdatasync does nothing.
  'fsync=on',
  'wal_sync_method=fsync',
  // Without these, the log of one import would stay on disk for ever, and be written twice.
  'wal_recycle=off',
  'wal_init_zero=off',
  'shared_buffers=96MB',
  'work_mem=16MB',
  'gin_pending_list_limit=16MB',
];

async function start(dataDir: string): Promise<PGlite> {
  const startParams = [
    ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
    ...SETTINGS.flatMap((setting) => ['-c', setting]),
  ];
  const database = await PGlite.create({ dataDir, startParams });
  const { NODEFS } = database.Module as unknown as { NODEFS: NodeFileSystem };
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    // Directories have no descriptor here.
    if (nfd !== undefined) fs.fsyncSync(nfd);
    return 0;
  };
  return database;
}

/** Opens the database in a data directory so that every commit is synced to disk. */
export async function openPglite(directory: string): Promise<PGlite> {
  const path = join(directory, 'postgres');
  if (!fs.existsSync(path)) {
    // Made aside and then renamed, so that a kill during the first start leaves nothing half made.
    const draft = `${path}.new`;
    fs.rmSync(draft, { recursive: true, force: true });
    await (await start(draft)).close();
    fs.renameSync(draft, path);
  }
  return start(path);
}
