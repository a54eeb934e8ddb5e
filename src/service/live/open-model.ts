import { UserError } from '../../engine/errors.ts';
import { METHODS, methodsOf } from '../../engine/methods/index.ts';
import type { Context, Model } from '../../engine/methods/method.ts';
import type { MethodName } from '../../engine/methods/names.ts';
import type { Settings } from '../../engine/settings.ts';
import type { Classifier, VersionSummary } from '../../store/classifiers.ts';
import type { ClassifierMemory } from './classifier-memory.ts';
import type { Follower, Live } from './follower.ts';

/**
 * `loaded`: the present as this process has it, without waiting for writes under way.
 * `atLeast`: the present, once it reflects that revision. `version`: one that was saved.
 */
export type ModelFreshness = 'loaded' | { atLeast: number } | { version: VersionSummary };

/** A model that is ready to answer. The present's goes on following writes, and `classifier` and `context` with it. */
export interface OpenModel {
  readonly method: MethodName;
  readonly model: Model;
  /** The stored model behind it; 0 without one. */
  readonly modelId: number;
  /** The revision that it reflected when it was opened. */
  readonly revision: number;
  /** Null for the present. */
  readonly version: string | null;
  /** Whether it may name categories that have since been merged or emptied. */
  readonly isBehind: boolean;
  /** Has the settings and the categories that the model answers by. */
  classifier(): Classifier;
  context(): Context;
  /** What is stored under `modelId`, as long as the model still equals it. Otherwise null. */
  asStored(): unknown;
}

export const versionOf = (freshness: ModelFreshness): VersionSummary | undefined =>
  typeof freshness === 'object' && 'version' in freshness ? freshness.version : undefined;

export const notTrained = (name: string): UserError =>
  new UserError(
    'NOT_TRAINED',
    `"${name}" needs at least two categories. Add training documents with learn or "fenlei import", or name categories with createCategory or "fenlei category".`,
    ['classifier'],
    { reason: 'NOT_TRAINED', name },
  );

export function requireMethod({ name, settings }: { name: string; settings: Settings }, method: MethodName): void {
  if (methodsOf(settings).includes(method)) return;
  const message = `${method} is off for "${name}". An admin turns it on with the classifier's method setting: fenlei configure CLASSIFIER method=${method}`;
  throw new UserError('NOT_TRAINED', message, ['method'], { reason: 'METHOD_OFF', method });
}

/** Null if the method cannot answer yet. With `mustReach`, it waits until the model reflects `classifier`. */
export async function openPresent(
  memory: ClassifierMemory,
  classifier: Classifier,
  method: MethodName,
  mustReach: boolean,
): Promise<OpenModel | null> {
  if (!classifier.categories.isTrained || !methodsOf(classifier.settings).includes(method)) return null;
  const open = <T>(follower: Follower<T>): Live<T> | Promise<Live<T>> =>
    mustReach ? follower.reach(classifier) : follower.get(classifier);
  const [own, counts] = await Promise.all([
    open(memory.model(method)),
    METHODS[method].readsStatistics ? open(memory.counts) : undefined,
  ]);
  const loaded = own.value;
  const { model, stored } = loaded;
  const live = counts ?? own;
  if (!model || !live.classifier.categories.isTrained) return null;
  const isBehind = !counts && !model.update;
  return {
    method,
    model,
    modelId: stored?.id ?? 0,
    revision: isBehind ? Math.max(live.classifier.settledRevision, stored?.revision ?? 0) : live.revision,
    version: null,
    isBehind,
    asStored: () => loaded.fitted,
    classifier: () => live.classifier,
    context: () => ({
      settings: live.classifier.settings,
      categories: live.classifier.categories.answerIds,
      statistics: counts?.value,
    }),
  };
}

export async function openVersion(
  memory: ClassifierMemory,
  present: Classifier,
  method: MethodName,
  summary: VersionSummary,
): Promise<OpenModel> {
  const models = memory.version(present, summary);
  const version = await models.version();
  const { name, revision, settings, categories, documentCount } = version;
  requireMethod(version, method);
  const [{ model, stored, fitted }, statistics] = await Promise.all([
    models.model(method),
    METHODS[method].readsStatistics ? models.statistics() : undefined,
  ]);
  if (!model || !categories.isTrained) {
    const message = `Version "${name}" has training documents in fewer than two categories, since the others were forgotten. Use or promote another.`;
    throw new UserError('NOT_TRAINED', message, ['version'], { reason: 'VERSION_EMPTIED', name });
  }
  const classifier = { ...present, settings, categories, documentCount };
  const context = { settings, categories: categories.answerIds, statistics };
  return {
    ...{ method, model, modelId: stored?.id ?? 0, revision, version: name, isBehind: false },
    asStored: () => fitted,
    classifier: () => classifier,
    context: () => context,
  };
}
