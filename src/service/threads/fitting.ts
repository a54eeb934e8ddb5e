import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import type { Progress } from '../../engine/evaluation/evaluate.ts';
import { packagePath } from '../../package-root.ts';
import type { Classifier } from '../../store/classifiers.ts';
import type { Database } from '../../store/database.ts';
import type { DocumentVersion, Role } from '../../store/document-rows.ts';
import { versionsAdded } from '../../store/history.ts';
import { scanTerms } from '../../store/terms.ts';
import type { Registry } from '../registry.ts';
import type { CorpusPiece, FitRequest, FitTasks } from './fit-worker.ts';

type Task = keyof FitTasks;

export interface FitOptions {
  signal?: AbortSignal;
  report?: Progress;
}

const READS: Record<Task, { text: boolean; terms: boolean }> = {
  snapshot: { text: true, terms: false },
  termModels: { text: false, terms: true },
  suspects: { text: true, terms: false },
  evaluate: { text: true, terms: true },
  tune: { text: false, terms: true },
};
const NO_TERMS = { ids: new Int32Array(0), counts: new Int32Array(0) };

function pieceFor(task: Task, page: DocumentVersion[]): CorpusPiece {
  const { text, terms } = READS[task];
  return {
    documents: page.map((document) => ({
      ...document,
      ...(!text && { title: null, text: '' }),
      ...(!terms && { terms: NO_TERMS }),
    })),
  };
}

// An idle worker ends soon, which returns its memory.
const openPool = (): Piscina =>
  new Piscina({
    filename: packagePath('dist/service/threads/fit-worker.js'),
    minThreads: 0,
    maxThreads: 2,
    idleTimeout: 5000,
    // Where cores are few, requests come first.
    niceIncrement: 10,
    execArgv: [],
  });

/** Runs the engine's long computations in worker threads, on a classifier's corpus at one revision. */
export class Fitting {
  readonly #database: Database;
  readonly #registry: Registry;
  // Apart, so that a long evaluation never holds up a settle.
  readonly #settling = openPool();
  readonly #analysing = openPool();

  constructor(database: Database, registry: Registry) {
    this.#database = database;
    this.#registry = registry;
  }

  /** Runs the tasks side by side on one reading of the corpus. Also returns the state that was read. */
  async run<T extends Task>(
    start: Classifier,
    inputs: { [Name in T]: Parameters<FitTasks[Name]>[1] | null },
    { signal, report }: FitOptions = {},
  ): Promise<{ classifier: Classifier; results: { [Name in T]: ReturnType<FitTasks[Name]> } }> {
    const runs = (Object.keys(inputs) as T[]).map((task) => ({ task, share: 0, ...new MessageChannel() }));
    try {
      await this.#sendCorpus(start, runs, signal);
      const latest = await this.#registry.get(start.id, 'stored');
      // A refit prunes the training versions that it covers, perhaps before they were read here.
      if (latest.fittedRevision > start.revision) {
        for (const { port2 } of runs) port2.close();
        return this.run(latest, inputs, { signal, report });
      }

      const results = runs.map(async (run) => {
        const { task, port1, port2: port } = run;
        const advance: Progress = (share) => {
          run.share = share;
          report?.(runs.reduce((sum, other) => sum + other.share, 0) / runs.length);
        };
        port1.on('message', advance);
        const request: FitRequest = {
          task,
          input: inputs[task],
          port,
          categories: start.categories.all,
          settings: start.settings,
        };
        const pool = task === 'snapshot' || task === 'termModels' ? this.#settling : this.#analysing;
        const result = await pool.run(request, { transferList: [port], signal });
        advance(1);
        return [task, result];
      });
      return { classifier: start, results: Object.fromEntries(await Promise.all(results)) };
    } finally {
      for (const { port1 } of runs) port1.close();
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#settling.destroy(), this.#analysing.destroy()]);
  }

  async #sendCorpus(
    classifier: Classifier,
    runs: readonly (MessageChannel & { task: Task })[],
    signal?: AbortSignal,
  ): Promise<void> {
    const { session } = this.#database;
    const roles: Role[] = runs.some(({ task }) => task === 'evaluate') ? ['TRAINING', 'HELD_OUT'] : ['TRAINING'];
    for await (const page of versionsAdded(session, classifier.id, 0, classifier.revision, roles)) {
      signal?.throwIfAborted();
      for (const { task, port1 } of runs) port1.postMessage(pieceFor(task, page));
    }
    const readers = runs.filter(({ task }) => READS[task].terms);
    for await (const page of scanTerms(session, classifier.id, 0, readers.length > 0 ? classifier.nextTermId : 0)) {
      if (page.length === 0) continue;
      const piece: CorpusPiece = {
        termIds: page.map(({ id }) => id),
        termLines: page.map(({ text }) => text).join('\n'),
      };
      for (const { port1 } of readers) port1.postMessage(piece);
    }
  }
}
