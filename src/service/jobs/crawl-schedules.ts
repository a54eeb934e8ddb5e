import { isDeepStrictEqual } from 'node:util';
import cronParser from 'cron-parser';
import { type InputPath, messageOf, UserError } from '../../engine/errors.ts';
import { checkName, refuse } from '../../ingest/document-rules.ts';
import {
  changeSchedule,
  claimDueSchedules,
  findSchedule,
  insertSchedule,
  listSchedules,
  type Schedule,
} from '../../store/schedules.ts';
import { underLock } from '../live/fit-missing.ts';
import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';
import { checkCrawl, enqueueCrawl } from './crawl.ts';
import type { CrawlRequest } from './crawl-records.ts';
import type { Job } from './jobs.ts';

export { findSchedule, listSchedules, removeSchedule, type Schedule } from '../../store/schedules.ts';

const MAX_SCHEDULES = 1000;
const RETRY_MS = 30_000;
// The parser would fill in missing fields, and so read `5` as a day of the week.
const WHOLE_CRON = /^(@\w+|\S+(\s+\S+){4,5})$/;

export const requestOf = ({ input }: Schedule): CrawlRequest => input as unknown as CrawlRequest;

/** The next time that a cron expression names. */
export function nextTime(repeat: string, timeZone: string, path: InputPath = ['repeat']): Date {
  try {
    if (!WHOLE_CRON.test(checkName(repeat, path))) throw new Error('It needs five fields');
    return cronParser.parseExpression(repeat.trim(), { tz: timeZone }).next().toDate();
  } catch (error) {
    const message = `That is no cron expression, such as "*/10 * * * *" for every ten minutes. ${messageOf(error)}`;
    refuse(message.replace(/\.?$/, '.'), path, { reason: 'BAD_CRON' });
  }
}

/** Asking again for the same crawl gives its schedule the new times. */
function saveSchedule(
  services: Services,
  classifier: Classifier,
  request: CrawlRequest,
  repeat: string,
): Promise<Schedule | undefined> {
  const timing = { repeat, paused: false, dueAt: nextTime(repeat, services.config.timeZone, ['input', 'repeat']) };
  const input = JSON.parse(JSON.stringify(request, (_, value) => value ?? undefined));
  return underLock(services.database, classifier, async (session) => {
    const schedules = await listSchedules(session, classifier.id);
    const same = schedules.find((schedule) => isDeepStrictEqual(schedule.input, input));
    if (same) return changeSchedule(session, same.id, timing);
    if (schedules.length < MAX_SCHEDULES)
      return insertSchedule(session, { classifierId: classifier.id, input, ...timing });
    const message = `A classifier can have ${MAX_SCHEDULES} schedules. Give one several addresses.`;
    throw new UserError('LIMIT_EXCEEDED', message, ['input', 'repeat']);
  });
}

/** A run that is still unfinished stands for the next one. */
async function run(services: Services, schedule: Schedule): Promise<Job> {
  const { id, classifierId, jobId } = schedule;
  const job = await enqueueCrawl(services, classifierId, { ...requestOf(schedule), scheduleId: id }, jobId);
  await changeSchedule(services.database.session, id, { jobId: job.id });
  return job;
}

/** Crawls now and, with `repeat`, again at each of its times. */
export async function startCrawl(
  services: Services,
  name: string,
  { repeat, includeForgotten, ...input }: CrawlRequest & { repeat?: string | null },
): Promise<Job> {
  const classifier = await services.registry.get(name, 'stored');
  const request = await checkCrawl(services, classifier, input);
  if (typeof repeat !== 'string') return enqueueCrawl(services, classifier.id, { ...request, includeForgotten });
  if (includeForgotten)
    refuse('A crawl that repeats cannot store forgotten addresses. Crawl them once.', ['input', 'includeForgotten']);
  return run(services, (await saveSchedule(services, classifier, request, repeat)) ?? scheduleGone());
}

function scheduleGone(): never {
  throw new UserError('NOT_FOUND', 'There is no schedule with that id.', ['id'], { reason: 'NO_SCHEDULE' });
}

export async function updateSchedule(
  { config, database }: Pick<Services, 'config' | 'database'>,
  id: number,
  change: { paused?: boolean | null; repeat?: string | null },
): Promise<Schedule> {
  const schedule = (await findSchedule(database.session, id)) ?? scheduleGone();
  const repeat = change.repeat ?? schedule.repeat;
  const timing = { repeat, paused: change.paused ?? undefined, dueAt: nextTime(repeat, config.timeZone) };
  return (await changeSchedule(database.session, id, timing)) ?? scheduleGone();
}

/** However many of its times passed while no worker ran, a schedule runs once. */
export async function crawlDue(services: Services): Promise<void> {
  const { config, database, telemetry } = services;
  for (const schedule of await claimDueSchedules(database.session, new Date(), new Date(Date.now() + RETRY_MS))) {
    await run(services, schedule)
      .then(() => changeSchedule(database.session, schedule.id, { dueAt: nextTime(schedule.repeat, config.timeZone) }))
      .catch(telemetry.error);
  }
}
