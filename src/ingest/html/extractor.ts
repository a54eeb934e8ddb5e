import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { UserError } from '../../engine/errors.ts';
import { packagePath } from '../../package-root.ts';
import type { ExtractedPage, PageSource } from './page.ts';
import type { Extraction } from './worker.ts';

export type { ExtractedPage };

export interface ExtractorOptions {
  /** The zone of publication times that name none. */
  timeZone: string;
  /** How long one page may run, not counting its wait for a worker. */
  timeoutMs: number;
}

const MAX_THREADS = 4;
const MAX_HEAP_MB = 1024;

const shuttingDown = (): UserError => new UserError('UNAVAILABLE', 'The service is shutting down. Try again shortly.');

/** One worker thread, which starts on first use and is replaced after a page overruns. */
class Lane {
  #pool: Piscina<PageSource, Extraction> | undefined;

  async run(source: PageSource, timeoutMs: number): Promise<Extraction> {
    try {
      const pool = this.#pool ?? (await this.#start(source.timeZone));
      return await pool.run(source, { signal: AbortSignal.timeout(timeoutMs) });
    } catch (error) {
      await this.close();
      const { name, code } = error as NodeJS.ErrnoException;
      if (name !== 'AbortError' && code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      const limit = name === 'AbortError' ? `${timeoutMs} ms` : `${MAX_HEAP_MB} MB`;
      throw new UserError('LIMIT_EXCEEDED', `Extracting the page took more than ${limit}. Send its text instead.`);
    }
  }

  async close(): Promise<void> {
    const pool = this.#pool;
    this.#pool = undefined;
    await pool?.destroy();
  }

  async #start(timeZone: string): Promise<Piscina<PageSource, Extraction>> {
    const pool = new Piscina<PageSource, Extraction>({
      filename: packagePath('dist/ingest/html/worker.js'),
      minThreads: 1,
      maxThreads: 1,
      resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
    });
    this.#pool = pool;
    // An empty page first, so that loading the worker is not charged to a real one.
    await pool.run({ html: '', timeZone });
    return pool;
  }
}

/** Extracts articles in worker threads, which start when needed and do not keep an idle process alive. */
export class Extractor {
  readonly #options: ExtractorOptions;
  readonly #lanes = Array.from({ length: Math.min(MAX_THREADS, availableParallelism()) }, () => new Lane());
  /** A stack, so that light use keeps to one warm thread. */
  readonly #idle = [...this.#lanes];
  readonly #queue = pLimit(this.#lanes.length);
  #isClosed = false;

  constructor(options: ExtractorOptions) {
    this.#options = options;
  }

  /** `url` is the page's own address, which relative links need. */
  extract(html: string | Uint8Array, url?: string): Promise<ExtractedPage> {
    const { timeZone, timeoutMs } = this.#options;
    return this.#queue(async () => {
      if (this.#isClosed) throw shuttingDown();
      const lane = this.#idle.pop() as Lane;
      try {
        const page = await lane.run({ html, url, timeZone }, timeoutMs);
        if ('refusal' in page) throw new UserError(page.refusal.code, page.refusal.message);
        return page;
      } catch (error) {
        throw this.#isClosed ? shuttingDown() : error;
      } finally {
        this.#idle.push(lane);
      }
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#lanes.map((lane) => lane.close()));
  }
}
