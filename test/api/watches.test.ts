import { gunzipSync } from 'node:zlib';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'undici';
import { describe, expect, onTestFinished, test } from 'vitest';
import { answer, article, index, redirect, serve } from '../ingest/crawl/site.ts';
import { apiAt, BASE } from '../support/api.ts';
import { gate, REPORTS, start, useApp } from '../support/app.ts';
import { receive, SECRET, watchAt, watchOn } from '../support/receiver.ts';
import { newStore } from '../support/store.ts';
import { bulletin, CRASH } from '../support/stories.ts';
import { tracesOf } from '../support/traces.ts';

const api = useApp({ FENLEI_CRAWL_ALLOW: '127.0.0.1', FENLEI_CRAWL_DELAY_MS: '0' });
const SURE = { minConfidence: 0, minRelevance: 0 };
const EVERY = { newStoriesOnly: false };

const soon = (read) => expect.poll(read, { timeout: 30_000 });
const store = (news, texts) =>
  news.classify(
    Object.entries(texts).map(([key, text]) => ({ key, text })),
    'store: true',
  );

describe('matching', () => {
  test('takes the accepted documents of its categories and confidence that come after it, once each', async () => {
    const news = await api.create(BASE, SURE);
    await store(news, { earlier: '余震 震源' });
    const quakes = await watchOn(api, news, { categories: ['地震'], ...EVERY });
    const [weak, strong] = await news.classify(['倒塌 震级', '火灾 消防 浓烟']);
    expect(weak.confidence).toBeLessThan(strong.confidence);
    const sure = await watchOn(api, news, { name: 'sure', minConfidence: strong.confidence, ...EVERY });
    const texts = { quake: '倒塌 震级', fire: '火灾 消防 浓烟', rejected: 'zzz' };
    await store(news, texts);
    expect(await sure.keys()).toEqual(['fire']);
    await store(news, texts);
    await news.learn([{ text: '地震 海啸', labels: ['地震'] }]);
    await news.train();
    expect(await quakes.keys()).toEqual(['quake']);
  });

  test('follows a category through merges and down the hierarchy', async () => {
    const news = await api.create([], SURE);
    await news.learn([...BASE, { text: '台风 登陆', labels: ['天气-台风'] }], '-');
    const watch = await watchOn(api, news, { categories: ['天气', '火灾'], ...EVERY });
    await news.mutate('', 'mergeCategories(classifier: $name, from: ["火灾"], into: "地震") { id }');
    await news.train();
    await store(news, { storm: '台风', fire: '浓烟' });
    expect(await watch.read()).toMatchObject({
      categories: [{ name: '地震' }, { name: '天气' }],
      deliveries: [{ category: { name: '地震' } }, { category: { name: '台风' } }],
    });
  });

  test('gives one delivery a story, also when a later settle accepts it', async () => {
    const news = await api.create(REPORTS);
    const watch = await watchOn(api, news);
    const strict = { minConfidence: 1, minRelevance: 1 };
    await news.configure(strict);
    await news.classify(CRASH.slice(0, 3), 'store: true');
    expect(await watch.keys()).toEqual([]);
    await news.configure(SURE);
    await news.train();
    expect(await watch.keys()).toEqual(['crash1']);
    await news.forget(['crash1']);
    await news.classify([CRASH[3], { key: 'quake', text: bulletin('7月10日', '四川雅安') }], 'store: true');
    expect(await watch.keys()).toEqual([null, 'quake']);
  });
});

describe('a webhook', () => {
  test('is signed, and retried under one id until it is taken', async () => {
    const failureSeen = gate();
    const hook = await receive((response) =>
      hook.messages.length < 3 ? answer(503)(response) : failureSeen.opened.then(() => answer(204)(response)),
    );
    const news = await api.create(BASE, SURE);
    const watch = await watchOn(api, news, hook.webhook);
    await news.classify([{ key: 'a', title: '快讯', text: '余震', metadata: { 区: '岳麓' } }], 'store: true');
    await soon(watch.read).toMatchObject({ waiting: 1, deliveries: [{ error: 'HTTP 503.', deliveredAt: null }] });
    failureSeen.open();
    await soon(watch.read).toMatchObject({ waiting: 0, deliveries: [{ error: null, attempts: 3 }] });
    const [{ id, confidence }] = (await watch.read()).deliveries;
    expect(hook.messages.map((message) => message.id)).toEqual([id, id, id]);
    expect(hook.messages[2]).toMatchObject({
      type: 'watch.matched',
      data: {
        classifier: news.name,
        watch: 'desk',
        category: '地震',
        confidence,
        document: { title: '快讯', text: '余震', metadata: { 区: '岳麓' } },
      },
    });
    const { document } = await news.read('document(key: "a") { story { id } }');
    expect(hook.messages[2].data.story).toBe(document.story.id);
    expect((await news.read('jobs { kind }')).jobs).toEqual([]);
  });

  test('that hangs holds up no other, and one refused document no later one', async () => {
    const silent = await receive(() => {});
    const picky = await receive((response, { data }) => answer(data.document.key === 'a' ? 413 : 200)(response));
    const news = await api.create(BASE, SURE);
    const watches = [
      await watchOn(api, news, silent.webhook),
      await watchOn(api, news, { name: 'picky', ...picky.webhook, ...EVERY }),
    ];
    await store(news, { a: '余震' });
    await soon(() => silent.messages.length * picky.messages.length).toBeGreaterThan(0);
    await store(news, { b: '浓烟' });
    await soon(picky.keys).toContain('b');
    expect((await watches[0].read()).deliveries.at(-1).attempts).toBe(0);
    for (const watch of watches) expect(await watch.delete()).toBe(true);
  });

  test('follows no redirect, and pauses at 410 until it is given another address', async () => {
    const hook = await receive();
    const old = await serve({ '/moved': redirect(hook.webhook.webhookUrl), '/gone': answer(410) });
    const news = await api.create(BASE, SURE);
    const watch = await watchOn(api, news, { webhookUrl: old.url('/moved'), secret: SECRET });
    await store(news, { a: '余震' });
    await soon(watch.read).toMatchObject({ deliveries: [{ error: 'HTTP 302.' }] });
    await watch.update(`webhookUrl: "${old.url('/gone')}"`);
    await soon(watch.read).toMatchObject({ paused: true, waiting: 1 });
    expect(hook.requests).toEqual([]);
    await watch.update(`paused: false, webhookUrl: "${hook.webhook.webhookUrl}"`);
    await soon(hook.keys).toEqual(['a']);
  });

  test('is not sent to a name that has a private address', async () => {
    const hook = await receive();
    const news = await api.create(BASE, SURE);
    const watch = await watchOn(api, news, { webhookUrl: `http://localhost:${hook.port}/hook`, secret: SECRET });
    await store(news, { a: '余震' });
    await soon(watch.read).toMatchObject({ deliveries: [{ error: expect.stringContaining('not a public address') }] });
    expect(hook.connections()).toBe(0);
    await watch.delete();
  });

  test('never gets a document that was forgotten first', async () => {
    const hook = await receive();
    const news = await api.create(BASE, SURE);
    const watch = await watchOn(api, news, hook.webhook);
    await watch.update('paused: true');
    await store(news, { zyzzyva: '余震 鼹鼠', b: '浓烟' });
    await news.forget(['zyzzyva']);
    await watch.update('paused: false');
    await soon(watch.read).toMatchObject({
      waiting: 0,
      deliveries: [{ attempts: 1 }, { document: null, category: null, confidence: null, attempts: 0 }],
    });
    expect(hook.keys()).toEqual(['b']);
    await news.train();
    expect(await tracesOf(api, ['zyzzyva', '鼹鼠'])).toEqual([]);
  });
});

test.each([
  [{ name: ' ' }, ['name']],
  [{ name: 'taken' }, ['name']],
  [{ categories: [] }, ['categories']],
  [{ categories: ['地震', '台风'] }, ['categories', 1]],
  [{ minConfidence: 90 }, ['minConfidence']],
  [{ secret: SECRET }, ['webhookUrl']],
  [{ webhookUrl: 'http://127.0.0.1/' }, ['secret']],
  [{ webhookUrl: 'http://127.0.0.1/', secret: 'password' }, ['secret']],
  [{ webhookUrl: 'ftp://127.0.0.1/', secret: SECRET }, ['webhookUrl']],
  [{ webhookUrl: 'http://me:pass@127.0.0.1/', secret: SECRET }, ['webhookUrl']],
  [{ webhookUrl: 'http://[::1]/', secret: SECRET }, ['webhookUrl']],
])('the watch %j is refused', async (input, path) => {
  const news = await api.create(BASE);
  await watchOn(api, news, { name: 'taken' });
  await expect(watchOn(api, news, input)).rejects.toMatchObject({ inputPath: ['input', ...path] });
});

test('only an admin makes a watch or reads its address', async () => {
  const [admin, writer] = ['admin-key-for-the-test', 'write-key-for-the-test'];
  const environment = { FENLEI_ADMIN_KEYS: admin, FENLEI_WRITE_KEYS: writer, FENLEI_CRAWL_ALLOW: '127.0.0.1' };
  const app = await start({ ...(await newStore()), ...environment }, false);
  onTestFinished(() => app.stop());
  const [asAdmin, asWriter] = [admin, writer].map((key) => apiAt(() => app.url, { authorization: `Bearer ${key}` }));
  const news = await asAdmin.create();
  const webhookUrl = 'http://127.0.0.1/hook?token=1';
  const watch = await watchOn(asAdmin, news, { webhookUrl, secret: SECRET });
  const seen = watchAt(asWriter, watch.id);
  expect(await watch.read('webhookUrl')).toEqual({ webhookUrl });
  expect(await seen.read('webhookUrl webhookHost')).toEqual({ webhookUrl: null, webhookHost: '127.0.0.1' });
  for (const attempt of [
    () => watchOn(asWriter, asWriter.classifier(news.name)),
    () => seen.update('paused: true'),
    seen.delete,
  ])
    await expect(attempt()).rejects.toMatchObject({ code: 'FORBIDDEN' });
});

test('a subscription resumes from its cursor after a restart, and ends with its watch', async () => {
  function follow(id, after) {
    const client = createClient({
      url: `${api.address().replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      retryAttempts: 0,
    });
    onTestFinished(() => client.terminate());
    const query =
      'subscription ($id: ID!, $after: String) { watched(id: $id, after: $after) { cursor document { key } } }';
    return client.iterate({ query, variables: { id, after } });
  }
  const nextOf = async (events) => (await events.next()).value.data.watched;
  const news = await api.create(BASE, SURE);
  const watch = await watchOn(api, news, EVERY);
  const first = follow(watch.id);
  await store(news, { a: '余震', b: '浓烟' });
  const { cursor, document } = await nextOf(first);
  expect(document.key).toBe('a');
  await first.return();

  await store(news, { c: '起火' });
  await api.restart();
  const second = follow(watch.id, cursor);
  await store(news, { d: '震级' });
  for (const key of 'bcd') expect((await nextOf(second)).document.key).toBe(key);
  expect(await watch.read(`deliveries(first: 1, after: "${cursor}") { document { key } }`)).toEqual({
    deliveries: [{ document: { key: 'b' } }],
  });
  const other = await watchOn(api, news, { name: 'other' });
  expect(
    JSON.stringify(
      await follow(other.id, cursor)
        .next()
        .catch((errors) => errors),
    ),
  ).toContain('not a cursor of this watch');
  await watch.delete();
  expect((await second.next()).done).toBe(true);
});

test('a backup leaves the secret out, and its watches and schedules come back paused', async () => {
  const hook = await receive();
  const site = await serve({ '/': index('/a', '/b'), '/a': article('青川县'), '/b': article('北川县') });
  const news = await api.create(BASE, SURE);
  const input = { urls: [site.url()], repeat: '0 0 1 1 *' };
  const crawl = (own) =>
    api.finish(
      own.mutate('$input: CrawlInput!', 'crawl(classifier: $name, input: $input) { id }', { input }),
      '... on CrawlReport { stored forgotten }',
    );
  await crawl(news);
  await news.forget(undefined, { search: '北川县' });
  const watch = await watchOn(api, news, { categories: ['地震'], ...hook.webhook });
  await store(news, { sent: bulletin('7月10日', '四川雅安'), fire: '浓烟' });
  await news.label(['fire'], ['地震']);
  await soon(watch.read).toMatchObject({ waiting: 0 });
  await watch.update('paused: true');
  await store(news, { unsent: bulletin('8月2日', '云南大理', '4.2') });
  const before = await watch.read();

  const backup = Buffer.from(await (await fetch(`${api.address()}/backup`)).arrayBuffer());
  expect(String(gunzipSync(backup))).not.toContain(SECRET.slice(6));
  expect(
    (await fetch(`${api.address()}/restore?only=${news.name}&as=copy`, { method: 'POST', body: backup })).status,
  ).toBe(200);
  const copy = api.classifier('copy');
  await copy.train();
  const { watches, ...others } = await copy.read(
    'watches { id } schedules { paused } drift(interval: MONTH) { reviewed agreement }',
  );
  expect(others).toEqual({ schedules: [{ paused: true }], drift: [{ reviewed: 1, agreement: 0 }] });
  const restored = watchAt(api, watches[0].id);
  expect(await restored.read()).toEqual({ ...before, id: restored.id, paused: true, needsSecret: true });

  await expect(restored.update('paused: false')).rejects.toMatchObject({ inputPath: ['secret'] });
  await restored.update(`paused: false, secret: "${SECRET}"`);
  await soon(hook.keys).toEqual(['sent', 'unsent']);
  expect(hook.messages[1].id).toBe(before.deliveries[0].id);
  expect(await crawl(copy)).toEqual({ stored: 0, forgotten: 1 });
  expect(await copy.read('schedules { paused }')).toEqual({ schedules: [{ paused: false }] });
});
