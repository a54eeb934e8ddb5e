import type { Database, Session } from './database.ts';
import { Prisma } from './generated/client.ts';
import type { JobKind, JobState } from './generated/enums.ts';
import { intArray } from './sql.ts';

export type { JobKind, JobState };

export interface Job {
  id: number;
  classifierId: number;
  kind: JobKind;
  state: JobState;
  progress: number;
  error: string | null;
  createdAt: Date;
}

/** A job in a worker's hands. Its writes count only while `attempt` is the latest. */
export interface ClaimedJob extends Job {
  attempt: number;
  input: unknown;
  checkpoint: unknown;
}

export type JobEnd = { state: 'SUCCEEDED'; result?: unknown } | { state: 'FAILED'; error: string };

const select = { id: true, classifierId: true, kind: true, state: true, progress: true, error: true, createdAt: true };
const UNFINISHED = { in: ['QUEUED', 'RUNNING'] as JobState[] };
const QUEUE_LOCK = 72707370;
const KEPT_FINISHED = 50;

/** Runs `work` while no one else queues or claims the classifier's jobs, given those of `kind` that are unfinished. */
function inQueue<T>(
  database: Database,
  classifierId: number,
  kind: JobKind,
  work: (session: Session, unfinished: Job[]) => Promise<T>,
): Promise<T> {
  return database.transaction(async (session) => {
    await session.$executeRaw`SELECT pg_advisory_xact_lock(${QUEUE_LOCK}::int, ${classifierId}::int)`;
    return work(
      session,
      await session.job.findMany({ where: { classifierId, kind, state: UNFINISHED }, select, orderBy: { id: 'asc' } }),
    );
  });
}

/** `reuse` may pick an unfinished job to stand for the new one, or throw to refuse it. Null if the classifier is gone. */
export function insertJob(
  database: Database,
  { classifierId, kind, input }: Pick<ClaimedJob, 'classifierId' | 'kind' | 'input'>,
  reuse: (unfinished: Job[]) => Job | undefined,
): Promise<Job | null> {
  return inQueue(database, classifierId, kind, async (session, unfinished) => {
    const reused = reuse(unfinished);
    if (reused) return reused;
    if ((await session.$executeRaw`SELECT FROM "Classifier" WHERE id = ${classifierId} FOR KEY SHARE`) === 0)
      return null;
    const old = await session.job.findMany({
      where: { classifierId, kind, NOT: { state: UNFINISHED } },
      select: { id: true },
      orderBy: { id: 'desc' },
      skip: KEPT_FINISHED,
    });
    if (old.length > 0) await session.job.deleteMany({ where: { id: { in: old.map(({ id }) => id) } } });
    return session.job.create({ data: { classifierId, kind, input: input as Prisma.InputJsonValue }, select });
  });
}

async function take(session: Session, id: number, unfinished: readonly Job[]): Promise<ClaimedJob | undefined> {
  if (unfinished.some(({ state }) => state === 'RUNNING')) return undefined;
  const claimed = await session.$queryRaw<ClaimedJob[]>`
    UPDATE "Job" SET state = 'RUNNING', attempt = attempt + 1, "heartbeatAt" = now() WHERE id = ${id} AND state = 'QUEUED'
    RETURNING id, "classifierId", kind::text, state::text, progress, error, "createdAt", attempt, input, checkpoint`;
  return claimed[0];
}

/** Takes the job if it is next in line: a classifier runs one job of a kind at a time. */
export function claimJob(database: Database, { id, classifierId, kind }: Job): Promise<ClaimedJob | undefined> {
  return inQueue(database, classifierId, kind, async (session, unfinished) =>
    unfinished[0]?.id === id ? take(session, id, unfinished) : undefined,
  );
}

/** Takes the job ahead of any that are queued, but never beside one that is running. */
export function claimJobEarly(database: Database, { id, classifierId, kind }: Job): Promise<ClaimedJob | undefined> {
  return inQueue(database, classifierId, kind, (session, unfinished) => take(session, id, unfinished));
}

/** False if the job was cancelled, deleted or given to another worker. In a transaction, that then holds until commit. */
export async function beatJob(session: Session, { id, attempt }: ClaimedJob, progress: number): Promise<boolean> {
  const count = await session.$executeRaw`
    UPDATE "Job" SET "heartbeatAt" = clock_timestamp(), progress = ${progress}::float8
    WHERE id = ${id} AND attempt = ${attempt} AND state = 'RUNNING'`;
  return count > 0;
}

const owned = ({ id, attempt }: ClaimedJob): Prisma.JobWhereInput => ({ id, attempt, state: 'RUNNING' });

/** False if the job was no longer this worker's. With no `result`, the one that the job saved as it ran stays. */
export async function endJob(session: Session, job: ClaimedJob, end: JobEnd): Promise<boolean> {
  const outcome =
    end.state === 'SUCCEEDED'
      ? { progress: 1, result: end.result as Prisma.InputJsonValue | undefined }
      : { error: end.error };
  const data = { ...outcome, state: end.state, input: {}, checkpoint: Prisma.DbNull };
  return (await session.job.updateMany({ where: owned(job), data })).count > 0;
}

/** Hands a job back for a worker that is stopping. */
export async function releaseJob(session: Session, job: ClaimedJob): Promise<void> {
  await session.job.updateMany({ where: owned(job), data: { state: 'QUEUED', heartbeatAt: new Date(0) } });
}

export async function cancelJob(session: Session, id: number): Promise<void> {
  await session.job.updateMany({
    where: { id, state: UNFINISHED },
    data: { state: 'CANCELLED', input: {}, checkpoint: Prisma.DbNull },
  });
}

/**
 * Queues again the jobs that have been silent for `silentMs`, other than `running`, and returns them.
 * With `line`, only the running ones of that classifier and kind.
 */
export async function reviveJobs(
  session: Session,
  silentMs: number,
  running: readonly number[],
  line?: Pick<Job, 'classifierId' | 'kind'>,
): Promise<number[]> {
  const chosen = line
    ? Prisma.sql`state = 'RUNNING' AND "classifierId" = ${line.classifierId} AND kind::text = ${line.kind}`
    : Prisma.sql`state IN ('QUEUED', 'RUNNING')`;
  const rows = await session.$queryRaw<{ id: number }[]>`
    UPDATE "Job" SET state = 'QUEUED', "heartbeatAt" = now() WHERE id IN (
      SELECT id FROM "Job"
      WHERE ${chosen} AND id <> ALL(${intArray(running)})
        AND "heartbeatAt" <= now() - ${silentMs}::float8 * interval '1 millisecond'
      FOR UPDATE SKIP LOCKED)
    RETURNING id`;
  return rows.map(({ id }) => id);
}

export function findJob(session: Session, id: number): Promise<Job | null> {
  return session.job.findUnique({ where: { id }, select });
}

export function findQueuedJobs(session: Session, kind: JobKind): Promise<Job[]> {
  return session.job.findMany({ where: { kind, state: 'QUEUED' }, select, orderBy: { id: 'asc' } });
}

export function listJobs(session: Session, classifierId: number, kind?: JobKind, take?: number): Promise<Job[]> {
  const where = { classifierId, kind: kind ?? { not: 'DELIVER' as const } };
  return session.job.findMany({ where, select, orderBy: { id: 'desc' }, take });
}

export function findJobResults(session: Session, ids: readonly number[]): Promise<{ id: number; result: unknown }[]> {
  return session.job.findMany({ where: { id: { in: [...ids] } }, select: { id: true, result: true } });
}
