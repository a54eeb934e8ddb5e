import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { InputPath } from '../../engine/errors.ts';
import { METHOD_NAMES } from '../../engine/methods/names.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../engine/settings.ts';
import { checkName, refuse } from '../../ingest/document-rules.ts';
import { insertClassifier, removeClassifier } from '../../store/classifiers.ts';
import type { Session } from '../../store/database.ts';
import { countDocuments } from '../../store/documents.ts';
import { type Classifier, unlessMissing } from '../registry.ts';
import type { Services } from '../services.ts';

export type SettingsInput = { [Name in keyof Settings]?: Settings[Name] | null };

const share = z.number().min(0).max(1);
const positive = z.int32().min(1);
const settingsSchema = z.object({
  method: z.enum(METHOD_NAMES),
  encoder: z.string().max(1000).nullable(),
  multiLabel: z.boolean(),
  minConfidence: share,
  minRelevance: share,
  historyDays: z.int32().min(0).max(36_500),
  theta: z.number().min(0).nullable(),
  alpha: share,
  cfThreshold: z.number().min(0),
  featureLimit: positive.nullable(),
  minTermDocuments: positive,
  minCooccurrence: positive,
  minLeafDocuments: positive,
  asPublished: z.boolean(),
}) satisfies z.ZodType<Settings>;

/** Null restores a default. `path` is blamed in place of the setting's own. */
export function mergeSettings(current: Settings, changes: SettingsInput, path?: InputPath): Settings {
  const given = Object.entries(changes).map(([name, value]) => [
    name,
    value ?? DEFAULT_SETTINGS[name as keyof Settings],
  ]);
  const { data, error } = settingsSchema.safeParse({ ...current, ...Object.fromEntries(given) });
  if (data) return data;
  const name = String(error.issues[0].path[0]);
  refuse(`${name}: ${error.issues[0].message}.`, path ?? ['settings', name]);
}

export async function createClassifier(
  { database, registry }: Pick<Services, 'database' | 'registry'>,
  name: string,
  changes: SettingsInput,
): Promise<Classifier> {
  const created = await insertClassifier(
    database.session,
    checkName(name, ['name']),
    mergeSettings(DEFAULT_SETTINGS, changes),
  );
  if (!created)
    refuse(`There is a classifier named "${name}" already. Choose another name.`, ['name'], {
      reason: 'CLASSIFIER_TAKEN',
      name,
    });
  return registry.observe(created);
}

/** A job passes `confirm`, so that the change commits only while the job is still its own. */
export async function configureClassifier(
  { writer }: Pick<Services, 'writer'>,
  target: Classifier,
  changes: SettingsInput,
  confirm?: (session: Session) => Promise<void>,
): Promise<Classifier> {
  const { classifier } = await writer.run(target, async (write) => {
    const { id, settings: current } = write.before;
    const settings = mergeSettings(current, changes);
    if (current.multiLabel && !settings.multiLabel) {
      const [several] = await countDocuments(write.session, [{ classifierId: id, hasSeveralLabels: true }]);
      if (several > 0)
        refuse(`${several} documents have several labels. Relabel or forget them first.`, ['settings', 'multiLabel'], {
          reason: 'SEVERAL_LABELS_STORED',
          count: several,
        });
    }
    if (!isDeepStrictEqual(settings, current)) write.configure(settings);
    await confirm?.(write.session);
  });
  return classifier;
}

export async function deleteClassifier(
  { database, registry }: Pick<Services, 'database' | 'registry'>,
  name: string,
): Promise<boolean> {
  const classifier = await unlessMissing(registry.get(name, 'stored', ['name']));
  if (!classifier) return false;
  const isDeleted = await removeClassifier(database, classifier.id);
  registry.drop(classifier.id);
  return isDeleted;
}
