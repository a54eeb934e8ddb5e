import { UserError } from '../../engine/errors.ts';
import type { Client } from '../client.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { plural, printJson, printTable } from '../output.ts';
import { localTime } from '../times.ts';
import { mutate } from './mutate.ts';

interface Schedule {
  id: string;
  repeat: string;
  paused: boolean;
  nextAt: string | null;
  crawl: { urls: string[]; searchTemplate: string | null };
  lastJob: { state: string; error: string | null; result: { stored: number; failures: unknown[] } | null } | null;
}

const FIELDS = `id repeat paused nextAt crawl { urls searchTemplate labels }
  lastJob { state error result { ... on CrawlReport { stored failures { url reason } } } }`;

const schedulesOf = async (client: Client, name: string): Promise<Schedule[]> =>
  (await client.classifier<{ schedules: Schedule[] }>(name, `schedules { ${FIELDS} }`)).schedules;

function lastRunOf({ lastJob }: Schedule): string | undefined {
  if (lastJob?.state !== 'SUCCEEDED' || !lastJob.result) return lastJob?.error ?? lastJob?.state.toLowerCase();
  return `${lastJob.result.stored} stored, ${plural(lastJob.result.failures.length, 'failure')}`;
}

export async function list(name: string, options: StoreOptions): Promise<void> {
  const [schedules, { timeZone }] = await withClient(options, (client) =>
    Promise.all([schedulesOf(client, name), client.limits()]),
  );
  if (options.json) return printJson(schedules);
  if (schedules.length === 0) return console.log('No crawl repeats. See "fenlei crawl --repeat".');
  printTable(
    ['id', 'repeat', 'next run', 'last run', 'from'],
    schedules.map((schedule) => [
      schedule.id,
      schedule.repeat,
      schedule.nextAt ? localTime(schedule.nextAt, timeZone) : 'paused',
      lastRunOf(schedule),
      schedule.crawl.urls.concat(schedule.crawl.searchTemplate ?? []).join(' '),
    ]),
  );
}

async function scheduleWithId(client: Client, name: string, id: string): Promise<Schedule> {
  const schedule = (await schedulesOf(client, name)).find((own) => own.id === id);
  if (schedule) return schedule;
  throw new UserError('NOT_FOUND', `"${name}" has no such schedule. "fenlei schedule list" shows their ids.`);
}

const UPDATE = `mutation ($id: ID!, $paused: Boolean, $repeat: String) {
  result: updateSchedule(id: $id, paused: $paused, repeat: $repeat) { ${FIELDS} } }`;
const DELETE = 'mutation ($id: ID!) { result: deleteSchedule(id: $id) }';

export const pause = (name: string, id: string, options: StoreOptions): Promise<void> =>
  mutate((client) => scheduleWithId(client, name, id), options, UPDATE, { paused: true }, 'Paused.');

export function resume(name: string, id: string, options: StoreOptions & { repeat?: string }): Promise<void> {
  const change = { paused: false, repeat: options.repeat };
  return mutate((client) => scheduleWithId(client, name, id), options, UPDATE, change, 'Resumed.');
}

export const remove = (name: string, id: string, options: StoreOptions): Promise<void> =>
  mutate((client) => scheduleWithId(client, name, id), options, DELETE, {}, 'Deleted.');
