import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { crawlDue } from '../../src/service/jobs/crawl-schedules.ts';
import { answer, article, index, redirect, serve } from '../ingest/crawl/site.ts';
import { BASE } from '../support/api.ts';
import { useApp } from '../support/app.ts';
import { tracesOf } from '../support/traces.ts';

const api = useApp({ FENLEI_CRAWL_ALLOW: '127.0.0.1', FENLEI_CRAWL_DELAY_MS: '0' });
const REPORT = '... on CrawlReport { fetched stored duplicates unchanged forgotten failures { reason } }';
const YEARLY = '0 0 1 1 *';

const start = (news, input) =>
  news.mutate('$input: CrawlInput!', 'crawl(classifier: $name, input: $input) { id }', { input });
const crawl = (news, input) => api.finish(start(news, input), REPORT);
const schedulesOf = async (news) =>
  (await news.read('schedules { id repeat paused nextAt crawl { urls } lastJob { id state } }')).schedules;
const storedOf = async (news) =>
  (await news.read('documents(filter: { site: "127.0.0.1" }) { nodes { key url } }')).documents.nodes;

/** A page that answers conditional requests. */
const tagged = (body) => (response) => {
  const etag = `"${hash('sha1', body)}"`;
  if (response.req.headers['if-none-match'] === etag) answer(304)(response);
  else answer(200, { etag, 'content-type': 'text/html' }, body)(response);
};

test('a later run asks only whether its indexes have changed, and for what it has not read', async () => {
  const routes = {
    '/': tagged(index('/local', '/a', '/reprint', '/moved', '/late')),
    '/local': tagged(index('/b')),
    '/a': article('青川县'),
    '/reprint': article('青川县'),
    '/moved': redirect('/c'),
    '/b': article('北川县'),
    '/c': article('汶川县'),
    '/d': article('芦山县'),
    '/late': answer(500),
  };
  const site = await serve(routes);
  const news = await api.create(BASE);
  async function run() {
    site.requests.length = 0;
    return { ...(await crawl(news, { urls: [site.url()], repeat: YEARLY })), requests: site.requests.toSorted() };
  }
  expect(await run()).toMatchObject({ stored: 3, duplicates: 1, unchanged: 0 });
  expect(await run()).toMatchObject({ fetched: 0, unchanged: 2, requests: ['/', '/late', '/local'] });
  Object.assign(routes, { '/local': tagged(index('/b', '/d')), '/late': article('九寨沟') });
  expect(await run()).toMatchObject({
    stored: 2,
    unchanged: 1,
    failures: [],
    requests: ['/', '/d', '/late', '/local'],
  });
  expect(await run()).toMatchObject({ unchanged: 2, requests: ['/', '/local'] });
  expect(await schedulesOf(news)).toMatchObject([{ repeat: YEARLY, nextAt: expect.stringMatching(/-12-31T16:00:00/) }]);
});

test('a forgotten address is not stored again, nor the reprint that was passed over, unless that is asked for', async () => {
  const site = await serve({
    '/': tagged(index('/zyzzyva', '/copy')),
    '/zyzzyva': article('鼹鼠村'),
    '/copy': article('鼹鼠村'),
  });
  const news = await api.create(BASE);
  const once = { urls: [site.url('/zyzzyva')] };
  const repeating = { urls: [site.url()], repeat: YEARLY };
  await crawl(news, once);
  await crawl(news, repeating);
  await news.forget(undefined, { site: '127.0.0.1' });
  expect(await crawl(news, once)).toMatchObject({ stored: 0, forgotten: 1 });
  site.requests.length = 0;
  expect(await crawl(news, repeating)).toMatchObject({ stored: 0, forgotten: 1, duplicates: 1 });
  expect(site.requests).toEqual(['/']);
  expect((await tracesOf(api, ['zyzzyva'])).filter((table) => /CrawledPage|Forgotten|Schedule/.test(table))).toEqual(
    [],
  );

  await expect(start(news, { ...repeating, includeForgotten: true })).rejects.toThrow('cannot store forgotten');
  expect(await crawl(news, { ...once, includeForgotten: true })).toMatchObject({ stored: 1 });
});

test('a schedule runs by itself, also after a restart, until it is paused or deleted', async () => {
  const routes = { '/': index('/a'), '/a': article('青川县'), '/b': article('北川县') };
  const site = await serve(routes);
  const news = await api.create(BASE);
  await crawl(news, { urls: [site.url()], repeat: '* * * * * *' });
  await api.restart();
  routes['/'] = index('/a', '/b');
  await expect.poll(() => storedOf(news), { timeout: 30_000 }).toHaveLength(2);

  const [{ id }] = await schedulesOf(news);
  expect(await api.ask(`mutation { updateSchedule(id: "${id}", paused: true) { nextAt } }`)).toEqual({ nextAt: null });
  expect(await api.ask(`{ node(id: "${id}") { ... on Schedule { paused } } }`)).toEqual({ paused: true });
  // Once the restart has ended, no run that was claimed before the pause is still to be queued.
  await api.restart();
  const runs = async () => (await news.read('jobs(kind: CRAWL, first: 1) { id state }')).jobs;
  await expect.poll(runs).toMatchObject([{ state: 'SUCCEEDED' }]);
  const paused = await runs();
  await api.sql(`UPDATE "Schedule" SET "dueAt" = '2000-01-01' WHERE repeat = '* * * * * *'`);
  await crawlDue(api.app.services);
  expect(await runs()).toEqual(paused);

  expect(await api.ask(`mutation { deleteSchedule(id: "${id}") }`)).toBe(true);
  expect(await schedulesOf(news)).toEqual([]);
  await expect(api.ask(`mutation { updateSchedule(id: "${id}") { id } }`)).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test.each(['', '5', 'every day', '61 * * * *', '0 0 31 2 *', '*/0 * * * *', '@never'])(
  '"%s" is refused as a schedule',
  async (repeat) => {
    const news = await api.create(BASE);
    await expect(start(news, { urls: ['http://127.0.0.1/'], repeat })).rejects.toMatchObject({
      inputPath: ['input', 'repeat'],
    });
    expect(await news.read('schedules { id } jobs { id }')).toEqual({ schedules: [], jobs: [] });
  },
);

test.each([undefined, ['地震']])(
  'a crawl with the labels %s is one change, however many its batches',
  async (labels) => {
    const news = await api.create(BASE);
    const afterFirstBatch = async (response) => {
      await expect.poll(() => storedOf(news)).toHaveLength(1);
      answer(200, { 'content-type': 'text/html' }, article('北川县'))(response);
    };
    const site = await serve({ '/': index('/a', '/b'), '/a': article('青川县'), '/b': afterFirstBatch });
    await crawl(news, { urls: [site.url()], labels });
    const { history } = await news.read('history { id added }');
    expect(history).toMatchObject([{ added: 2 }, { added: BASE.length }]);
    await news.mutate('', `undo(classifier: $name, change: "${history[0].id}") { id }`);
    expect(await storedOf(news)).toEqual([]);
  },
);
