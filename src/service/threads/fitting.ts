import { MessageChannel } from 'node:worker_threads';
import { PARTS, type Part, readingsOf } from '../../engine/methods/index.ts';
import type { Progress, Reading } from '../../engine/methods/method.ts';
import type { Classifier } from '../../store/classifiers.ts';
import type { Database } from '../../store/database.ts';
import type { Role } from '../../store/document-rows.ts';
import type { EncodedPart } from '../../store/models.ts';
import type { Version } from '../../store/versions.ts';
import type { Registry } from '../registry.ts';
import { CorpusEncoder } from '../vectors/corpus-vectors.ts';
import type { Vectors } from '../vectors/vectors.ts';
import { CorpusSizes, narrow, presentCorpus, versionCorpus } from './fit-corpus.ts';
import { FitPool } from './fit-pool.ts';
import type { CorpusEnd, CorpusPiece, FitTasks } from './fit-worker.ts';
import type { Segmenting } from './segmenting.ts';

type TaskName = keyof FitTasks;

interface Task<Name extends TaskName> {
  name: Name;
  input: Parameters<FitTasks[Name]>[1];
  /** Those that it fits, which tell what it must be sent of each document. */
  parts: readonly Part[];
}

/** The training documents of a version or, without one, of the present. */
export interface CorpusSource {
  classifier: Classifier;
  version?: Version;
  /** Also the held-out documents of the present. */
  withHeldOut?: boolean;
  /** In place of the one that the settings name. */
  encoder?: string;
}

export interface FitOptions {
  signal?: AbortSignal;
  report?: Progress;
  /** Told when the corpus has been read, and only computing is left. */
  onRead?: () => void;
}

export interface Computed<Result> {
  /** The state that was read, which may be later than the one given. */
  classifier: Classifier;
  sizes: CorpusSizes;
  result: Result;
}

/** Whether no write since the version has touched what models are fitted to. */
export const matchesPresent = ({ revision }: Version, { trainingRevision }: Classifier): boolean =>
  trainingRevision <= revision;

/** The version, if it must be read from history. One that matches the present is read as that, with its stored terms. */
const pinnedVersion = ({ classifier, version }: CorpusSource): Version | undefined =>
  version && !matchesPresent(version, classifier) ? version : undefined;

/** Runs the engine's long computations in worker threads, on a classifier's corpus at one revision. */
export class Fitting {
  readonly #database: Database;
  readonly #registry: Registry;
  readonly #segmenting: Segmenting;
  readonly #vectors: Vectors;
  // Apart, so that a long evaluation never holds up a settle.
  readonly #settling = new FitPool();
  readonly #analysing = new FitPool();

  constructor(database: Database, registry: Registry, segmenting: Segmenting, vectors: Vectors) {
    this.#vectors = vectors;
    this.#database = database;
    this.#registry = registry;
    this.#segmenting = segmenting;
  }

  /** Parts that read the same share a thread and its copy of the corpus, and the others are fitted beside them. */
  async fit(source: CorpusSource, parts: readonly Part[], options: FitOptions = {}): Promise<Computed<EncodedPart[]>> {
    const readingOf = (part: Part): string => PARTS[part].reads.join();
    const tasks = [...new Set(parts.map(readingOf))].map((reading): Task<'fit'> => {
      const alike = parts.filter((part) => readingOf(part) === reading);
      return { name: 'fit', input: alike, parts: alike };
    });
    const { result, ...read } = await this.#run(this.#settling, source, tasks, options);
    return { ...read, result: result.flat() };
  }

  async analyse<Name extends TaskName>(
    source: CorpusSource,
    task: Task<Name>,
    options: FitOptions = {},
  ): Promise<Computed<ReturnType<FitTasks[Name]>>> {
    const { result, ...read } = await this.#run(this.#analysing, source, [task], options);
    return { ...read, result: result[0] };
  }

  async close(): Promise<void> {
    await Promise.all([this.#settling.close(), this.#analysing.close()]);
  }

  /** Runs the tasks side by side on one reading of the corpus. */
  async #run<Name extends TaskName>(
    pool: FitPool,
    source: CorpusSource,
    tasks: readonly Task<Name>[],
    options: FitOptions,
  ): Promise<Computed<ReturnType<FitTasks[Name]>[]>> {
    const { signal, report, onRead } = options;
    const { classifier } = source;
    const { settings } = source.version ?? classifier;
    const runs = tasks.map((task) => ({ ...task, reads: readingsOf(task.parts), share: 0, ...new MessageChannel() }));
    const abandoned = new AbortController();
    const stopped = signal ? AbortSignal.any([abandoned.signal, signal]) : abandoned.signal;
    const start = async (run: (typeof runs)[number]): Promise<ReturnType<FitTasks[Name]>> => {
      const { name: task, input, port1, port2: port } = run;
      const advance: Progress = (share) => {
        run.share = share;
        report?.(runs.reduce((sum, other) => sum + other.share, 0) / runs.length);
      };
      port1.on('message', advance);
      const result = await pool.run<ReturnType<FitTasks[Name]>>({ task, input, port }, stopped);
      advance(1);
      return result;
    };
    // Threads take the pieces as they come, so that no second copy piles up. But encoding a corpus can take hours, and
    // must not keep them from other classifiers.
    const mayEncode = runs.some(({ reads }) => reads.includes('vector'));
    const started = mayEncode ? undefined : Promise.all(runs.map(start));
    // Its failure is met below.
    started?.catch(() => {});
    try {
      const sizes = await this.#sendCorpus(source, runs, signal);
      const latest = await this.#registry.get(classifier.id, 'stored');
      // A refit prunes the training versions that it covers, perhaps before they were read here.
      if (!pinnedVersion(source) && latest.fittedRevision > classifier.revision)
        return this.#run(pool, { ...source, classifier: latest }, tasks, options);

      onRead?.();
      const { all: categories, answers } = sizes.categories;
      for (const { port1 } of runs) port1.postMessage({ categories, answers, settings } satisfies CorpusEnd);
      return { classifier, sizes, result: await (started ?? Promise.all(runs.map(start))) };
    } finally {
      abandoned.abort();
      for (const { port1, port2 } of runs) for (const port of [port1, port2]) port.close();
    }
  }

  async #sendCorpus(
    source: CorpusSource,
    runs: readonly (MessageChannel & { reads: Reading[] })[],
    signal?: AbortSignal,
  ): Promise<CorpusSizes> {
    const { session } = this.#database;
    const reads = runs.flatMap((run) => run.reads);
    const roles: Role[] = source.withHeldOut ? ['TRAINING', 'HELD_OUT'] : ['TRAINING'];
    const version = pinnedVersion(source);
    const pieces = version
      ? versionCorpus(session, this.#segmenting, version, source.classifier.categories, reads)
      : presentCorpus(session, source.classifier, roles, reads);
    const sizes = new CorpusSizes((version ?? source.classifier).categories);
    const send = (piece: CorpusPiece): void => {
      signal?.throwIfAborted();
      for (const run of runs) {
        const needed = narrow(piece, run.reads);
        if (needed) run.port1.postMessage(needed);
      }
    };
    const encoder = reads.includes('vector') && (await CorpusEncoder.begin(session, this.#vectors, source, signal));
    for await (const piece of pieces) {
      sizes.add(piece);
      send(encoder && 'documents' in piece ? { documents: await encoder.withVectors(piece.documents) } : piece);
    }
    if (!encoder) return sizes;
    for await (const unlabelled of encoder.unlabelled()) send({ unlabelled });
    send(await encoder.finish(sizes.categories.answers));
    return sizes;
  }
}
