import { readFileSync } from 'node:fs';
import pg from 'pg';
import { afterAll, beforeAll, vi } from 'vitest';
import { startApp } from '../../src/cli/app.ts';
import { readConfig } from '../../src/config.ts';
import { apiAt } from './api.ts';
import { newStore } from './store.ts';

// Nothing settles unless a test asks, so that what is tested is the live model.
const QUIET = {
  FENLEI_PORT: '0',
  FENLEI_LOG_LEVEL: 'error',
  FENLEI_SETTLE_PAUSE_MS: '3600000',
  FENLEI_SETTLE_WITHIN_MS: '3600000',
};

export const start = (environment, runsJobs = true) =>
  startApp(readConfig({ ...QUIET, ...environment }), { hasApi: true, runsJobs });

/** A server on a store of its own, for one test file. */
export function useApp(environment = {}) {
  let store: object;
  const running = {
    ...apiAt(() => running.app.url),
    app: undefined,
    sql: async (text) => (await running.app.services.database.pool.query(text)).rows,
    /** The SQL that `work` causes, less the background polling. */
    async statementsOf(work) {
      const query = vi.spyOn(pg.Client.prototype, 'query');
      await work();
      const sent = query.mock.calls.map(([statement]) => statement.text ?? statement);
      query.mockRestore();
      return sent.filter(
        (text) => !/fenlei_jobs|"quietMs"|min\("dueAt"|SKIP LOCKED|pg_wal_lsn|VACUUM|CHECKPOINT|TIME ZONE/.test(text),
      );
    },
    async restart(changes = {}) {
      await running.app.stop();
      running.app = await start({ ...store, ...environment, ...changes });
    },
  };
  beforeAll(async () => {
    store = await newStore();
    running.app = await start({ ...store, ...environment });
  });
  afterAll(() => running.app.stop());
  return running;
}

const readSample = (name) =>
  readFileSync(`sample/${name}.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const SAMPLE = readSample('reports');
export const REPORTS = SAMPLE.filter(({ labels }) => labels.length > 0);
export const OFF_TOPIC = SAMPLE.filter(({ labels }) => labels.length === 0);
export const UNLABELLED = readSample('unlabelled');
