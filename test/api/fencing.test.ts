import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { JobRunner } from '../../src/service/jobs/job-runner.ts';
import { findJob, insertJob, reviveJobs, saveCheckpoint } from '../../src/store/jobs.ts';
import { apiAt } from '../support/api.ts';
import { start } from '../support/app.ts';
import { newStore } from '../support/store.ts';

let app: Awaited<ReturnType<typeof start>>;
beforeAll(async () => {
  app = await start({ ...(await newStore()), FENLEI_LOG_LEVEL: 'silent' }, false);
});
afterAll(() => app.stop());

/** A worker whose job stands still, deaf to its signal, until the test gives it a last step. */
function pausedWorker() {
  let resume: (step) => void;
  const resumed = new Promise((resolve) => {
    resume = resolve;
  });
  const runner = new JobRunner(app.services, { TUNE: async (_, run) => (await resumed)(run) });
  const ended = new Promise((resolve) => runner.once('ended', resolve));
  onTestFinished(() => resume(() => {}));
  return {
    runner,
    finishWith(step) {
      resume(step);
      return ended;
    },
  };
}

const rename = (name) => (run) =>
  app.services.database.transaction(async (session) => {
    await session.classifier.update({ where: { id: run.job.classifierId }, data: { name: `${name}${run.job.id}` } });
    await run.confirm(session);
    return name;
  });

test.each([
  ['commit an effect', rename('stale')],
  ['save a checkpoint', (run) => saveCheckpoint(app.services.database.session, run.job, 'stale')],
  ['end the job', () => 'stale'],
  ['fail the job', () => Promise.reject(new Error('stale'))],
])('a worker that was taken for dead and wakes up cannot %s', async (_, lastStep) => {
  const { database, registry } = app.services;
  const { session } = database;
  const { name } = await apiAt(() => app.url).create();
  const { id: classifierId } = await registry.get(name, 'stored');
  const job = await insertJob(database, { classifierId, kind: 'TUNE', input: {} }, () => undefined);
  const stored = () => session.job.findUnique({ where: { id: job.id }, include: { classifier: true } });

  const [stale, heir] = [pausedWorker(), pausedWorker()];
  await stale.runner.tryStart(job);
  await expect.poll(async () => (await reviveJobs(session, 0, [])).includes(job.id)).toBe(true);
  await heir.runner.tryStart(await findJob(session, job.id));

  await stale.finishWith(lastStep);
  expect(await stored()).toMatchObject({
    state: 'RUNNING',
    attempt: 2,
    checkpoint: null,
    result: null,
    error: null,
    classifier: { name },
  });
  await heir.finishWith(rename('heir'));
  expect(await stored()).toMatchObject({ state: 'SUCCEEDED', result: 'heir', classifier: { name: `heir${job.id}` } });
});
