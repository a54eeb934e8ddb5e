import { UserError } from '../../engine/errors.ts';
import { dropOtherVectors } from '../../store/vectors.ts';
import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';
import { readsVectors, type SettleInput } from '../vectors/settle-vectors.ts';
import type { JobHandler, JobRun } from './job-runner.ts';
import { enqueue, type Job, watchJob } from './jobs.ts';

// The model is fitted to the vectors so far at growing intervals, so that answers improve and fits stay few.
const FIRST_FIT_MS = 8000;
const FIT_SPACING = 4;
const DOWNLOAD_SHARE = 0.3;
const ENCODED_SHARE = 0.9;

/** Reuses a queued job but not a running one, which may have listed the documents before the latest write. */
export const startEncoding = (services: Services, classifier: Classifier): Promise<Job> =>
  enqueue(services, classifier, 'ENCODE', {}, ({ state }) => state === 'QUEUED');

const startSettle = (services: Services, classifier: Classifier): Promise<Job> =>
  enqueue(services, classifier, 'SETTLE', { isForEncoding: true } satisfies SettleInput);

async function settleAndWait(services: Services, classifier: Classifier, run: JobRun<object>): Promise<void> {
  const { id } = await startSettle(services, classifier);
  for await (const { state, error, progress } of watchJob(services, id, run.signal)) {
    if (state === 'FAILED' || state === 'CANCELLED')
      throw new UserError('UNAVAILABLE', error ?? 'Its settle was cancelled.');
    run.report(ENCODED_SHARE + (1 - ENCODED_SHARE) * progress);
  }
  run.signal.throwIfAborted();
}

/** False if the classifier's settings have meanwhile come to ask for other vectors, or none. */
async function makeVectors(services: Services, classifier: Classifier, run: JobRun<object>): Promise<boolean> {
  const { registry, vectors } = services;
  const { signal, report } = run;
  const setting = classifier.settings.encoder;
  let from = 0;
  const onProgress = (done: number, total: number): void => {
    from = DOWNLOAD_SHARE;
    report(total > 0 ? (DOWNLOAD_SHARE * done) / total : 0);
  };
  const encoder = await vectors.fetch(setting, { signal, onProgress });
  const startedAt = performance.now();
  let fitAfterMs = FIRST_FIT_MS;
  for await (const share of vectors.makeMissing(classifier.id, encoder, signal)) {
    report(from + (ENCODED_SHARE - from) * share);
    const latest = await registry.get(classifier.id, 'loaded');
    if (!readsVectors(latest) || latest.settings.encoder !== setting) return false;
    if (performance.now() - startedAt < fitAfterMs || share > 0.5) continue;
    fitAfterMs *= FIT_SPACING;
    await startSettle(services, classifier);
  }
  return true;
}

/** Fetches the encoder, makes every vector, and ends once the classifier has settled with them. No settle waits for it. */
export const encode: JobHandler<object> = async (services, run) => {
  const read = async (): Promise<Classifier> => services.registry.get(run.job.classifierId, 'stored');
  let classifier = await read();
  try {
    while (readsVectors(classifier) && !(await makeVectors(services, classifier, run))) classifier = await read();
  } catch (error) {
    // The other methods settle whatever has become of the encoder.
    if (error instanceof UserError) await settleAndWait(services, classifier, run);
    throw error;
  }
  await settleAndWait(services, classifier, run);
  const encoder = readsVectors(classifier) && (await services.vectors.openIfHere(classifier.settings.encoder));
  if (encoder) await dropOtherVectors(services.database.session, { classifierId: classifier.id, ...encoder });
};
