import { once } from 'node:events';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { packagePath } from '../../package-root.ts';
import type { FitRequest } from './fit-worker.ts';

const THREADS = 2;

/** Threads for long computations. An idle one ends soon, which returns its memory. */
export class FitPool {
  // Tasks wait here, because Piscina ends the thread of an aborted task and starts no other for those in its own queue.
  readonly #turn = pLimit({ concurrency: THREADS, rejectOnClear: true });
  readonly #pool = new Piscina({
    filename: packagePath('dist/service/threads/fit-worker.js'),
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: 5000,
    // Where cores are few, requests come first.
    niceIncrement: 10,
    execArgv: [],
  });

  /** Fails as soon as `signal` aborts, whether the task is running or waiting. */
  async run<Result>(request: FitRequest, signal: AbortSignal): Promise<Result> {
    signal.throwIfAborted();
    const running = this.#turn(() => this.#pool.run(request, { transferList: [request.port], signal }));
    return Promise.race([running, once(signal, 'abort').then(() => Promise.reject(signal.reason))]);
  }

  close(): Promise<void> {
    this.#turn.clearQueue();
    return this.#pool.destroy();
  }
}
