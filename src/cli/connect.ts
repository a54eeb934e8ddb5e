import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../engine/errors.ts';
import { isDirectoryLocked } from '../store/embedded/directory-lock.ts';
import { Client } from './client.ts';
import { findServer, type ServerAddress, withdrawServer } from './server-file.ts';

export interface StoreOptions {
  url?: string;
  data?: string;
  key?: string;
  json?: boolean;
}

const WAIT_MS = 200;

/** The server that holds the directory, or undefined once no process does. */
async function serverHolding(directory: string): Promise<ServerAddress | undefined> {
  for (let waits = 0; isDirectoryLocked(directory); waits++) {
    const address = findServer(directory);
    if (address) return address;
    if (waits === 5) console.error(`Waiting for another command to finish with ${directory}.`);
    await sleep(WAIT_MS);
  }
  withdrawServer(directory);
  return undefined;
}

async function locate(options: StoreOptions, mayCreate: boolean): Promise<ServerAddress & { stop?(): Promise<void> }> {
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
  const running = directory && (await serverHolding(directory));
  if (running) return running;

  const [{ readConfig }, { startApp }] = await Promise.all([import('../config.ts'), import('./app.ts')]);
  const config = readConfig({ FENLEI_LOG_LEVEL: 'warn', ...env }, { data: directory, host: '127.0.0.1', port: '0' });
  // A key that only this process knows keeps everyone else out of its short-lived server.
  const key = crypto.randomUUID();
  const app = await startApp(
    { ...config, readKeys: [], writeKeys: [], adminKeys: [key] },
    { hasApi: true, runsJobs: true },
  );
  return { url: app.url, key, stop: app.stop };
}

/** Runs a command against the server named, the server that holds the data directory, or else one of its own. */
export async function withClient<T>(
  options: StoreOptions,
  use: (client: Client) => Promise<T>,
  { mayCreate = false } = {},
): Promise<T> {
  const { stop, ...address } = await locate(options, mayCreate);
  const client = new Client(address);
  try {
    return await use(client);
  } finally {
    await client.close();
    await stop?.();
  }
}
