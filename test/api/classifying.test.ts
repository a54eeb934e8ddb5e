import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as slices from '../../src/time-slices.ts';
import { BASE, bestOf, METHODS } from '../support/api.ts';
import { OFF_TOPIC, REPORTS, SAMPLE, useApp } from '../support/app.ts';

const api = useApp();
const LIVE_METHODS = METHODS.filter((method) => method !== 'TREE');
const sum = (scores) => scores.reduce((total, { probability }) => total + probability, 0);

describe.each([
  ['before', LIVE_METHODS],
  ['after', METHODS],
])('%s the first settle', (when, methods) => {
  async function create(documents) {
    const news = await api.create(documents);
    if (when === 'after') await news.train();
    return news;
  }

  test.each(methods)('%s answers each text of a batch, with NO_EVIDENCE where it knows nothing', async (method) => {
    const answers = await (await create(BASE)).classify(
      ['！！！', '芭蕾舞剧首演', '', '地震 震级'],
      `method: ${method}`,
    );
    for (const answer of answers.slice(0, 3))
      expect(answer).toMatchObject({ outcome: 'NO_EVIDENCE', category: null, scores: [], confidence: 0 });
    expect(answers[3]).toMatchObject({ outcome: 'ACCEPTED', category: { name: '地震' } });
  });

  test.each(LIVE_METHODS)('%s gives finite probabilities for one word 5,000 times', async (method) => {
    const [answer] = await (await create(BASE)).classify(['余震'.repeat(5000)], `method: ${method}`);
    expect(answer.category).toEqual({ name: '地震' });
    expect(sum(answer.scores)).toBeCloseTo(1, 9);
  });

  test.each(LIVE_METHODS)(
    '%s ranks a new category first with no training call, and drops it when forgotten',
    async (method) => {
      const news = await create(BASE);
      await news.classify(['地震'], `method: ${method}`);
      const { keys } = await news.learn([{ text: '洪水 决堤', labels: ['洪灾'] }]);
      expect(bestOf((await news.classify(['决堤'], `method: ${method}`))[0])).toBe('洪灾');
      await news.forget(keys);
      const [gone, other] = await news.classify(['决堤', '地震 洪水'], `method: ${method}`);
      expect(gone.outcome).toBe('NO_EVIDENCE');
      expect(other.scores.map(({ category }) => category.name)).toEqual(['地震', '火灾']);
    },
  );

  test('forms of one text get the same scores and key', async () => {
    const news = await create([...BASE, { text: '客车侧翻 GDP', labels: ['事故'] }]);
    for (const method of methods) {
      const [plain, ...others] = await news.classify(
        ['客车侧翻GDP', '客車側翻ＧＤＰ', '\ufeff客车侧翻gdp'],
        `method: ${method}`,
      );
      expect(others).toEqual([plain, plain]);
    }
  });

  test('trained on emergencies alone, it turns sports and finance away', async () => {
    const answers = await (await create(REPORTS)).classify([
      '主队在加时赛中攻入制胜一球，时隔八年再次捧起联赛冠军奖杯。',
      '央行宣布下调存款准备金率，沪深两市午后放量上涨，银行股领涨。',
      '居民楼深夜起火，消防员赶到后将明火扑灭。',
    ]);
    expect(answers.map(({ outcome }) => outcome)).toEqual(['OFF_TOPIC', 'OFF_TOPIC', 'ACCEPTED']);
  });

  test('one correction changes the answer, as does one off-topic example', async () => {
    const news = await create(REPORTS);
    const texts = ['消防员参加地震演练，模拟震后搜救', '电影《大地震》票房火爆'];
    expect(bestOf((await news.classify(texts))[0])).toBe('地震');
    await news.learn([
      { text: texts[0], labels: ['火灾'] },
      { text: texts[1], labels: [] },
    ]);
    expect(await news.classify(texts)).toMatchObject([{ category: { name: '火灾' } }, { outcome: 'OFF_TOPIC' }]);
  });
});

test('fewer than two categories with documents is NOT_TRAINED', async () => {
  const news = await api.create();
  const expectUntrained = () => expect(news.classify(['地震'])).rejects.toMatchObject({ code: 'NOT_TRAINED' });
  await expectUntrained();
  await news.learn([...BASE.slice(0, 2), ...OFF_TOPIC.slice(0, 3)]);
  await news.train();
  await expectUntrained();
  await news.learn(BASE);
  expect(bestOf((await news.classify(['消防']))[0])).toBe('火灾');
  await expect(news.classify(['地震'], 'method: TREE')).rejects.toMatchObject({ code: 'NOT_TRAINED' });
  await news.forget(['f1', 'f2']);
  await expectUntrained();
});

test('the threshold rejects an unsure text, and still shows its scores', async () => {
  const news = await api.create(BASE);
  const [answer] = await news.classify(['倒塌'], 'method: BAYES minConfidence: 0.9');
  expect(answer).toMatchObject({ outcome: 'LOW_CONFIDENCE', category: null, confidence: 0.5 });
  expect(answer.scores).toHaveLength(2);
  await expect(news.classify(['倒塌'], 'minConfidence: 2')).rejects.toMatchObject({ inputPath: ['minConfidence'] });
});

test.each(METHODS)('%s evidence points into the title and text as they were sent', async (method) => {
  const news = await api.create(SAMPLE);
  await news.train();
  const document = { title: '🔥倉庫起火', text: '\0𠮷村&nbsp;倉庫深夜起火，消防員撲滅明火。' };
  const [{ evidence }] = await news.classify(
    [document],
    `method: ${method}`,
    'evidence { word weight spans { field start end } }',
  );
  const { weight, spans } = evidence.find(({ word }) => word === '起火');
  expect(weight).toBeGreaterThan(0);
  expect(spans).toEqual([
    { field: 'TITLE', start: 4, end: 6 },
    { field: 'TEXT', start: 14, end: 16 },
  ]);
});

describe('storing', () => {
  test('keeps a prediction, which is not learned from and is refreshed by a settle', async () => {
    const news = await api.create(BASE);
    const before = await news.counts();
    const store = () => news.classify([{ key: 'u', text: '余震 洪水 决堤' }, ''], 'store: true', 'alreadyStored');
    const read = async () => (await news.read('document(key: "u") { role prediction { category { name } } }')).document;
    expect(await store()).toEqual([{ alreadyStored: false }, { alreadyStored: false }]);
    expect(await store()).toEqual([{ alreadyStored: true }, { alreadyStored: false }]);
    expect(await read()).toEqual({ role: 'UNLABELLED', prediction: { category: { name: '地震' } } });
    expect(await news.counts()).toEqual(before);

    await news.learn([{ text: '洪水 决堤', labels: ['洪灾'] }]);
    await news.train();
    expect((await read()).prediction.category).toEqual({ name: '洪灾' });
    await news.label(['u'], ['洪灾']);
    expect(await read()).toEqual({ role: 'TRAINING', prediction: null });
    expect(await news.differences()).toEqual([]);
  });

  test('never overwrites a labelled document', async () => {
    const news = await api.create(BASE);
    expect(await news.classify([{ key: 'q1', text: '消防' }], 'store: true', 'alreadyStored')).toEqual([
      { alreadyStored: true },
    ]);
    expect((await news.read('document(key: "q1") { role text }')).document).toEqual({
      role: 'TRAINING',
      text: BASE[0].text,
    });
  });
});

test('a multi-label classifier accepts every category that fits, and the other methods their best', async () => {
  const of = (label) => REPORTS.filter(({ labels }) => labels[0] === label);
  const both = of('地震')
    .slice(0, 10)
    .map(({ text }, at) => ({ text: text + of('火灾')[at].text, labels: ['地震', '火灾'] }));
  const news = await api.create([...REPORTS, ...both], { multiLabel: true });
  await news.train();
  const texts = ['发生地震，震源深度十千米；随后仓库起火，消防员扑灭明火'];
  const names = async (method) =>
    (await news.classify(texts, `method: ${method}`, 'categories { name }'))[0].categories
      .map(({ name }) => name)
      .sort();
  expect(await names('LINEAR')).toEqual(['地震', '火灾']);
  expect(await names('WEIGHTED_BAYES')).toHaveLength(1);
  await expect(news.configure({ multiLabel: false })).rejects.toThrow('10 documents have several labels');
});

test('classify sends no SQL once its models are loaded', async () => {
  const news = await api.create(BASE);
  await news.train();
  const classifyAll = () =>
    Promise.all(
      METHODS.map((method) => news.classify(['地震'], `method: ${method}`, 'category { name } evidence { word }')),
    );
  await classifyAll();
  expect(await api.statementsOf(classifyAll)).toEqual([]);
});

test('a long batch is answered whole while writes add categories', async () => {
  const news = await api.create(REPORTS);
  await news.classify(['地震']);
  let isAnswered = false;
  const answering = news
    .classify(Array(2000).fill('洪水决堤，'.repeat(400)), '', 'scores(first: 50) { category { name } }')
    .finally(() => {
      isAnswered = true;
    });
  for (let at = 0; !isAnswered && at < 40; at++) await news.learn([{ text: `洪水决堤 ${at}`, labels: [`新${at}`] }]);
  expect((await answering).map(({ scores }) => scores.length >= 6)).toEqual(Array(2000).fill(true));
});

test('a category that is added between two slices of a batch is scored from there on', async () => {
  const news = await api.create(BASE);
  const texts = Array(37).fill('地震 洪水');
  await news.classify(texts);
  const { mapInSlices } = slices;
  let added = 0;
  // Every pass over the batch meets a write halfway.
  const sliced = vi.spyOn(slices, 'mapInSlices').mockImplementation(async (items, map) => {
    if (items.length !== texts.length) return mapInSlices(items, map);
    const early = items.slice(0, 20).map(map);
    await news.learn([{ text: `洪水 ${++added}`, labels: [`新${added}`] }]);
    return [...early, ...items.slice(20).map((item, at) => map(item, 20 + at))];
  });
  onTestFinished(() => sliced.mockRestore());

  const answers = await news.classify(texts);
  const known = answers[0].scores.length;
  expect(answers.map(({ scores }) => scores.length)).toEqual(texts.map((_, at) => (at < 20 ? known : known + 1)));
  for (const { scores } of answers) expect(sum(scores)).toBeCloseTo(1, 9);
});
