import type { Limits } from '../config.ts';

export type BatchLimits = Pick<Limits, 'requestDocuments' | 'requestBytes'>;

const FIRST_BYTES = 3 << 20;
// Each batch rewrites the row of every term in it, so fewer and larger batches are quicker.
// Beyond this size, parsing one holds the server's other requests up.
const MOST_BYTES = 12 << 20;

/** Sends items in batches, two at a time, so that one is segmented while the other commits. */
export class Batches<T> {
  readonly #limits: BatchLimits;
  readonly #weigh: (item: T) => number;
  readonly #send: (items: T[]) => Promise<void>;
  readonly #sending: Promise<void>[] = [];
  #items: T[] = [];
  #bytes = 0;
  #budget = FIRST_BYTES;

  constructor(limits: BatchLimits, weigh: (item: T) => number, send: (items: T[]) => Promise<void>) {
    this.#limits = limits;
    this.#weigh = weigh;
    this.#send = send;
  }

  /** Runs `produce`, which calls `add`, and returns once every batch has been answered. */
  async fill(produce: () => Promise<void>): Promise<void> {
    try {
      await produce();
      await this.#flush();
      await Promise.all(this.#sending);
    } finally {
      await Promise.allSettled(this.#sending);
    }
  }

  async add(item: T): Promise<void> {
    const bytes = this.#weigh(item);
    // Half of the limit, since escaping can double a text's size.
    const isFull = this.#bytes + bytes > Math.min(this.#budget, this.#limits.requestBytes / 2);
    if (isFull || this.#items.length >= this.#limits.requestDocuments) await this.#flush();
    this.#items.push(item);
    this.#bytes += bytes;
  }

  async #flush(): Promise<void> {
    if (this.#items.length === 0) return;
    if (this.#sending.length >= 2) await this.#sending.shift();
    const sending = this.#send(this.#items);
    // Its failure is met when it is awaited.
    sending.catch(() => {});
    this.#sending.push(sending);
    this.#items = [];
    this.#bytes = 0;
    this.#budget = Math.min(MOST_BYTES, 2 * this.#budget);
  }
}
