import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { UserError } from '../../engine/errors.ts';
import type { TermBag } from '../../engine/statistics/term-counts.ts';
import { type Content, charactersOf } from '../../engine/text/normalise.ts';
import type { Dictionary, Token } from '../../engine/text/segmenter.ts';
import { packagePath } from '../../package-root.ts';
import { chunked } from '../../time-slices.ts';
import { ExitGate } from './segment-exit-gate.ts';
import { type PackedTokens, unpackTokens } from './segment-tokens.ts';
import type { CountedTerms, Search, SegmentTask } from './segment-worker.ts';

/** Each bag's ids are positions in `words`. */
export interface Segmented {
  words: string[];
  bags: TermBag[];
}

// Each thread holds nodejieba's dictionary, and one core is left to the database.
const THREADS = Math.max(1, Math.min(3, availableParallelism() - 1));
const CHUNK_CHARACTERS = 12_000;

const bare = ({ title, text }: Content): Content => ({ title, text });
const sizeOf = (content: Content): number => charactersOf(content) + 10;

/** An error loses its class on the way from a thread. */
function restore(error: Error): never {
  throw error.cause === 'UNAVAILABLE' ? new UserError('UNAVAILABLE', error.message) : error;
}

/** Segments in worker threads. Large requests go in small chunks, so that a small one gets in between. */
export class Segmenting {
  readonly #bulk = pLimit(3 * THREADS);
  readonly #dictionaries = new WeakMap<Dictionary, string>();
  readonly #gate = new ExitGate();
  readonly #beforeExit = (): void => this.#gate.close();
  // nodejieba's memory outlives its thread, so threads start only when needed and are never retired.
  readonly #pool = new Piscina({
    filename: packagePath('dist/service/threads/segment-worker.js'),
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: Number.POSITIVE_INFINITY,
    // The next chunk waits in the worker, which then does not idle while this thread is busy.
    concurrentTasksPerWorker: 4,
    // What it allocates dies at once, so a small nursery is as quick.
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
    execArgv: [],
    workerData: this.#gate.memory,
  });

  constructor() {
    process.on('exit', this.#beforeExit);
  }

  async count(dictionary: Dictionary, contents: readonly Content[]): Promise<Segmented> {
    const positions = new Map<string, number>();
    const toBag = ({ lines, counts }: CountedTerms): TermBag => {
      const words = lines.split('\n');
      const ids = new Int32Array(counts.length);
      for (let at = 0; at < ids.length; at++) {
        const position = positions.get(words[at]);
        ids[at] = position ?? positions.size;
        if (position === undefined) positions.set(words[at], ids[at]);
      }
      return { ids, counts: new Int32Array(counts) };
    };
    const bags = await this.#run('count', dictionary, contents.map(bare), toBag);
    return { words: [...positions.keys()], bags };
  }

  locate(dictionary: Dictionary, contents: readonly Content[]): Promise<Iterable<Token>[]> {
    return this.#run('locate', dictionary, contents.map(bare), (packed: PackedTokens) => unpackTokens(packed));
  }

  /** Each term's first occurrence in the text or, failing that, in the title. */
  find(dictionary: Dictionary, searches: readonly Search[]): Promise<Map<string, Token>[]> {
    return this.#run('find', dictionary, searches, (found: Map<string, Token>) => found);
  }

  async close(): Promise<void> {
    await this.#pool.close({ force: true });
    process.off('exit', this.#beforeExit);
  }

  async #run<Item extends Content, Raw, Result>(
    name: string,
    dictionary: Dictionary,
    items: readonly Item[],
    read: (raw: Raw) => Result,
  ): Promise<Result[]> {
    const json = this.#dictionaries.get(dictionary) ?? JSON.stringify(dictionary);
    this.#dictionaries.set(dictionary, json);
    const send = async (chunk: Item[]): Promise<Result[]> => {
      const task: SegmentTask<Item> = { dictionary: json, items: chunk };
      return (await this.#pool.run(task, { name }).catch(restore)).map(read);
    };
    const chunks = chunked(items, CHUNK_CHARACTERS, sizeOf);
    const isSmall = chunks.length === 1 && sizeOf(items[0]) <= CHUNK_CHARACTERS;
    return isSmall ? send(chunks[0]) : (await this.#bulk.map(chunks, send)).flat();
  }
}
