import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { PoolConfig } from 'pg';
import { packagePath } from '../../package-root.ts';
import { lockDirectory } from './directory-lock.ts';
import { PortSocket } from './port-socket.ts';

export interface Embedded {
  /** One connection, since PGlite has one session. */
  poolConfig: PoolConfig;
  stop(): Promise<void>;
}

/** Locks the directory and starts PGlite on it in a worker thread. If that thread fails, so does the process. */
export async function startEmbedded(directory: string): Promise<Embedded> {
  const unlock = lockDirectory(directory);
  const worker = new Worker(packagePath('dist/store/embedded/worker.js'), {
    workerData: directory,
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  });
  try {
    await once(worker, 'message');
  } catch (error) {
    unlock();
    throw error;
  }
  return {
    poolConfig: {
      max: 1,
      idleTimeoutMillis: 0,
      user: 'postgres',
      database: 'postgres',
      ssl: false,
      stream: () => new PortSocket(worker),
    },
    async stop(): Promise<void> {
      worker.postMessage('close');
      await once(worker, 'exit');
      unlock();
    },
  };
}
