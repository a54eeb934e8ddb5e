import { METHODS, methodsOf } from '../../engine/methods/index.ts';
import type { Edit, Model } from '../../engine/methods/method.ts';
import type { MethodName } from '../../engine/methods/names.ts';
import { readFitted, type StoredModel, usableModel } from '../../store/models.ts';
import { inSlices } from '../../time-slices.ts';
import { type FitServices, fitMissing } from './fit-missing.ts';
import type { Subject } from './follower.ts';

export interface LoadedModel {
  /** Null while the method cannot answer. */
  model: Model | null;
  /** Undefined before the first fit. */
  stored: StoredModel | undefined;
  /** What `model` was opened from, until it learns or forgets something. */
  fitted: unknown;
}

export function openFitted(name: MethodName, fitted: unknown): Model | null {
  const known = fitted ?? METHODS[name].unfitted?.();
  return known ? METHODS[name].open(known) : null;
}

function replay(loaded: LoadedModel, edit: Edit): Promise<void> {
  const steps = loaded.model?.update?.(edit) ?? [];
  if (steps.length > 0) loaded.fitted = null;
  return inSlices(steps, (step) => step());
}

/** A method's settled model, and what it has learned and forgotten since. */
export const presentModelSubject = (services: FitServices, name: MethodName): Subject<LoadedModel> => ({
  async load(classifier) {
    const { session } = services.database;
    const { settings, fittedRevision, settledRevision } = classifier;
    const stored = usableModel(classifier.models, name);
    if (!stored && fittedRevision > 0 && methodsOf(settings).includes(name)) {
      await fitMissing(services, { classifier }, [name]);
      return null;
    }
    const fitted = stored ? await readFitted(session, stored) : null;
    if (fitted === undefined) return null;
    const value = { model: openFitted(name, fitted), stored, fitted };
    return { value, classifier, revision: Math.max(settledRevision, stored?.revision ?? 0) };
  },
  isReplaced: ({ stored }, { models }) => usableModel(models, name)?.id !== stored?.id,
  replayer: (loaded) => loaded.model?.update && ((delta) => replay(loaded, delta)),
  needsTerms: false,
  bytes: ({ model }) => model?.bytes ?? 0,
});
