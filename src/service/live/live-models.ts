import type { LinearModel } from '../../engine/methods/linear/linear-model.ts';
import type { Database } from '../../store/database.ts';
import type { Delta } from '../../store/write/write.ts';
import type { Classifier, Registry } from '../registry.ts';
import { BagCache } from './bag-cache.ts';
import { countsSubject, type LiveCounts } from './counts.ts';
import { Follower } from './follower.ts';
import { linearSubject } from './linear.ts';
import { SuspectCache } from './suspects.ts';
import { type SettledTree, treeSubject } from './tree.ts';

/** What this process holds in memory for one classifier. Each part loads on first use. */
export interface Resident {
  linear: Follower<LinearModel>;
  counts: Follower<LiveCounts>;
  tree: Follower<SettledTree | null>;
  bags: BagCache;
  suspects: SuspectCache;
  lastUse: number;
}

const bytesOf = ({ linear, counts, tree, bags }: Resident): number =>
  linear.bytes + counts.bytes + tree.bytes + bags.bytes;

export class LiveModels {
  readonly #database: Database;
  readonly #registry: Registry;
  readonly #onError: (error: unknown) => void;
  readonly #residents = new Map<number, Resident>();
  #uses = 0;

  constructor(database: Database, registry: Registry, onError: (error: unknown) => void) {
    this.#database = database;
    this.#registry = registry;
    this.#onError = onError;
    registry.on('deleted', (id) => this.#residents.delete(id));
  }

  get bytes(): number {
    return [...this.#residents.values()].reduce((sum, resident) => sum + bytesOf(resident), 0);
  }

  of({ id }: Classifier): Resident {
    const resident = this.#residents.get(id) ?? {
      linear: new Follower(linearSubject, this.#database, this.#registry),
      counts: new Follower(countsSubject, this.#database, this.#registry),
      tree: new Follower(treeSubject, this.#database, this.#registry),
      bags: new BagCache(this.#database.session),
      suspects: new SuspectCache(),
      lastUse: 0,
    };
    resident.lastUse = ++this.#uses;
    this.#residents.set(id, resident);
    return resident;
  }

  /** Brings what is loaded, or loading, up to `classifier`. It never fails: the next poll tries again. */
  async follow(classifier: Classifier, delta?: Delta): Promise<void> {
    const inUse = this.#followers(classifier).filter(({ current, isBusy }) => current || isBusy);
    await Promise.all(inUse.map(async (follower) => follower.reach(classifier, delta))).catch(this.#onError);
  }

  /** Starts whatever has fallen behind on its way, and evicts the least recently used while over the budget. */
  tend(budgetBytes: number): void {
    for (const classifier of this.#registry.known) {
      if (!this.#followers(classifier).some(({ isBusy }) => isBusy)) void this.follow(classifier);
    }
    const evictable = [...this.#residents].sort(([, left], [, right]) => left.lastUse - right.lastUse).slice(0, -1);
    for (const [id] of evictable) {
      if (this.bytes <= budgetBytes) return;
      this.#residents.delete(id);
    }
  }

  #followers({ id }: Classifier): Follower<unknown>[] {
    const resident = this.#residents.get(id);
    return resident ? [resident.linear, resident.counts, resident.tree] : [];
  }
}
