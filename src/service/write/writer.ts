import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import { UserError } from '../../engine/errors.ts';
import { refuse } from '../../ingest/document-rules.ts';
import { findClassifier, lockClassifier } from '../../store/classifiers.ts';
import type { Database } from '../../store/database.ts';
import { recordChange } from '../../store/history/changes.ts';
import type { RecentOutlines } from '../../store/stories/recent-outlines.ts';
import type { ChangeDraft } from '../../store/write/change-draft.ts';
import { type Delta, Write } from '../../store/write/write.ts';
import type { LiveModels } from '../live/live-models.ts';
import { type Classifier, ClassifierGone, type Registry } from '../registry.ts';

/** What a write returned, and the classifier as it left it. */
export interface Written<T> {
  result: T;
  classifier: Classifier;
  /** Its entry in the history. Null for a dry run, and where nothing changed. */
  change: ChangeDraft | null;
}

/** Term ids, which hold until a settle deletes the unused ones. */
interface KnownTerms {
  settledRevision: number;
  ids: Map<string, number>;
}

/** Lasts while a classifier has writes waiting, as it does throughout an import. */
interface Queue {
  turn: LimitFunction;
  size: number;
  terms?: KnownTerms;
}

/** Runs each classifier's writes in order of arrival, and acknowledges one only once this process's models reflect it. */
export class Writer {
  readonly #database: Database;
  readonly #registry: Registry;
  readonly #live: LiveModels;
  readonly #maxQueued: number;
  // Waiting here rather than on the row lock leaves the pool's connections to readers.
  readonly #queues = new Map<number, Queue>();
  // Kept from one queue to the next if they are few, so that single writes need not look common words up.
  readonly #idleTerms = new LRUCache<number, KnownTerms>({
    maxSize: 50_000,
    sizeCalculation: ({ ids }) => ids.size + 1,
  });
  readonly #outlines = new LRUCache<number, RecentOutlines>({
    maxSize: 2 ** 28,
    sizeCalculation: ({ index }) => index.bytes,
  });

  constructor(database: Database, registry: Registry, live: LiveModels, maxQueued: number) {
    this.#database = database;
    this.#registry = registry;
    this.#live = live;
    this.#maxQueued = maxQueued;
  }

  get queued(): number {
    return [...this.#queues.values()].reduce((sum, { size }) => sum + size, 0);
  }

  isWriting(id: number): boolean {
    return this.#queues.has(id);
  }

  /** `prepare` starts at once, outside the transaction, and so overlaps the writes ahead of this one. */
  async run<T, Prepared = undefined>(
    target: Classifier | string,
    work: (write: Write, prepared: Prepared) => Promise<T>,
    prepare?: (classifier: Classifier) => Promise<Prepared>,
  ): Promise<Written<T>> {
    if (typeof target === 'string') {
      return this.run(await this.#registry.get(target, 'loaded'), work, prepare).catch(async (error) => {
        // Another replica may just have deleted it and made a new one of that name.
        if (error instanceof ClassifierGone) return this.run(await this.#registry.get(target, 'stored'), work, prepare);
        throw error;
      });
    }
    if (this.queued >= this.#maxQueued) {
      throw new UserError(
        'OVERLOADED',
        `${this.#maxQueued} writes are waiting already. Send fewer, larger batches, or try again shortly.`,
      );
    }
    const queue = this.#queues.get(target.id) ?? { turn: pLimit(1), size: 0, terms: this.#idleTerms.get(target.id) };
    this.#idleTerms.delete(target.id);
    this.#queues.set(target.id, queue);
    queue.size++;
    try {
      const preparing = prepare?.(target);
      // Its failure is met in turn, below.
      preparing?.catch(() => {});
      const { following, ...written } = await queue.turn(async () => {
        const prepared = (await preparing) as Prepared;
        const { result, delta, change } = await this.#commit(target, queue, (write) => work(write, prepared));
        const following = this.#live.follow(delta.classifier, delta);
        this.#registry.observe(delta.classifier);
        return { result, classifier: delta.classifier, change, following };
      });
      await following;
      return written;
    } finally {
      if (--queue.size === 0) {
        this.#queues.delete(target.id);
        if (queue.terms) this.#idleTerms.set(target.id, queue.terms);
      }
    }
  }

  /** Runs `work` on the classifier as it is stored, and saves nothing. `work` must apply no edits. */
  async rehearse<T>(target: Classifier | string, work: (write: Write) => Promise<T>): Promise<Written<T>> {
    const { id } = typeof target === 'string' ? await this.#registry.get(target, 'stored') : target;
    return this.#database.snapshot(async (session) => {
      const classifier = await findClassifier(session, { id });
      if (!classifier) throw new ClassifierGone();
      return { result: await work(new Write(session, classifier)), classifier, change: null };
    });
  }

  async #commit<T>(
    target: Classifier,
    queue: Queue,
    work: (write: Write) => Promise<T>,
  ): Promise<Omit<Written<T>, 'classifier'> & { delta: Delta }> {
    // The known term ids are put back only after the commit, since a rollback would leave some that were never stored.
    let { terms } = queue;
    queue.terms = undefined;
    const known = await this.#registry.get(target.id, 'loaded');
    const { stories, ...committed } = await this.#database.transaction(async (session) => {
      const locked = await lockClassifier(session, target.id, known);
      if (!locked) {
        this.#registry.drop(target.id);
        throw new ClassifierGone();
      }
      if (terms?.settledRevision !== locked.settledRevision)
        terms = { settledRevision: locked.settledRevision, ids: new Map() };
      const write = new Write(session, locked, terms.ids, this.#outlines);
      const result = await work(write);
      const delta = await write.finish();
      if (delta.classifier === locked) return { result, delta, change: null, stories: write.stories };
      if (!(await recordChange(session, locked.id, write.revision, write.change, write.setupEdit)))
        refuse('That change takes no more documents. Give another id, or none.', ['change']);
      return { result, delta, change: write.change, stories: write.stories };
    });
    queue.terms = terms;
    stories.shelve();
    return committed;
  }
}
