import { methodsOf } from '../../engine/methods/index.ts';
import { contentOf } from '../../engine/text/normalise.ts';
import { findOutdated } from '../../store/analysis.ts';
import { type ClassifierStatus, lockClassifier, restClassifier } from '../../store/classifiers.ts';
import type { Database } from '../../store/database.ts';
import { findDocuments } from '../../store/documents.ts';
import { expireHistory } from '../../store/history/expiry.ts';
import { findModels, markSettled, replaceModels, usableModel } from '../../store/models.ts';
import { findUnpredicted, withdrawPredictions } from '../../store/predictions.ts';
import { findPendingBlocks, writePending } from '../../store/term-statistics.ts';
import { eraseVectors } from '../../store/vectors.ts';
import { findVersion } from '../../store/versions.ts';
import { chunked } from '../../time-slices.ts';
import { classifyTexts, forCallers, saveAnswers } from '../classify/classify.ts';
import { defaultMethod } from '../classify/judge.ts';
import { fitMissing, ownerOf, underLock } from '../live/fit-missing.ts';
import { versionOf } from '../live/open-model.ts';
import { type Classifier, ClassifierGone } from '../registry.ts';
import type { Services } from '../services.ts';
import { groupEarlier } from '../stories/group-earlier.ts';
import { prepareVectors, readsVectors, refitToVectors, type SettleInput } from '../vectors/settle-vectors.ts';
import { completeVersions, refitErasedVersions } from '../versions/fit-versions.ts';
import { analyseAgain } from '../write/analyse-again.ts';
import { scrubCrawls } from './crawl-records.ts';
import { startEncoding } from './encode.ts';
import type { JobHandler, JobRun } from './job-runner.ts';
import { enqueue, type Job } from './jobs.ts';

// An automatic settle rests this many times its last duration, so that it takes at most a fifth of the time.
const REST_FACTOR = 4;
const REST_AFTER_FAILURE_MS = 10_000;
const PREDICTIONS_A_STEP = 500;

/** A settle that is running may have read an earlier revision, so only a queued one will do instead. */
export async function train(services: Services, name: string): Promise<Job> {
  const classifier = await services.registry.get(name, 'stored');
  if (readsVectors(classifier)) return startEncoding(services, classifier);
  return enqueue(services, classifier, 'SETTLE', {}, ({ state }) => state === 'QUEUED');
}

/** Settles the classifiers whose writes have paused, or have gone on too long. */
export async function settleDue(services: Services, statuses: readonly ClassifierStatus[]): Promise<void> {
  const { settlePauseMs, settleWithinMs } = services.config;
  for (const { id, quietMs, unsettledMs } of statuses) {
    if (quietMs === null) continue;
    const hasPaused = quietMs >= settlePauseMs && !services.writer.isWriting(id);
    if (hasPaused || (unsettledMs ?? 0) >= settleWithinMs) await enqueue(services, { id }, 'SETTLE', {}, () => true);
  }
}

/** Settles the classifiers whose models or terms another release made, so that no caller has to wait for them. */
export async function settleOutdated(services: Services): Promise<void> {
  const outdated = await findOutdated(services.database.session);
  for (const classifier of await services.registry.list()) {
    const { fittedRevision, settings, models } = classifier;
    const lacksModel = fittedRevision > 0 && methodsOf(settings).some((method) => !usableModel(models, method));
    // A classifier that reads vectors is always settled, since only loading its encoder shows whether that has changed.
    if (lacksModel || classifier.hasUngrouped || outdated.includes(classifier.id) || readsVectors(classifier))
      await enqueue(services, classifier, 'SETTLE', {}, () => true);
  }
}

export const settle: JobHandler<object> = async (services, run) => {
  const { database, registry, live } = services;
  const { classifierId } = run.job;
  await fitAll(services, run).catch(async (error) => {
    await restClassifier(database.session, classifierId, REST_AFTER_FAILURE_MS);
    throw error;
  });
  const settled = await registry.get(classifierId, 'stored');
  await live.follow(settled);
  await refreshPredictions(services, settled, run);
};

async function fitAll(services: Services, run: JobRun<SettleInput>): Promise<void> {
  const { registry } = services;
  await analyseAgain(services, await registry.get(run.job.classifierId, 'stored'), run.signal);
  await groupEarlier(services, await registry.get(run.job.classifierId, 'stored'), run.signal);
  const start = await registry.get(run.job.classifierId, 'stored');
  // First, so that no version still holds what was forgotten by a revision that is marked settled.
  await refitErasedVersions(services, start, run);
  const vectors = await prepareVectors(services, start, run);
  await refitToVectors(services, start, vectors, run, REST_FACTOR);
  if (start.revision > start.settledRevision) await fitAndPublish(services, start, vectors.encoder, run);
  const classifier = await registry.get(start.id, 'stored');
  if (classifier.fittedRevision > 0) await fitMissing(services, { classifier }, methodsOf(classifier.settings), run);
  if (vectors.isComplete) await completeVersions(services, classifier, run);
  else if (!run.input.isForEncoding) await startEncoding(services, classifier);
}

async function flushPending(database: Database, classifier: Classifier, signal: AbortSignal): Promise<void> {
  for (const block of await findPendingBlocks(database.session, classifier.id)) {
    signal.throwIfAborted();
    await underLock(database, classifier, (session) => writePending(session, classifier.id, block));
  }
}

async function fitAndPublish(
  services: Pick<Services, 'database' | 'fitting'>,
  start: Classifier,
  encoder: string | undefined,
  { signal, report, confirm }: JobRun<object>,
): Promise<void> {
  const { database } = services;
  const startedAt = performance.now();
  const source = { classifier: start, encoder };
  // Once the corpus has been read, the database is idle until the models are fitted.
  let flushing: Promise<void> | undefined;
  const flush = (): Promise<void> => (flushing ??= flushPending(database, start, signal));
  const options = {
    signal,
    report: (share: number) => report(0.1 + 0.7 * share),
    onRead: () => void flush().catch(() => {}),
  };
  const isChanged = start.trainingRevision > start.settledRevision;
  const fitting = isChanged ? services.fitting.fit(source, methodsOf(start.settings), options) : undefined;
  const fitted = await fitting?.finally(() => flushing?.catch(() => {}));
  await flush();
  const { revision } = fitted?.classifier ?? start;

  await underLock(database, start, async (session, locked) => {
    await confirm(session);
    if (locked.settledRevision >= revision) return;
    if (fitted) await replaceModels(session, ownerOf(source), revision, fitted.result);
    await expireHistory(session, start.id, locked.settings.historyDays);
    await markSettled(session, start.id, revision, async () => {
      await scrubCrawls(session, start.id);
      await eraseVectors(session, start.id);
    });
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
  const freshness = forCallers(classifier, { atLeast: classifier.revision });
  const summary = versionOf(freshness);
  const version = summary && (await findVersion(database.session, classifier.id, { id: summary.id }));
  if (!(version ?? classifier).categories.isTrained) return withdrawPredictions(database.session, classifier.id);

  // The model is loaded only if some document needs it.
  const models = version ? await findModels(database.session, ownerOf({ classifier, version })) : classifier.models;
  const modelId = usableModel(models, defaultMethod(classifier, freshness))?.id ?? 0;
  const steps = chunked(await findUnpredicted(database.session, classifier.id, modelId), PREDICTIONS_A_STEP);
  for (const [step, ids] of steps.entries()) {
    signal.throwIfAborted();
    const documents = await findDocuments(database.session, classifier.id, { ids });
    const answers = await classifyTexts(
      services,
      classifier,
      documents.map(contentOf),
      { documents, callerGone: () => signal },
      freshness,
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
