import { type MessagePort, Worker } from 'node:worker_threads';
import { messageOf } from '../../engine/errors.ts';
import { packagePath } from '../../package-root.ts';
import { freeBytes, LEAST_FREE_BYTES } from './disk.ts';

export interface DatabaseThread {
  /** Resolves, with the reason, when the thread has ended. */
  readonly ended: Promise<Error>;
  /** Serves a connection on the port. */
  accept(port: MessagePort): void;
  close(): Promise<void>;
}

function stopped(reason: string, directory: string): Error {
  const isFull = /no space left|quota exceeded/i.test(reason) || freeBytes(directory) < LEAST_FREE_BYTES;
  const error = new Error(`The embedded database has stopped (${reason})`);
  return isFull ? Object.assign(error, { code: 'ENOSPC' }) : error;
}

/** Starts PGlite on the directory, recovering it if need be. */
export function startThread(directory: string): Promise<DatabaseThread> {
  const worker = new Worker(packagePath('dist/store/embedded/worker.js'), {
    workerData: directory,
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  });
  let reason = 'closed';
  worker.on('error', (error) => {
    reason = messageOf(error);
  });
  const ended = new Promise<Error>((resolve) => worker.on('exit', () => resolve(stopped(reason, directory))));
  const thread: DatabaseThread = {
    ended,
    accept: (port) => worker.postMessage(port, [port]),
    async close(): Promise<void> {
      worker.postMessage('close');
      await ended;
    },
  };
  return new Promise((resolve, reject) => {
    worker.on('message', (message: 'ready' | { reason: string }) => {
      if (message === 'ready') resolve(thread);
      else ({ reason } = message);
    });
    void ended.then(reject);
  });
}
