import type { MethodName } from '../../engine/methods/names.ts';
import type { Classifier, VersionSummary } from '../../store/classifiers.ts';
import { BagCache } from './bag-cache.ts';
import { countsSubject, type LiveCounts } from './counts.ts';
import type { FitServices } from './fit-missing.ts';
import { Follower } from './follower.ts';
import { type LoadedModel, presentModelSubject } from './present-model.ts';
import { SuspectCache } from './suspects.ts';
import { VersionModels } from './version-models.ts';

/** What this process holds in memory for one classifier. Each part loads on first use. */
export class ClassifierMemory {
  readonly counts: Follower<LiveCounts>;
  readonly bags: BagCache;
  readonly suspects = new SuspectCache();
  lastUse = 0;
  readonly #services: FitServices;
  readonly #models = new Map<MethodName, Follower<LoadedModel>>();
  readonly #versions = new Map<number, VersionModels>();

  constructor(services: FitServices) {
    const { database, registry } = services;
    this.counts = new Follower(countsSubject(database), database, registry);
    this.bags = new BagCache(database.session);
    this.#services = services;
  }

  get followers(): Follower<unknown>[] {
    return [this.counts, ...this.#models.values()];
  }

  get bytes(): number {
    return [this.bags, ...this.followers, ...this.#versions.values()].reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** The present's model. */
  model(name: MethodName): Follower<LoadedModel> {
    const { database, registry } = this.#services;
    const follower =
      this.#models.get(name) ?? new Follower(presentModelSubject(this.#services, name), database, registry);
    this.#models.set(name, follower);
    return follower;
  }

  version(classifier: Classifier, summary: VersionSummary): VersionModels {
    const known = this.#versions.get(summary.id);
    const models =
      known && known.refits >= summary.refits ? known : new VersionModels(this.#services, classifier, summary);
    this.#versions.set(summary.id, models);
    models.lastUse = this.lastUse;
    return models;
  }

  /** Drops the versions that are gone or were fitted again and, where memory is short, all but those in use. */
  dropVersions({ versions }: Classifier, isMemoryShort: boolean): void {
    const latestUse = Math.max(...[...this.#versions.values()].map(({ lastUse }) => lastUse));
    for (const [id, { refits, lastUse }] of this.#versions) {
      const summary = versions.find((version) => version.id === id);
      const isSpare = isMemoryShort && !summary?.promoted && lastUse < latestUse;
      if (!summary || summary.refits > refits || isSpare) this.#versions.delete(id);
    }
  }
}
