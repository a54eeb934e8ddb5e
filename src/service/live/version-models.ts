import { UserError } from '../../engine/errors.ts';
import type { Part } from '../../engine/methods/index.ts';
import type { TermStatistics } from '../../engine/methods/method.ts';
import type { MethodName } from '../../engine/methods/names.ts';
import { type FrozenStatistics, thawStatistics } from '../../engine/methods/statistics.ts';
import type { Classifier, VersionSummary } from '../../store/classifiers.ts';
import { findModels, readFitted, type StoredModel, usableModel } from '../../store/models.ts';
import { findVersion, type Version } from '../../store/versions.ts';
import { type FitServices, fitMissing } from './fit-missing.ts';
import { type LoadedModel, openFitted } from './present-model.ts';

// Statistics take this many times their stored size in memory.
const THAWED_FACTOR = 8;

export class VersionGone extends UserError {
  constructor() {
    super('NOT_FOUND', 'The version has been deleted.', undefined, { reason: 'VERSION_GONE' });
  }
}

/** What this process holds of one version, until it is fitted again. Each part loads on first use. */
export class VersionModels {
  readonly refits: number;
  bytes = 0;
  lastUse = 0;
  readonly #services: FitServices;
  readonly #classifierId: number;
  readonly #id: number;
  readonly #loads = new Map<string, Promise<unknown>>();

  constructor(services: FitServices, classifier: Classifier, { id, refits }: VersionSummary) {
    this.refits = refits;
    this.#services = services;
    this.#classifierId = classifier.id;
    this.#id = id;
  }

  version(): Promise<Version> {
    return this.#once('version', () => this.#readVersion());
  }

  model(name: MethodName): Promise<LoadedModel> {
    return this.#once(name, async () => {
      const { stored, fitted } = await this.read(name);
      const model = openFitted(name, fitted);
      this.bytes += model?.bytes ?? 0;
      return { model, stored, fitted };
    });
  }

  statistics(): Promise<TermStatistics> {
    return this.#once('STATISTICS', async () => {
      const { stored, fitted } = await this.read('STATISTICS');
      this.bytes += THAWED_FACTOR * stored.bytes;
      return thawStatistics(fitted as FrozenStatistics);
    });
  }

  /** A copy of what is stored, which is fitted first if need be. */
  async read(part: Part): Promise<{ stored: StoredModel; fitted: unknown }> {
    const { database, registry } = this.#services;
    for (;;) {
      const models = await findModels(database.session, { classifierId: this.#classifierId, versionId: this.#id });
      const stored = usableModel(models, part);
      const fitted = stored && (await readFitted(database.session, stored));
      if (stored && fitted !== undefined) return { stored, fitted };
      const version = await this.#readVersion();
      await fitMissing(this.#services, { classifier: await registry.get(this.#classifierId, 'stored'), version }, [
        part,
      ]);
    }
  }

  async #readVersion(): Promise<Version> {
    const version = await findVersion(this.#services.database.session, this.#classifierId, { id: this.#id });
    if (!version) throw new VersionGone();
    return version;
  }

  /** A failure is not remembered. */
  #once<T>(name: string, load: () => Promise<T>): Promise<T> {
    if (!this.#loads.has(name)) {
      const loading = load();
      this.#loads.set(name, loading);
      loading.catch(() => this.#loads.delete(name));
    }
    return this.#loads.get(name) as Promise<T>;
  }
}
