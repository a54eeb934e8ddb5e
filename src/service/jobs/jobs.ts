import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../engine/errors.ts';
import { findJob, insertJob, type Job, type JobKind, cancelJob as markCancelled } from '../../store/jobs.ts';
import { type Classifier, ClassifierGone } from '../registry.ts';
import type { Services } from '../services.ts';

export type { Job };

const WATCH_MS = 100;

export const isFinished = ({ state }: Job): boolean => state !== 'QUEUED' && state !== 'RUNNING';

/** `reuse` may pick an unfinished job of the kind that will do instead. */
export async function enqueue(
  {
    database,
    queue,
    ownJobs,
    config,
    telemetry,
  }: Pick<Services, 'database' | 'queue' | 'ownJobs' | 'config' | 'telemetry'>,
  { id: classifierId }: Pick<Classifier, 'id'>,
  kind: JobKind,
  input: object,
  reuse: (job: Job) => boolean = () => false,
): Promise<Job> {
  let isNew = false;
  const job = await insertJob(database, { classifierId, kind, input }, (unfinished) => {
    const reused = unfinished.find(reuse);
    isNew = !reused;
    // A command's job does not wait in line, and with no worker nothing would shorten the line.
    if (reused || ownJobs || unfinished.length < config.maxQueuedJobs) return reused;
    throw new UserError(
      'OVERLOADED',
      `${unfinished.length} such jobs are waiting already. Let them finish, or cancel some.`,
    );
  });
  if (!job) throw new ClassifierGone();
  if (ownJobs) ownJobs.add(job);
  // The job is stored, so a message that is lost here is sent again by a worker.
  else if (isNew) await queue.send(job.id).catch(telemetry.error);
  return job;
}

export const jobGone = (): UserError => new UserError('NOT_FOUND', 'There is no job with that id.', ['id']);

export async function cancelJob({ database }: Pick<Services, 'database'>, id: number): Promise<Job> {
  await markCancelled(database.session, id);
  const job = await findJob(database.session, id);
  if (!job) throw jobGone();
  return job;
}

/** The job now and at each change, until it ends or `signal` aborts. */
export async function* watchJob(
  { database }: Pick<Services, 'database'>,
  id: number,
  signal?: AbortSignal,
): AsyncGenerator<Job> {
  for (let last: Job | null = null; !signal?.aborted; await sleep(WATCH_MS)) {
    const job = await findJob(database.session, id);
    if (!job) throw jobGone();
    if (job.state !== last?.state || job.progress !== last.progress) yield job;
    if (isFinished(job)) return;
    last = job;
  }
}
