import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BASE, METHODS } from '../support/api.ts';
import { REPORTS, SAMPLE, useApp } from '../support/app.ts';

const api = useApp({ FENLEI_CRAWL_ALLOW: '127.0.0.1', FENLEI_CRAWL_DELAY_MS: '0' });

const EVALUATION = `... on Evaluation { revision folds documentCount methods { method accuracy coverage acceptedAccuracy macroF1 microF1
  calibrationError categories { category precision recall f1 support } confusion { expected predicted count }
  thresholds { minConfidence precision coverage } mistakes { document { key } expected predicted } } }`;

describe('evaluating', () => {
  test('scores the held-out documents as worked out by hand', async () => {
    const heldOut = [
      { text: '地震 余震', labels: ['地震'] },
      { text: '火灾 消防', labels: ['火灾'] },
      { key: 'wrong', text: '地震 震源', labels: ['火灾'] },
      { key: 'unknown', text: '芭蕾', labels: ['火灾'] },
    ];
    const news = await api.create([...BASE, ...heldOut.map((own) => ({ ...own, heldOut: true }))]);
    const { methods, ...evaluation } = await api.finish(
      news.mutate('', 'evaluate(classifier: $name, methods: [LINEAR]) { id }'),
      EVALUATION,
    );
    expect(evaluation).toEqual({ revision: 1, folds: null, documentCount: 4 });
    expect(methods[0]).toMatchObject({
      accuracy: 2 / 4,
      coverage: 3 / 4,
      acceptedAccuracy: 2 / 3,
      microF1: 4 / 7,
      macroF1: (2 / 3 + 1 / 2) / 2,
      categories: [
        { category: '地震', precision: 1 / 2, recall: 1, support: 1 },
        { category: '火灾', precision: 1, recall: 1 / 3, support: 3 },
      ],
      confusion: [
        { expected: '地震', predicted: '地震', count: 1 },
        { expected: '火灾', predicted: '地震', count: 1 },
        { expected: '火灾', predicted: '火灾', count: 1 },
        { expected: '火灾', predicted: null, count: 1 },
      ],
      mistakes: [
        { document: { key: 'wrong' }, expected: ['火灾'], predicted: ['地震'] },
        { document: { key: 'unknown' }, expected: ['火灾'], predicted: [] },
      ],
    });
    expect(methods[0].thresholds[0]).toEqual({ minConfidence: 0, precision: 2 / 3, coverage: 3 / 4 });
  });

  test('cross-validation scores every method on each document once', async () => {
    const { folds, documentCount, methods } = await api.finish(
      (await api.create(SAMPLE)).mutate('', 'evaluate(classifier: $name) { id }'),
      EVALUATION,
    );
    expect([folds, documentCount, methods.map(({ method }) => method)]).toEqual([5, SAMPLE.length, METHODS]);
    for (const { accuracy } of methods) expect(accuracy).toBeGreaterThan(0.6);
  });

  test('nothing leaks into a fold: labels that have no bearing on the text score as chance', async () => {
    const news = await api.create(REPORTS.map(({ text }) => ({ text, labels: [text.length % 2 ? '单' : '双'] })));
    const { methods } = await api.finish(news.mutate('', 'evaluate(classifier: $name) { id }'), EVALUATION);
    for (const { accuracy } of methods) expect(accuracy).toBeLessThan(0.65);
  });
});

test('tuning gives a curve, and applies its best value only when asked', async () => {
  const news = await api.create(REPORTS);
  const tune = (options) =>
    api.finish(
      news.mutate('', `tune(classifier: $name, ${options}) { id }`),
      '... on Tuning { best points { value accuracy featureCount } }',
    );
  const { best, points } = await tune('setting: FEATURE_LIMIT, values: [200, 1]');
  expect([best, ...points.map(({ value }) => value)]).toEqual([200, 1, 200]);
  expect(points[0].featureCount).toBeLessThanOrEqual(6);
  expect((await news.read('settings { featureLimit }')).settings.featureLimit).toBeNull();
  const theta = await tune('setting: THETA, apply: true');
  expect((await news.read('settings { theta }')).settings.theta).toBe(theta.best);
  await expect(tune('setting: FEATURE_LIMIT, values: [1, 2.5]')).rejects.toMatchObject({
    code: 'BAD_USER_INPUT',
    inputPath: ['values', 1],
  });
});

describe('crawling', () => {
  const fires = REPORTS.filter(({ labels }) => labels[0] === '火灾').slice(0, 12);
  const requested = [];
  let gate = Promise.resolve();
  const site = createServer(async ({ url }, response) => {
    requested.push(url);
    const at = /^\/(\d+)$/.exec(url)?.[1];
    if (at >= 6) await gate;
    const links = fires.map(({ title }, place) => `<li><a href="/${place}">${title}</a></li>`).join('');
    const body = at ? `<title>${fires[at].title}</title><p>${fires[at].text}</p>` : `<ul>${links}</ul>`;
    response.writeHead(url === '/robots.txt' ? 404 : 200, { 'content-type': 'text/html' }).end(body);
  });
  beforeAll(() => once(site.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => site.close());

  const REPORT = '... on CrawlReport { stored queries failures { url } }';
  const root = () => `http://127.0.0.1:${site.address().port}/`;
  const crawl = (news, input) =>
    news.mutate('$input: CrawlInput!', 'crawl(classifier: $name, input: $input) { id }', {
      input: { urls: [root()], ...input },
    });
  const holdBack = () => {
    let release;
    gate = new Promise((resolve) => {
      release = resolve;
    });
    return release;
  };

  test('with labels it learns, and a second crawl stores nothing again', async () => {
    const news = await api.create();
    expect(await api.finish(crawl(news, { labels: ['火灾'] }), REPORT)).toEqual({
      stored: 12,
      queries: [],
      failures: [],
    });
    expect((await api.finish(crawl(news, { labels: ['别的'] }), REPORT)).stored).toBe(0);
    expect(await news.read('categories { name documentCount }')).toEqual({
      categories: [{ name: '火灾', documentCount: 12 }],
    });
  });

  test('without labels it classifies and stores, and its expanded queries go when their documents do', async () => {
    const news = await api.create(BASE);
    const job = await crawl(news, {
      urls: [],
      search: { urlTemplate: `${root()}search?q={query}`, queries: ['火灾'] },
    });
    expect((await api.finish(job, REPORT)).queries.length).toBeGreaterThan(1);
    const { documents } = await news.read(
      'documents(filter: {site: "127.0.0.1", role: UNLABELLED}) { nodes { prediction { confidence } } }',
    );
    expect(documents.nodes.filter(({ prediction }) => prediction)).toHaveLength(12);
    await news.forget(undefined, { site: '127.0.0.1' });
    await news.forget(BASE.map(({ key }) => key));
    await news.train();
    expect((await api.job(job.id, REPORT)).result.queries).toEqual(['火灾']);
  });

  test('without labels, its queries are not words that every training document has, however few those are', async () => {
    const everyday = ['消防', '起火', '大火', '扑灭', '人员', '现场', '发生', '火势', '明火'];
    const news = await api.create(BASE.map(({ text, labels }) => ({ text: [text, ...everyday].join('，'), labels })));
    const search = { urlTemplate: `${root()}search?q={query}`, queries: ['火灾'] };
    const { queries } = await api.finish(crawl(news, { urls: [], search }), REPORT);
    expect(queries.length).toBeGreaterThan(1);
    expect(queries.filter((query) => everyday.includes(query))).toEqual([]);
  });

  test('it resumes after a restart', async () => {
    const release = holdBack();
    const news = await api.create();
    const job = await crawl(news, { labels: ['火灾'] });
    await expect.poll(() => news.read('documentCount')).toEqual({ documentCount: 6 });
    requested.length = 0;
    await api.restart();
    release();
    expect((await api.finish(job, REPORT)).stored).toBe(12);
    expect(requested.filter((url) => /^\/[0-5]?$/.test(url))).toEqual([]);
  });

  test('a running job and a queued one can be cancelled, and the next then runs', async () => {
    const release = holdBack();
    const news = await api.create();
    const [running, queued, next] = [
      await crawl(news, { labels: ['甲'] }),
      await crawl(news, { labels: ['乙'] }),
      await crawl(news, { labels: ['丙'], maxDepth: 0 }),
    ];
    await expect.poll(async () => (await api.job(running.id)).progress).toBeGreaterThan(0);
    for (const { id } of [queued, running]) {
      expect(await api.ask('mutation ($id: ID!) { cancelJob(id: $id) { state } }', { id })).toEqual({
        state: 'CANCELLED',
      });
    }
    await api.finish(next);
    release();
    expect((await api.job(running.id)).state).toBe('CANCELLED');
    expect(await news.read('category(name: "乙") { name }')).toEqual({ category: null });
  });

  test('unless the operator allows it, loopback is refused before any request', async () => {
    await api.restart({ FENLEI_CRAWL_ALLOW: '' });
    requested.length = 0;
    await expect(crawl(await api.create(BASE))).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
      inputPath: ['input', 'urls', 0],
    });
    expect(requested).toEqual([]);
  });
});
