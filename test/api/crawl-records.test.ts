import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { answer, article, index, redirect, serve } from '../ingest/crawl/site.ts';
import { BASE } from '../support/api.ts';
import { useApp } from '../support/app.ts';

const api = useApp({ FENLEI_CRAWL_ALLOW: '127.0.0.1', FENLEI_CRAWL_DELAY_MS: '0' });

const REPORT = '... on CrawlReport { fetched stored failures { url reason } }';
const PHONE = '13800138000';
const SECRET = { key: 'secret', text: `zyzzyva 地震 鼹鼠 ${PHONE}`, labels: ['地震'] };
const escaped = (text: string, encoding: string) =>
  iconv.encode(text, encoding).toString('hex').toUpperCase().replace(/../g, '%$&');
const SPELLINGS = [
  escaped('鼹鼠', 'utf-8'),
  escaped('鼹鼠', 'gbk'),
  encodeURIComponent(escaped('鼹鼠', 'utf-8')),
  'Zyzzyva',
  PHONE,
];

const crawl = (news, input) =>
  news.mutate('$input: CrawlInput!', 'crawl(classifier: $name, input: $input) { id }', {
    input: { labels: ['地震'], ...input },
  });
const cancel = ({ id }) => api.ask('mutation ($id: ID!) { cancelJob(id: $id) { id } }', { id });
const rowsOf = async ({ name }): Promise<string> =>
  JSON.stringify(
    await api.sql(`SELECT j.* FROM "Job" j JOIN "Classifier" c ON c.id = j."classifierId" WHERE name = '${name}'`),
  );
const tracesIn = async (news) => {
  const rows = (await rowsOf(news)).toLowerCase();
  return ['鼹鼠', ...SPELLINGS].filter((spelling) => rows.includes(spelling.toLowerCase()));
};

/** A route that answers once `release` is called. */
function gated(body: string) {
  let release = () => {};
  const opened = new Promise<void>((resolve) => {
    release = resolve;
  });
  return { release, route: (response) => opened.then(() => response.end(body)) };
}

test('a crawl tells its addresses and labels in every state, and keeps its report when cancelled', async () => {
  const site = await serve({ '/': index('/a', '/gone', '/slow'), '/a': article('青川'), '/slow': () => {} });
  const news = await api.create(BASE);
  const search = { urlTemplate: site.url('/s?q={query}'), queries: ['地震'] };
  const [running, queued] = [await crawl(news, { urls: [site.url()] }), await crawl(news, { search, labels: null })];
  const orders = () => news.read('jobs(kind: CRAWL) { crawl { urls searchTemplate labels } }');
  const jobs = [
    { crawl: { urls: [], searchTemplate: search.urlTemplate, labels: null } },
    { crawl: { urls: [site.url()], searchTemplate: null, labels: ['地震'] } },
  ];
  expect(await orders()).toEqual({ jobs });
  await expect.poll(() => rowsOf(news)).toMatch(/(?=.*"stored":1)(?=.*HTTP 404)/);
  expect((await api.job(running.id)).result).toBeNull();

  for (const job of [queued, running]) await cancel(job);
  expect(await orders()).toEqual({ jobs });
  expect(await api.job(running.id, REPORT)).toMatchObject({
    state: 'CANCELLED',
    result: { fetched: 2, stored: 1, failures: [{ url: site.url('/gone'), reason: 'HTTP 404.' }] },
  });
  expect((await api.job(queued.id, REPORT)).result).toEqual({ fetched: 0, stored: 0, failures: [] });
});

test('once settled, a finished crawl spells no forgotten word in any encoding, and keeps the rest', async () => {
  const site = await serve({
    '/鼹鼠': index('/out', '/missing/17.html', '/火灾', ...SPELLINGS.map((word) => `/s?q=${word}&page=2`)),
    '/out': redirect(`http://localhost/${SPELLINGS[0]}`),
  });
  const news = await api.create([...BASE, SECRET]);
  const job = await crawl(news, { urls: [site.url('/鼹鼠')] });
  await api.finish(job);
  await news.train();
  expect(await tracesIn(news)).toEqual(['鼹鼠', ...SPELLINGS]);

  await news.forget(['secret']);
  await news.train();
  expect(await tracesIn(news)).toEqual([]);
  const { failures } = (await api.job(job.id, REPORT)).result;
  expect(failures.map(({ url }) => decodeURI(url)).sort()).toEqual(
    ['/missing/17.html', '/out', ...SPELLINGS.map(() => '/s?q=…&page=2'), '/火灾'].map(site.url),
  );
  expect(failures).toContainEqual({ url: site.url('/out'), reason: expect.stringContaining('http://localhost/…, on') });
});

test('a running crawl does not write forgotten words back, and still fetches all it had found', async () => {
  const [first, last] = [gated(article('平武')), gated(article('北川'))];
  const site = await serve({
    '/': index('/read/鼹鼠', '/first', '/last/鼹鼠', ...SPELLINGS.map((word) => `/s?q=${word}`)),
    '/read/鼹鼠': answer(200, {}, article('青川')),
    '/first': first.route,
    '/last/鼹鼠': last.route,
  });
  const news = await api.create([...BASE, SECRET]);
  const job = await crawl(news, { urls: [site.url()] });
  await expect.poll(() => rowsOf(news)).toMatch(/(?=.*"stored":1)(.*?HTTP 404){10}/);

  await news.forget(['secret']);
  await news.train();
  expect(await tracesIn(news)).toEqual([]);
  first.release();
  await expect.poll(() => rowsOf(news)).toContain('"stored":2');
  expect(await tracesIn(news)).toEqual([]);
  last.release();
  expect(await api.finish(job, REPORT)).toMatchObject({ stored: 3 });
  expect(await tracesIn(news)).toEqual([]);
});
