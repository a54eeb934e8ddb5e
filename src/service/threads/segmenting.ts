import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { UserError } from '../../engine/errors.ts';
import type { TermBag } from '../../engine/statistics/term-counts.ts';
import { type Content, charactersOf, contentOf } from '../../engine/text/normalise.ts';
import type { Dictionary, Token } from '../../engine/text/segmenter.ts';
import { packagePath } from '../../package-root.ts';
import { chunked } from '../../time-slices.ts';
import { type PackedBags, unpackBags } from './segment-bags.ts';
import { ExitGate } from './segment-exit-gate.ts';
import { type PackedTokens, unpackTokens } from './segment-tokens.ts';
import type { Search, SegmentTask } from './segment-worker.ts';

/** Each bag's ids are positions in `words`. */
export interface Segmented {
  words: string[];
  bags: TermBag[];
}

// Each thread holds nodejieba's dictionary, and one core is left to the database.
const THREADS = Math.max(1, Math.min(3, availableParallelism() - 1));
const CHUNKS_AT_ONCE = 3 * THREADS;
// A request up to this size does not queue behind large ones.
const SMALL_CHARACTERS = 12_000;
// The larger a chunk, the more of its words are repeats, which this thread then never sees.
const CHUNK_CHARACTERS = 60_000;

const sizeOf = (content: Content): number => charactersOf(content) + 10;

/** An error loses its class on the way from a thread. */
function restore(error: Error): never {
  throw error.cause === 'UNAVAILABLE' ? new UserError('UNAVAILABLE', error.message) : error;
}

/** Segments in worker threads. Large requests go in chunks, so that a small one gets in between. */
export class Segmenting {
  readonly #bulk = pLimit(CHUNKS_AT_ONCE);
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
    const unpack = (packed: PackedBags): Promise<TermBag[]> => unpackBags(packed, positions);
    const bags = await this.#run('count', dictionary, contents.map(contentOf), unpack);
    return { words: [...positions.keys()], bags };
  }

  locate(dictionary: Dictionary, contents: readonly Content[]): Promise<Iterable<Token>[]> {
    return this.#run('locate', dictionary, contents.map(contentOf), (packed: PackedTokens[]) =>
      packed.map(unpackTokens),
    );
  }

  /** Each term's first occurrence in the text or, failing that, in the title. */
  find(dictionary: Dictionary, searches: readonly Search[]): Promise<Map<string, Token>[]> {
    return this.#run('find', dictionary, searches, (found: Map<string, Token>[]) => found);
  }

  async close(): Promise<void> {
    await this.#pool.close({ force: true });
    process.off('exit', this.#beforeExit);
  }

  async #run<Item extends Content, Raw, Result>(
    name: string,
    dictionary: Dictionary,
    items: readonly Item[],
    read: (raw: Raw) => Result[] | Promise<Result[]>,
  ): Promise<Result[]> {
    const json = this.#dictionaries.get(dictionary) ?? JSON.stringify(dictionary);
    this.#dictionaries.set(dictionary, json);
    const send = async (chunk: Item[]): Promise<Result[]> => {
      const task: SegmentTask<Item> = { dictionary: json, items: chunk };
      return read(await this.#pool.run(task, { name }).catch(restore));
    };
    const size = items.reduce((sum, item) => sum + sizeOf(item), 0);
    if (items.length > 0 && size <= SMALL_CHARACTERS) return send([...items]);
    const chunkSize = Math.max(SMALL_CHARACTERS, Math.min(CHUNK_CHARACTERS, size / CHUNKS_AT_ONCE));
    return (await this.#bulk.map(chunked(items, chunkSize, sizeOf), send)).flat();
  }
}
