const IS_CLOSED = 0;
const THREADS_INSIDE = 1;
// In case a thread has died inside. The longest step, which is loading the dictionary, takes a few seconds.
const LONGEST_WAIT_MS = 20_000;

/**
 * A thread that is stopped inside nodejieba aborts the whole process, and `process.exit` stops every thread.
 * So threads call it only through this gate, which the process closes as it exits.
 */
export class ExitGate {
  readonly memory: Int32Array;

  constructor(memory: Int32Array = new Int32Array(new SharedArrayBuffer(8))) {
    this.memory = memory;
  }

  /** Once the gate is closed, blocks the calling thread until it is stopped. */
  pass<T>(work: () => T): T {
    Atomics.add(this.memory, THREADS_INSIDE, 1);
    try {
      if (!Atomics.load(this.memory, IS_CLOSED)) return work();
    } finally {
      Atomics.sub(this.memory, THREADS_INSIDE, 1);
    }
    for (;;) Atomics.wait(this.memory, IS_CLOSED, 1);
  }

  /** Blocks until no thread is inside. */
  close(): void {
    Atomics.store(this.memory, IS_CLOSED, 1);
    const deadline = performance.now() + LONGEST_WAIT_MS;
    while (Atomics.load(this.memory, THREADS_INSIDE) > 0 && performance.now() < deadline)
      Atomics.wait(this.memory, IS_CLOSED, 1, 1);
  }
}
