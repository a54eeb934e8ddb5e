import { repeat } from '../../repeat.ts';
import { findJob, findQueuedJobs, type JobKind, reviveJobs } from '../../store/jobs.ts';
import type { Services } from '../services.ts';
import type { JobRunner } from './job-runner.ts';

const REVIVE_MS = 1000;

/** Runs any job that the queue delivers, and those of workers that have died. Returns what stops it taking more. */
export async function workOnQueue(
  { config, database, queue, telemetry }: Pick<Services, 'config' | 'database' | 'queue' | 'telemetry'>,
  runner: JobRunner,
): Promise<() => Promise<void>> {
  let isStopping = false;
  let taking: Promise<void> = Promise.resolve();

  // One at a time, so that stopping can wait for all that still needs the database. `revive` retries a job that fails
  // to start.
  function take(step: () => Promise<void>): Promise<void> {
    taking = taking.then(() => (isStopping ? undefined : step())).catch(telemetry.error);
    return taking;
  }

  async function receive(id: number): Promise<void> {
    const job = await findJob(database.session, id);
    if (job?.state === 'QUEUED') await runner.tryStart(job);
  }

  async function startNext(kind: JobKind): Promise<void> {
    for (const next of await findQueuedJobs(database.session, kind)) await runner.tryStart(next);
  }

  /** Queues again the jobs whose worker or whose message has been lost. */
  async function revive(silentMs: number): Promise<void> {
    const ids = await reviveJobs(database.session, silentMs, runner.runningIds);
    for (const id of ids.sort((left, right) => left - right)) await queue.send(id);
  }

  // On the embedded database no other process can be running them.
  if (database.isEmbedded) await revive(0);
  runner.on('ended', (kind) => take(() => startNext(kind)));
  await queue.listen((id) => take(() => receive(id)));
  const stopReviving = repeat(REVIVE_MS, () => revive(config.jobTimeoutMs), telemetry.error);
  return async () => {
    isStopping = true;
    await Promise.all([stopReviving(), taking]);
  };
}
