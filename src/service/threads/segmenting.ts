import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import type { TermBag } from '../../engine/statistics/term-counts.ts';
import { type Content, charactersOf } from '../../engine/text/normalise.ts';
import type { Dictionary, Token } from '../../engine/text/segmenter.ts';
import { packagePath } from '../../package-root.ts';
import { chunked } from '../../time-slices.ts';
import type { CountedTerms, SegmentTask } from './segment-worker.ts';

/** Each bag's ids are positions in `words`. */
export interface Segmented {
  words: string[];
  bags: TermBag[];
}

// Each thread holds nodejieba's dictionary, and one core is left to the database.
const THREADS = Math.max(1, Math.min(3, availableParallelism() - 1));
const CHUNK_CHARACTERS = 12_000;

/** Segments in worker threads. Large requests go in small chunks, so that a small one gets in between. */
export class Segmenting {
  readonly #bulk = pLimit(3 * THREADS);
  readonly #dictionaries = new WeakMap<Dictionary, string>();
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
  });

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
    const bags = await this.#run('count', dictionary, contents, toBag);
    return { words: [...positions.keys()], bags };
  }

  locate(dictionary: Dictionary, contents: readonly Content[]): Promise<Token[][]> {
    return this.#run('locate', dictionary, contents, (tokens: Token[]) => tokens);
  }

  close(): Promise<void> {
    return this.#pool.close({ force: true });
  }

  async #run<Raw, Result>(
    name: string,
    dictionary: Dictionary,
    contents: readonly Content[],
    read: (raw: Raw) => Result,
  ): Promise<Result[]> {
    const json = this.#dictionaries.get(dictionary) ?? JSON.stringify(dictionary);
    this.#dictionaries.set(dictionary, json);
    const send = async (chunk: Content[]): Promise<Result[]> => {
      const task: SegmentTask = { dictionary: json, contents: chunk.map(({ title, text }) => ({ title, text })) };
      return (await this.#pool.run(task, { name })).map(read);
    };
    const chunks = chunked(contents, CHUNK_CHARACTERS, (content) => charactersOf(content) + 10);
    return chunks.length === 1 ? send(chunks[0]) : (await this.#bulk.map(chunks, send)).flat();
  }
}
