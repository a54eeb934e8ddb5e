import { readFileSync } from 'node:fs';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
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
  // A page or a webhook that a test holds back must not time out meanwhile.
  FENLEI_CRAWL_TIMEOUT_MS: '3600000',
};

export const start = (environment, runsJobs = true) =>
  startApp(readConfig({ ...QUIET, ...environment }), { hasApi: true, runsJobs });

/** Holds something back until the test lets it go, or ends. */
export function gate() {
  let open: () => void;
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  onTestFinished(() => open());
  return { opened, open };
}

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
    /** Keeps a classifier's writes from committing, though not from being segmented, until `release`. */
    async holdWrites({ name }) {
      const { registry, writer } = running.app.services;
      const { opened, open } = gate();
      const held = writer.run(
        await registry.get(name, 'stored'),
        async () => {},
        () => opened,
      );
      return {
        untilWaiting: (count) => expect.poll(() => writer.queued - 1).toBe(count),
        release() {
          open();
          return held;
        },
      };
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
