import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../src/package-root.ts';

export type StoreKind = 'embedded' | 'postgres';

/** A throwaway store. */
export interface Store {
  kind: StoreKind;
  directory: string;
  environment: NodeJS.ProcessEnv;
  /** For Postgres only. */
  control(action: 'start' | 'crash' | 'stop'): void;
  /** CPU seconds that the Postgres server has used. */
  cpuSeconds(): number;
}

/** CPU seconds of a process and the children it has waited for, from Linux's /proc. */
export function cpuSecondsOf(pid: number | string): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / 100;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  server.close();
  return port;
}

export async function withStore<T>(kind: StoreKind, use: (store: Store) => Promise<T>): Promise<T> {
  const directory = mkdtempSync(join(tmpdir(), 'fenlei-bench-'));
  const port = String(await freePort());
  const control: Store['control'] = (action) => {
    if (kind === 'postgres')
      execFileSync(packagePath('scripts/postgres.sh'), [action, directory, port], { stdio: 'ignore' });
  };
  function cpuSeconds(): number {
    if (kind === 'embedded') return 0;
    const [pid] = readFileSync(join(directory, 'postmaster.pid'), 'utf8').split('\n');
    const backends = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').trim().split(' ');
    return [pid, ...backends].reduce((sum, own) => sum + cpuSecondsOf(own), 0);
  }
  const environment =
    kind === 'embedded'
      ? { FENLEI_DATA: directory, DATABASE_URL: '' }
      : { DATABASE_URL: `postgresql://postgres@127.0.0.1:${port}/postgres` };
  control('start');
  try {
    return await use({ kind, directory, environment, control, cpuSeconds });
  } finally {
    control('stop');
    rmSync(directory, { recursive: true, force: true });
  }
}
