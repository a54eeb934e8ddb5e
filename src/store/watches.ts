import type { Session } from './database.ts';
import type { Prisma, Watch } from './generated/client.ts';
import { sql } from './sql.ts';

export type { Watch };

export type DueWatch = Watch & { webhookUrl: string; secret: string };

export const insertWatch = (session: Session, data: Prisma.WatchUncheckedCreateInput): Promise<Watch> =>
  session.watch.create({ data });

export const findWatch = (session: Session, id: number): Promise<Watch | null> =>
  session.watch.findUnique({ where: { id } });

export function listWatches(session: Session, classifierId: number): Promise<Watch[]> {
  return session.$queryRaw`SELECT * FROM "Watch" WHERE "classifierId" = ${classifierId} ORDER BY id`;
}

/** Undefined if it is gone. */
export async function changeWatch(
  session: Session,
  id: number,
  data: Partial<Pick<Watch, 'paused' | 'webhookUrl' | 'secret' | 'failedRounds' | 'restUntil'>>,
): Promise<Watch | undefined> {
  return (await session.watch.updateManyAndReturn({ where: { id }, data }))[0];
}

export async function removeWatch(session: Session, id: number): Promise<boolean> {
  return (await session.watch.deleteMany({ where: { id } })).count > 0;
}

/** After a round in which its webhook took nothing. */
export async function restWatch(session: Session, id: number, restMs: number): Promise<void> {
  await session.$executeRaw`
    UPDATE "Watch" SET "failedRounds" = "failedRounds" + 1, "restUntil" = now() + ${restMs}::float8 * interval '1 millisecond'
    WHERE id = ${id}`;
}

const HAS_WORK = sql`NOT w.paused AND w.secret IS NOT NULL AND (w."restUntil" IS NULL OR w."restUntil" <= now())
  AND (SELECT min("dueAt") FROM "Delivery" WHERE "watchId" = w.id) <= now()`;

/** The watches that have something to send now. */
export function findDueWatches(session: Session, classifierId: number): Promise<DueWatch[]> {
  return session.$queryRaw`SELECT * FROM "Watch" w WHERE w."classifierId" = ${classifierId} AND ${HAS_WORK}`;
}

/** The classifiers that have such watches, and no job for them. */
export function findUnattended(session: Session): Promise<{ id: number }[]> {
  return session.$queryRaw`
    SELECT DISTINCT w."classifierId" AS id FROM "Watch" w WHERE ${HAS_WORK} AND NOT EXISTS (
      SELECT FROM "Job" WHERE "classifierId" = w."classifierId" AND kind = 'DELIVER' AND state IN ('QUEUED', 'RUNNING'))`;
}
