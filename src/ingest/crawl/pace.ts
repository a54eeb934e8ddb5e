import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';

/** A host that asks for a longer wait is left out of the crawl. */
const MAX_WAIT_MS = 300_000;

/** A Retry-After header, in seconds or as a date, as milliseconds from `now`. */
export function retryAfterMs(header: string | undefined, now: number): number | undefined {
  if (header === undefined) return undefined;
  const wait = /^\s*\d+\s*$/.test(header) ? Number(header) * 1000 : Date.parse(header) - now;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

/** When one host may be asked next. A paced host is asked one thing at a time. */
export class Pace {
  readonly queue: LimitFunction;
  #delayMs = 0;
  #lastRequestAt = Number.NEGATIVE_INFINITY;
  #pausedUntil = 0;

  constructor(delayMs: number, concurrency: number) {
    this.queue = pLimit(concurrency);
    this.slowTo(delayMs);
  }

  get waitMs(): number {
    return Math.max(this.#lastRequestAt + this.#delayMs, this.#pausedUntil) - Date.now();
  }

  slowTo(delayMs: number): void {
    this.#delayMs = Math.max(this.#delayMs, delayMs);
    if (this.#delayMs > 0) this.queue.concurrency = 1;
  }

  pause(waitMs: number): void {
    this.#pausedUntil = Math.max(this.#pausedUntil, Date.now() + waitMs);
  }

  noteRequest(): void {
    this.#lastRequestAt = Date.now();
  }

  async wait(signal: AbortSignal): Promise<void> {
    const { waitMs } = this;
    if (waitMs > MAX_WAIT_MS) throw new Error(`The host asks for a wait of ${Math.round(waitMs / 1000)} seconds.`);
    if (waitMs > 0) await sleep(waitMs, undefined, { signal });
  }
}
