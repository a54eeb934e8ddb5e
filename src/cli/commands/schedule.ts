import { UserError } from '../../engine/errors.ts';
import type { Client } from '../client.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { plural, printJson, printTable } from '../output.ts';
import { localTime } from '../times.ts';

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

async function mutate(
  name: string,
  id: string,
  options: StoreOptions,
  mutation: string,
  variables: object,
  done: string,
): Promise<void> {
  async function run(client: Client): Promise<unknown> {
    if (!(await schedulesOf(client, name)).some((schedule) => schedule.id === id))
      throw new UserError('NOT_FOUND', `"${name}" has no such schedule. "fenlei schedule list" shows their ids.`);
    return (await client.query<{ result: unknown }>(mutation, { id, ...variables })).result;
  }
  const result = await withClient(options, run, { writes: true });
  if (options.json) printJson(result);
  else console.log(done);
}

const UPDATE = `mutation ($id: ID!, $paused: Boolean, $repeat: String) {
  result: updateSchedule(id: $id, paused: $paused, repeat: $repeat) { ${FIELDS} } }`;

export const pause = (name: string, id: string, options: StoreOptions): Promise<void> =>
  mutate(name, id, options, UPDATE, { paused: true }, 'Paused.');

export const resume = (name: string, id: string, options: StoreOptions & { repeat?: string }): Promise<void> =>
  mutate(name, id, options, UPDATE, { paused: false, repeat: options.repeat }, 'Resumed.');

export const remove = (name: string, id: string, options: StoreOptions): Promise<void> =>
  mutate(name, id, options, 'mutation ($id: ID!) { result: deleteSchedule(id: $id) }', {}, 'Deleted.');
