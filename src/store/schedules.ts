import type { Session } from './database.ts';
import type { Prisma, Schedule } from './generated/client.ts';

export type { Schedule };

export type NewSchedule = Pick<Schedule, 'classifierId' | 'repeat' | 'dueAt' | 'paused'> & { input: object };

export const insertSchedule = (session: Session, { input, ...fields }: NewSchedule): Promise<Schedule> =>
  session.schedule.create({ data: { ...fields, input: input as Prisma.InputJsonValue } });

export const findSchedule = (session: Session, id: number): Promise<Schedule | null> =>
  session.schedule.findUnique({ where: { id } });

export const listSchedules = (session: Session, classifierId: number): Promise<Schedule[]> =>
  session.schedule.findMany({ where: { classifierId }, orderBy: { id: 'asc' } });

/** Undefined if it is gone. */
export async function changeSchedule(
  session: Session,
  id: number,
  data: Partial<Pick<Schedule, 'repeat' | 'paused' | 'dueAt' | 'jobId'>>,
): Promise<Schedule | undefined> {
  return (await session.schedule.updateManyAndReturn({ where: { id }, data }))[0];
}

export async function removeSchedule(session: Session, id: number): Promise<boolean> {
  return (await session.schedule.deleteMany({ where: { id } })).count > 0;
}

/** Takes the schedules that are due. Other workers leave them until `retryAt`, by when this one has set their next time. */
export function claimDueSchedules(session: Session, now: Date, retryAt: Date): Promise<Schedule[]> {
  return session.$queryRaw`
    UPDATE "Schedule" SET "dueAt" = ${retryAt}
    WHERE id IN (SELECT id FROM "Schedule" WHERE NOT paused AND "dueAt" <= ${now} FOR UPDATE SKIP LOCKED) RETURNING *`;
}
