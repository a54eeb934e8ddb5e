import type { Encoding } from '../../engine/encoding.ts';
import { readsUnlabelled } from '../../engine/methods/index.ts';
import { restClassifier } from '../../store/classifiers.ts';
import { saveModels, usableModel } from '../../store/models.ts';
import { countEncoded, hasLostUnlabelled } from '../../store/vectors.ts';
import type { JobRun } from '../jobs/job-runner.ts';
import { ownerOf, underLock } from '../live/fit-missing.ts';
import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';
import { unlessUnavailable } from './vectors.ts';

/** `isForEncoding`: an ENCODE job has asked for this settle, and sees to the vectors itself. */
export interface SettleInput {
  isForEncoding?: boolean;
}

export interface VectorState {
  /** The encoder to fit with, where that is still the former one. */
  encoder?: string;
  isComplete: boolean;
}

// A settle makes missing vectors for this long, so that a small write needs only one fit. An ENCODE job makes the rest.
const ENCODING_MS = 2000;
// A stream of unlabelled documents causes a fit each time that they have grown by this much.
const GROWTH = 1.1;

export const readsVectors = ({ settings }: Pick<Classifier, 'settings'>): boolean => readsUnlabelled(settings.method);

async function fittedEncoding(
  { live }: Pick<Services, 'live'>,
  classifier: Classifier,
): Promise<Encoding | null | undefined> {
  const { method } = classifier.settings;
  if (!usableModel(classifier.models, method)) return undefined;
  return (await live.of(classifier).model(method).reach(classifier)).value.model?.encoding;
}

/** Makes missing vectors for a short time. Returns whether every document then has one. */
async function makeSome(
  { vectors }: Pick<Services, 'vectors'>,
  classifier: Classifier,
  run: JobRun<SettleInput>,
): Promise<boolean> {
  const encoder = await vectors.openIfHere(classifier.settings.encoder);
  if (!encoder) return false;
  const deadline = performance.now() + ENCODING_MS;
  for await (const _ of vectors.makeMissing(classifier.id, encoder, run.signal))
    if (run.input.isForEncoding || performance.now() > deadline) return false;
  return true;
}

export async function prepareVectors(
  services: Services,
  classifier: Classifier,
  run: JobRun<SettleInput>,
): Promise<VectorState> {
  if (!readsVectors(classifier) || (await unlessUnavailable(makeSome(services, classifier, run))))
    return { isComplete: true };
  // After a change of encoder, the former one answers until the new one has read everything.
  const former = (await fittedEncoding(services, classifier))?.encoder;
  return { isComplete: false, encoder: former && services.vectors.encoders.has(former) ? former : undefined };
}

async function isStale(
  services: Services,
  classifier: Classifier,
  state: VectorState,
  isExact = false,
): Promise<boolean> {
  const { session } = services.database;
  const fitted = await fittedEncoding(services, classifier);
  if (fitted && (await hasLostUnlabelled(session, classifier.id))) return true;
  const encoder = await unlessUnavailable(services.vectors.openIfHere(state.encoder ?? classifier.settings.encoder));
  if (!encoder) return false;
  if (fitted?.fingerprint !== encoder.fingerprint || fitted.encoder !== encoder.name) return true;
  const { labelledCount, unlabelledCount } = await countEncoded(session, { classifierId: classifier.id, ...encoder });
  const hasGrown = isExact
    ? unlabelledCount !== fitted.unlabelledCount
    : unlabelledCount > GROWTH * fitted.unlabelledCount;
  return hasGrown || labelledCount !== fitted.labelledCount;
}

/** Fits the method again where no training document has changed, but its vectors or unlabelled documents have. */
export async function refitToVectors(
  services: Services,
  start: Classifier,
  state: VectorState,
  { input, signal, confirm }: JobRun<SettleInput>,
  restFactor: number,
): Promise<void> {
  const hasModel = usableModel(start.models, start.settings.method) !== undefined;
  if (
    !readsVectors(start) ||
    !hasModel ||
    !start.categories.isTrained ||
    start.trainingRevision > start.settledRevision
  )
    return;
  if (!(await isStale(services, start, state, input.isForEncoding))) return;
  const startedAt = performance.now();
  const source = { classifier: start, encoder: state.encoder };
  const { classifier, result } = await services.fitting.fit(source, [start.settings.method], { signal });
  await underLock(services.database, start, async (session) => {
    await confirm(session);
    await saveModels(session, ownerOf(source), classifier.revision, result);
    await restClassifier(session, start.id, restFactor * (performance.now() - startedAt));
  });
}
