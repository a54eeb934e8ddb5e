import { existsSync } from 'node:fs';
import { UserError } from '../engine/errors.ts';
import { Client } from './client.ts';
import { exitOnInterrupt } from './interrupt.ts';
import type { ServerAddress } from './server-file.ts';
import { takeTurn } from './take-turn.ts';

export interface StoreOptions {
  url?: string;
  data?: string;
  key?: string;
  json?: boolean;
}

export interface StoreUse {
  /** The command may make a new store. It then writes, too. */
  mayCreate?: boolean;
  /** The command changes what is stored, and so may migrate a Postgres server. */
  writes?: boolean;
}

type Connection = ServerAddress & { stop?(): Promise<void> };

async function startOwnServer(directory: string | undefined, mayMigrate: boolean): Promise<Connection> {
  const [{ readConfig }, { startApp }] = await Promise.all([import('../config.ts'), import('./app.ts')]);
  const config = readConfig(
    { FENLEI_LOG_LEVEL: 'warn', ...process.env },
    { data: directory, host: '127.0.0.1', port: '0' },
  );
  // A key that only this process knows keeps everyone else out of its short-lived server.
  const key = crypto.randomUUID();
  const app = await startApp(
    { ...config, readKeys: [], writeKeys: [], adminKeys: [key] },
    { hasApi: true, runsJobs: 'own', mayMigrate },
  );
  return { url: app.url, key, stop: app.stop };
}

async function locate(options: StoreOptions, { mayCreate = false, writes = mayCreate }: StoreUse): Promise<Connection> {
  const { env } = process;
  const url = options.url ?? (options.data ? undefined : env.FENLEI_URL);
  if (url && !/^https?:\/\/./.test(url))
    throw new UserError('BAD_USER_INPUT', "Give the server's address like http://127.0.0.1:4000.");
  if (url) return { url, key: options.key ?? env.FENLEI_KEY };

  const directory = options.data ?? (env.DATABASE_URL ? undefined : env.FENLEI_DATA || 'fenlei-data');
  if (directory && !mayCreate && !existsSync(directory)) {
    throw new UserError(
      'NOT_FOUND',
      `There is no store in ${directory}. Pass --data or --url, or begin with "fenlei import".`,
    );
  }
  exitOnInterrupt();
  const open = (): Promise<Connection> => startOwnServer(directory, writes);
  return directory ? takeTurn(directory, open, (address) => address) : open();
}

/** Runs a command against the server named, the server that holds the data directory, or else one of its own. */
export async function withClient<T>(
  options: StoreOptions,
  use: (client: Client) => Promise<T>,
  storeUse: StoreUse = {},
): Promise<T> {
  const { stop, ...address } = await locate(options, storeUse);
  const client = new Client(address);
  try {
    return await use(client);
  } finally {
    await client.close();
    await stop?.();
  }
}
