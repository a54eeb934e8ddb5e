import pLimit from 'p-limit';
import { type Classifier, isNewer } from '../../store/classifiers.ts';
import type { Database } from '../../store/database.ts';
import type { DocumentVersion } from '../../store/document-rows.ts';
import { versionsAdded, versionsRemoved } from '../../store/revision-log.ts';
import { scanTerms } from '../../store/terms.ts';
import type { Delta } from '../../store/write/write.ts';
import type { Registry } from '../registry.ts';

/** Something held in memory, which reflects the writes up to `revision`. */
export interface Live<T> {
  value: T;
  revision: number;
  /** Knows every category that `value` may name. */
  classifier: Classifier;
}

/** How one kind of thing is loaded and kept current. */
export interface Subject<T> {
  /** Null if the classifier has changed under it, so that it must be asked again with the latest. */
  load(classifier: Classifier): Promise<Live<T> | null>;
  /** Whether what is stored for `target` takes the place of `value`. */
  isReplaced(value: T, target: Classifier): boolean;
  /** How `value` follows writes. Undefined if it changes only by being replaced. */
  replayer(value: T): ((delta: Delta) => Promise<void>) | undefined;
  /** Whether a delta must bring its new terms. */
  needsTerms: boolean;
  bytes(value: T): number;
}

async function collect<T>(pages: AsyncIterable<T[]>): Promise<T[]> {
  const all: T[][] = [];
  for await (const page of pages) all.push(page);
  return all.flat();
}

/** Keeps one thing in memory up with a classifier: by replaying the revision log, or by loading it again. */
export class Follower<T> {
  /** Goes on answering while its replacement loads. */
  current: Live<T> | undefined;
  readonly #subject: Subject<T>;
  readonly #database: Database;
  readonly #registry: Registry;
  readonly #turn = pLimit(1);

  constructor(subject: Subject<T>, database: Database, registry: Registry) {
    this.#subject = subject;
    this.#database = database;
    this.#registry = registry;
  }

  get bytes(): number {
    return this.current ? this.#subject.bytes(this.current.value) : 0;
  }

  get isBusy(): boolean {
    return this.#turn.activeCount + this.#turn.pendingCount > 0;
  }

  /** What is in memory, without waiting for writes under way. Loads it on first use. */
  get(classifier: Classifier): Live<T> | Promise<Live<T>> {
    return this.current ?? this.reach(classifier);
  }

  /** Waits until `target` is reflected. `delta` is the write that led there, if this process made it. */
  reach(target: Classifier, delta?: Delta): Live<T> | Promise<Live<T>> {
    const { current } = this;
    if (current && current.revision >= target.revision && !isNewer(target, current.classifier)) return current;
    return this.#turn(async () => {
      const known = await this.#registry.get(target.id, 'loaded');
      // A first load takes the registry's state, since writes after `target` were not followed. So does a tie, since
      // `target` may carry a version's settings in place of the present's.
      const isKnownBetter = !this.current || !(isNewer(target, known) || isNewer(known, target));
      let live = await this.#advance(isKnownBetter ? known : target, delta);
      while (!live) live = await this.#advance(await this.#registry.get(target.id, 'stored'));
      this.current = live;
      return live;
    });
  }

  async #advance(target: Classifier, own?: Delta): Promise<Live<T> | null> {
    const subject = this.#subject;
    let live: Live<T> | null | undefined = this.current;
    if (!live || this.#mustLoad(live, target)) live = await subject.load(target);
    if (!live || live.revision > target.revision) return live;
    if (live.revision === target.revision)
      return isNewer(target, live.classifier) ? Object.assign(live, { classifier: target }) : live;

    const replay = subject.replayer(live.value);
    if (replay) {
      const delta = own?.from === live.revision ? own : await this.#readDelta(live, target);
      if (!delta) return null;
      live.classifier = target;
      await replay(delta).catch((error) => {
        this.current = undefined;
        throw error;
      });
    }
    // In place, since a long batch that is being classified holds it.
    return Object.assign(live, { revision: target.revision, classifier: target });
  }

  #mustLoad({ value, revision, classifier }: Live<T>, target: Classifier): boolean {
    const isLogPruned = revision < target.settledRevision && this.#subject.replayer(value) !== undefined;
    return isLogPruned || (isNewer(target, classifier) && this.#subject.isReplaced(value, target));
  }

  /** Null if a settle has pruned part of the log. */
  async #readDelta({ revision: from, classifier: known }: Live<T>, classifier: Classifier): Promise<Delta | null> {
    const { session } = this.#database;
    const { id, revision, trainingRevision, nextTermId } = classifier;
    const read = async (versions: typeof versionsRemoved): Promise<DocumentVersion[]> =>
      trainingRevision > from ? collect(versions(session, id, from, revision)) : [];
    const added = await read(versionsAdded);
    const removed = await read(versionsRemoved);
    const newTerms = this.#subject.needsTerms
      ? await collect(scanTerms(session, id, known.nextTermId, nextTermId))
      : [];
    const { settledRevision } = await this.#registry.get(id, 'stored');
    return settledRevision > from ? null : { from, classifier, added, removed, newTerms };
  }
}
