import { UserError } from '../../engine/errors.ts';
import type { MethodName } from '../../engine/methods/names.ts';
import type { Dictionary } from '../../engine/text/segmenter.ts';
import type { Delta } from '../../store/write/write.ts';
import type { Classifier } from '../registry.ts';
import { ClassifierMemory } from './classifier-memory.ts';
import type { FitServices } from './fit-missing.ts';
import {
  type ModelFreshness,
  notTrained,
  type OpenModel,
  openPresent,
  openVersion,
  requireMethod,
  versionOf,
} from './open-model.ts';

/** Every classifier's models in this process's memory. */
export class LiveModels {
  readonly #services: FitServices;
  readonly #onError: (error: unknown) => void;
  readonly #memories = new Map<number, ClassifierMemory>();
  #uses = 0;

  constructor(services: FitServices, onError: (error: unknown) => void) {
    this.#services = services;
    this.#onError = onError;
    services.registry.on('deleted', (id) => this.#memories.delete(id));
  }

  get bytes(): number {
    return [...this.#memories.values()].reduce((sum, { bytes }) => sum + bytes, 0);
  }

  of({ id }: Classifier): ClassifierMemory {
    const memory = this.#memories.get(id) ?? new ClassifierMemory(this.#services);
    memory.lastUse = ++this.#uses;
    this.#memories.set(id, memory);
    return memory;
  }

  /** The one way to ask for a model. It gives one that can answer, or NOT_TRAINED. */
  async open(classifier: Classifier, method: MethodName, freshness: ModelFreshness): Promise<OpenModel> {
    const { registry } = this.#services;
    const memory = this.of(classifier);
    if (freshness !== 'loaded' && 'version' in freshness)
      return openVersion(memory, classifier, method, freshness.version);
    const known = freshness === 'loaded' ? classifier : await registry.get(classifier.id, freshness);
    const opened = await openPresent(memory, known, method, freshness !== 'loaded');
    if (opened) return opened;

    // Before refusing, see what other processes have done.
    const stored = await registry.get(classifier.id, 'stored');
    if (!stored.categories.isTrained) throw notTrained(stored.name);
    requireMethod(stored, method);
    const latest = await openPresent(memory, stored, method, true);
    if (latest) return latest;
    const message = `${method} answers once the classifier has settled. Call train, or wait a moment.`;
    throw new UserError('NOT_TRAINED', message, ['method'], { reason: 'NOT_SETTLED', method });
  }

  /** The dictionary that those models read by. */
  async dictionary(classifier: Classifier, freshness: ModelFreshness): Promise<Dictionary> {
    const summary = versionOf(freshness);
    if (!summary) return this.#services.registry.dictionary(classifier);
    return (await this.of(classifier).version(classifier, summary).version()).dictionary;
  }

  /** Brings what is loaded, or loading, up to `classifier`. It never fails: the next poll tries again. */
  async follow(classifier: Classifier, delta?: Delta): Promise<void> {
    const inUse = this.#memories.get(classifier.id)?.followers.filter(({ current, isBusy }) => current || isBusy) ?? [];
    await Promise.all(inUse.map(async (follower) => follower.reach(classifier, delta))).catch(this.#onError);
  }

  /** Starts whatever has fallen behind on its way, and evicts the least recently used while over the budget. */
  tend(budgetBytes: number): void {
    const isMemoryShort = this.bytes > budgetBytes;
    for (const classifier of this.#services.registry.known) {
      const memory = this.#memories.get(classifier.id);
      memory?.dropVersions(classifier, isMemoryShort);
      if (memory?.followers.every(({ isBusy }) => !isBusy)) void this.follow(classifier);
    }
    const evictable = [...this.#memories].sort(([, left], [, right]) => left.lastUse - right.lastUse).slice(0, -1);
    for (const [id] of evictable) {
      if (this.bytes <= budgetBytes) return;
      this.#memories.delete(id);
    }
  }
}
