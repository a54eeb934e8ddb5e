import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { withClient } from '../../src/cli/connect.ts';
import { runJob, settle } from '../../src/cli/jobs.ts';
import { apiAt, BASE } from '../support/api.ts';
import { start } from '../support/app.ts';
import { fenlei, launch } from '../support/processes.ts';
import { embeddedStore, newStore, onServer, scratchFolder, serverUrl } from '../support/store.ts';

/** Opens the store, with no worker, for as long as `use` takes. */
async function inspect(store, use) {
  const app = await start(store, false);
  const sql = async (text) => (await app.services.database.pool.query(text)).rows;
  return use({ ...apiAt(() => app.url), sql }).finally(() => app.stop());
}

/** A store with a settle due, and jobs as `[kind, state, input]` that nobody is working on. */
async function abandoned(jobs = []) {
  const store = await newStore();
  const name = await inspect(store, async (api) => {
    const news = await api.create(BASE);
    for (const [kind, state, input = {}] of jobs) {
      await api.sql(`INSERT INTO "Job" ("classifierId", kind, state, input, "heartbeatAt")
        SELECT id, '${kind}', '${state}', '${JSON.stringify(input)}', now() - interval '1 hour' FROM "Classifier"`);
    }
    return news.name;
  });
  return { store, name };
}

const jobsIn = (store) =>
  inspect(store, async ({ sql }) =>
    (await sql('SELECT kind, state, attempt FROM "Job" ORDER BY id')).map((job) => Object.values(job).join(' ')),
  );

/** Runs `use` as a command would, in this process. */
async function asCommand(store, use) {
  const before = process.env;
  process.env = { ...before, ...store };
  await withClient({ data: store.FENLEI_DATA }, use).finally(() => {
    process.env = before;
  });
}

test('commands started together take turns, and those that read run no job, even with a settle due', async () => {
  const { store } = await abandoned([['CRAWL', 'QUEUED']]);
  const commands = [['list'], ['check'], ['backup', join(scratchFolder(), 'backup.gz')]];
  const results = await Promise.all(commands.map((args) => fenlei(args, { ...store, FENLEI_SETTLE_PAUSE_MS: '0' })));
  for (const { status, stderr } of results) expect([status, stderr.replace(/^Waiting.*\n/, '')]).toEqual([0, '']);
  expect(await jobsIn(store)).toEqual(['CRAWL QUEUED 0']);
});

test('with no worker, a command takes over a queued settle, and passes the jobs of a dead worker by', async () => {
  const { store, name } = await abandoned([
    ['SETTLE', 'RUNNING'],
    ['SETTLE', 'QUEUED'],
    ['EVALUATE', 'RUNNING'],
    ['EVALUATE', 'QUEUED'],
    ['TUNE', 'RUNNING'],
  ]);
  await asCommand(store, async (client) => {
    await settle(client, name);
    expect(await client.classifier(name, 'settledRevision')).toEqual({ settledRevision: 1 });
    const mutation = 'mutation ($name: String!) { job: evaluate(classifier: $name, folds: 2) { id } }';
    await runJob(client, { title: 'Evaluating', mutation, variables: { name } });
  });
  expect(await jobsIn(store)).toEqual([
    'SETTLE QUEUED 0',
    'SETTLE SUCCEEDED 1',
    'EVALUATE QUEUED 0',
    'EVALUATE QUEUED 0',
    'TUNE RUNNING 0',
    'EVALUATE SUCCEEDED 1',
  ]);
});

test("a command's change to the dictionary comes after those that were waiting", async () => {
  const earlier = { addWords: ['蓝焰侠', '红焰侠'], removeWords: [], addStopWords: [], removeStopWords: [] };
  const { store, name } = await abandoned([['DICTIONARY', 'RUNNING', earlier]]);
  await asCommand(store, async (client) => {
    const mutation =
      'mutation ($name: String!) { job: updateDictionary(classifier: $name, change: {removeWords: ["红焰侠"]}) { id } }';
    await runJob(client, { title: 'Recounting', mutation, variables: { name } });
    expect(await client.classifier(name, 'dictionary { words }')).toEqual({ dictionary: { words: ['蓝焰侠'] } });
  });
});

test('Ctrl-C cancels the job that a command waits for, and the status is 130', async () => {
  const { store, name } = await abandoned();
  const site = createServer();
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => site.close().closeAllConnections());
  const crawling = fenlei(['crawl', name, `http://127.0.0.1:${site.address().port}/`], {
    ...store,
    FENLEI_CRAWL_ALLOW: '127.0.0.1',
  });
  await once(site, 'request');
  crawling.child.kill('SIGINT');
  expect(await crawling).toMatchObject({ status: 130, stderr: expect.stringContaining('Crawling was cancelled') });
  expect(await jobsIn(store)).toEqual(['CRAWL CANCELLED 1']);
});

test('a server waits for a command to finish with its directory, but not for another server', async () => {
  const store = embeddedStore();
  const holder = await start(store, false);
  const serving = fenlei(['serve', '--port', '0'], store);
  onTestFinished(() => void serving.child.kill('SIGKILL'));
  expect(String(await once(serving.child.stderr, 'data'))).toContain('Waiting for another command');
  await Promise.all([once(serving.child.stdout, 'data'), holder.stop()]);
  expect(await fenlei(['serve', '--port', '0'], store)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('serves it at'),
  });
});

test('a server is not ready until its sample is', async () => {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const serving = fenlei(['serve', '--sample', '--port', String(port)], await newStore());
  onTestFinished(() => void serving.child.kill('SIGKILL'));
  const api = apiAt(() => `http://127.0.0.1:${port}`);
  await expect.poll(async () => (await fetch(`${api.address()}/readyz`)).status, { timeout: 60_000 }).toBe(200);
  const { revision, settledRevision } = await api.classifier('sample').read('revision settledRevision');
  expect([revision > 1, settledRevision]).toEqual([true, revision]);
});

test("without nodejieba's binding a server is not ready, and a write says what to do", async () => {
  const hook = join(scratchFolder(), 'no-binding.cjs');
  writeFileSync(
    hook,
    `const { dlopen } = process;
    process.dlopen = (module, path, ...rest) => dlopen(module, path.replace('nodejieba.node', 'absent.node'), ...rest);`,
  );
  const server = await launch(['serve'], { ...(await newStore()), NODE_OPTIONS: `--require ${JSON.stringify(hook)}` });
  const ready = await fetch(`${server.url}/readyz`);
  expect([ready.status, await ready.json()]).toEqual([503, { status: 'no nodejieba' }]);
  await expect(server.create(BASE)).rejects.toMatchObject({
    code: 'UNAVAILABLE',
    message: expect.stringContaining('allowing install scripts'),
  });
});

test.runIf(serverUrl)('a command that only reads does not set up a Postgres server; one that writes does', async () => {
  const store = await newStore();
  expect(await fenlei(['list'], store)).toMatchObject({ status: 1, stderr: expect.stringContaining('not set up') });
  const tables = "SELECT FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema')";
  expect((await onServer(tables, store.DATABASE_URL)).rowCount).toBe(0);
  expect((await fenlei(['import', 'news', 'sample/reports.jsonl'], store)).status).toBe(0);
  expect((await fenlei(['evaluate', 'news', '--method', 'bayes'], store)).status).toBe(0);
});
