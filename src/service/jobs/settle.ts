import { lockClassifier, type Pulse, restClassifier } from '../../store/classifiers.ts';
import { findDocuments } from '../../store/documents.ts';
import { expireHistory } from '../../store/history/expiry.ts';
import { type FittedModels, markSettled, replaceModels } from '../../store/models.ts';
import { findUnpredicted, withdrawPredictions } from '../../store/predictions.ts';
import { chunked } from '../../time-slices.ts';
import { classifyTexts, saveAnswers } from '../classify/classify.ts';
import { type Classifier, ClassifierGone } from '../registry.ts';
import type { Services } from '../services.ts';
import { scrubCrawls } from './crawl-records.ts';
import type { JobHandler, JobRun } from './job-runner.ts';
import { enqueue, type Job } from './jobs.ts';

// An automatic settle rests this many times its last duration, so that it takes at most a fifth of the time.
const REST_FACTOR = 4;
const REST_AFTER_FAILURE_MS = 10_000;
const PREDICTIONS_A_STEP = 500;

/** A settle that is running may have read an earlier revision, so only a queued one will do instead. */
export async function train(services: Services, name: string): Promise<Job> {
  return enqueue(
    services,
    await services.registry.get(name, 'stored'),
    'SETTLE',
    {},
    ({ state }) => state === 'QUEUED',
  );
}

/** Settles the classifiers whose writes have paused, or have gone on too long. */
export async function settleDue(services: Services, pulses: readonly Pulse[]): Promise<void> {
  const { settlePauseMs, settleWithinMs } = services.config;
  for (const { id, quietMs, unsettledMs } of pulses) {
    if (quietMs === null) continue;
    const hasPaused = quietMs >= settlePauseMs && !services.writer.isWriting(id);
    if (hasPaused || (unsettledMs ?? 0) >= settleWithinMs) await enqueue(services, { id }, 'SETTLE', {}, () => true);
  }
}

export const settle: JobHandler<object> = async (services, run) => {
  const { database, registry, live } = services;
  const start = await registry.get(run.job.classifierId, 'stored');
  if (start.revision > start.settledRevision) {
    await fitAndPublish(services, start, run).catch(async (error) => {
      await restClassifier(database.session, start.id, REST_AFTER_FAILURE_MS);
      throw error;
    });
  }
  const settled = await registry.get(start.id, 'stored');
  await live.follow(settled);
  if (settled.categories.isTrained) await refreshPredictions(services, settled, run);
  else await withdrawPredictions(database.session, settled.id);
};

async function fitAndPublish(
  services: Services,
  start: Classifier,
  { signal, report, confirm }: JobRun<object>,
): Promise<void> {
  const startedAt = performance.now();
  let { revision } = start;
  let models: FittedModels | undefined;
  if (start.trainingRevision > start.settledRevision) {
    const tasks = { snapshot: null, termModels: null };
    const { classifier, results } = await services.fitting.run(start, tasks, {
      signal,
      report: (share) => report(0.1 + 0.7 * share),
    });
    revision = classifier.revision;
    models = { snapshot: new Uint8Array(results.snapshot), ...results.termModels };
  }

  await services.database.transaction(async (session) => {
    const locked = await lockClassifier(session, start.id);
    if (!locked) throw new ClassifierGone();
    await confirm(session);
    if (locked.settledRevision >= revision) return;
    if (models) await replaceModels(session, start.id, revision, models);
    await expireHistory(session, start.id, locked.settings.historyDays);
    await markSettled(session, start.id, revision, () => scrubCrawls(session, start.id));
    await restClassifier(session, start.id, REST_FACTOR * (performance.now() - startedAt));
  });
}

async function refreshPredictions(
  services: Services,
  classifier: Classifier,
  { signal, report }: JobRun<object>,
): Promise<void> {
  if (classifier.storedCount === classifier.documentCount) return;
  const { database } = services;
  const steps = chunked(
    await findUnpredicted(database.session, classifier.id, classifier.fittedRevision),
    PREDICTIONS_A_STEP,
  );
  for (const [step, ids] of steps.entries()) {
    signal.throwIfAborted();
    const documents = await findDocuments(database.session, classifier.id, { ids });
    const answers = await classifyTexts(
      services,
      classifier,
      documents.map(({ title, text }) => ({ title, text })),
      { method: 'LINEAR' },
      true,
    );
    await database.transaction(async (session) => {
      const locked = await lockClassifier(session, classifier.id, classifier);
      if (!locked) throw new ClassifierGone();
      const answered = documents.map((document, at) => ({ document, answer: answers[at] }));
      await saveAnswers(
        session,
        locked,
        answered.filter(({ document }) => document.role === 'UNLABELLED'),
      );
    });
    report(0.85 + (0.15 * step) / steps.length);
  }
}
