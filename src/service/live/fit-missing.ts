import type { Part } from '../../engine/methods/index.ts';
import { type Classifier, lockClassifier } from '../../store/classifiers.ts';
import type { Database, Session } from '../../store/database.ts';
import { findModels, type ModelOwner, saveModels, usableModel } from '../../store/models.ts';
import { ClassifierGone, type Registry } from '../registry.ts';
import type { CorpusSource, FitOptions, Fitting } from '../threads/fitting.ts';

/** What it takes to fit models and store them. */
export interface FitServices {
  database: Database;
  registry: Registry;
  fitting: Fitting;
}

export const ownerOf = ({ classifier, version }: CorpusSource): ModelOwner => ({
  classifierId: classifier.id,
  versionId: version?.id ?? null,
});

/** Runs `work` in a transaction that holds the classifier's lock. */
export function underLock<T>(
  database: Database,
  { id }: Pick<Classifier, 'id'>,
  work: (session: Session, locked: Classifier) => Promise<T>,
): Promise<T> {
  return database.transaction(async (session) => {
    const locked = await lockClassifier(session, id);
    if (!locked) throw new ClassifierGone();
    return work(session, locked);
  });
}

export async function missingParts(session: Session, owner: ModelOwner, parts: readonly Part[]): Promise<Part[]> {
  const stored = await findModels(session, owner);
  return parts.filter((part) => !usableModel(stored, part));
}

/**
 * Fits and stores those of `parts` that have no usable model, as after an upgrade.
 * It never replaces a usable one, so any process may do it at any time, beside a settle.
 */
export async function fitMissing(
  { database, fitting }: FitServices,
  source: CorpusSource,
  parts: readonly Part[],
  options?: FitOptions,
): Promise<void> {
  const owner = ownerOf(source);
  const missing = await missingParts(database.session, owner, parts);
  if (missing.length === 0) return;
  const { classifier, result } = await fitting.fit(source, missing, options);
  await underLock(database, classifier, async (session, locked) => {
    const { version } = source;
    // If there was a refit meanwhile, this fit may hold a document that has been forgotten, and must not be stored.
    const isOvertaken = version
      ? locked.versions.find(({ id }) => id === version.id)?.refits !== version.refits
      : locked.fittedRevision > classifier.revision;
    if (isOvertaken) return;
    const stillMissing = await missingParts(session, owner, missing);
    const needed = result.filter(({ part }) => stillMissing.includes(part));
    await saveModels(session, owner, (version ?? classifier).revision, needed);
  });
}
