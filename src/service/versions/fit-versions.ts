import { methodsOf, type Part, readsUnlabelled } from '../../engine/methods/index.ts';
import { copyModel, replaceModels, usableModel } from '../../store/models.ts';
import { findVersion, listVersions, markRefitted, type Version } from '../../store/versions.ts';
import type { JobRun } from '../jobs/job-runner.ts';
import { type FitServices, fitMissing, missingParts, ownerOf, underLock } from '../live/fit-missing.ts';
import type { Classifier } from '../registry.ts';
import { matchesPresent } from '../threads/fitting.ts';
import { unlessUnavailable } from '../vectors/vectors.ts';

type Run = Pick<JobRun<unknown>, 'signal' | 'confirm'>;

const partsOf = ({ settings }: Version): Part[] => [...methodsOf(settings), 'STATISTICS'];

/**
 * If the encoder is unavailable, fits the other parts. The model that needs it is fitted when it is first asked for.
 */
async function withOrWithoutEncoder<T>(version: Version, fit: (parts: Part[]) => Promise<T>): Promise<T> {
  const parts = partsOf(version);
  const others = parts.filter((part) => !readsUnlabelled(part));
  if (others.length === parts.length) return fit(parts);
  // Wrapped, since a fit that succeeds may itself give undefined.
  const whole = await unlessUnavailable(fit(parts).then((result) => ({ result })));
  return whole ? whole.result : fit(others);
}

/** Fits again each version that has lost a document. */
export async function refitErasedVersions(
  { database, registry, fitting }: FitServices,
  { id, versions }: Classifier,
  { signal, confirm }: Run,
): Promise<void> {
  for (const version of versions.length > 0 ? await listVersions(database.session, id) : []) {
    if (version.erasedRevision === null) continue;
    // Read after the version, so that this state of the classifier includes the forget that marked it.
    const source = { classifier: await registry.get(id, 'stored'), version };
    const { result, sizes } = await withOrWithoutEncoder(version, (parts) => fitting.fit(source, parts, { signal }));
    await underLock(database, source.classifier, async (session) => {
      await confirm(session);
      if (!(await findVersion(session, id, { id: version.id }))) return;
      await replaceModels(session, ownerOf(source), version.revision, result);
      await markRefitted(session, version, sizes);
    });
  }
}

/** Gives each version the models that it lacks: copies of the present's where those are the same, or else new ones. */
export async function completeVersions(services: FitServices, classifier: Classifier, { signal }: Run): Promise<void> {
  const { database } = services;
  for (const version of classifier.versions.length > 0 ? await listVersions(database.session, classifier.id) : []) {
    const source = { classifier, version };
    const owner = ownerOf(source);
    if ((await missingParts(database.session, owner, partsOf(version))).length === 0) continue;
    await underLock(database, classifier, async (session, locked) => {
      if (!matchesPresent(version, locked) || !locked.versions.some(({ id }) => id === version.id)) return;
      for (const part of await missingParts(session, owner, partsOf(version))) {
        const model = usableModel(locked.models, part);
        // A model that learns from unlabelled documents is copied only if nothing at all has been written since.
        const isUntouched = locked.revision === version.revision && locked.settledRevision === version.revision;
        if (readsUnlabelled(part) && !isUntouched) continue;
        if (model && model.revision >= locked.trainingRevision) await copyModel(session, model, owner);
      }
    });
    await withOrWithoutEncoder(version, (parts) => fitMissing(services, source, parts, { signal }));
  }
}
