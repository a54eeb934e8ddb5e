import { expect, test } from 'vitest';
import { BASE, METHODS } from '../support/api.ts';
import { SAMPLE, useApp } from '../support/app.ts';

const api = useApp();

const PROBES = ['仓库起火，消防员扑灭明火', '发生5级地震，震源深度10千米'];
const answers = (news) => Promise.all(METHODS.map((method) => news.classify(PROBES, `method: ${method}`)));
const ofClassifier = ({ name }) => `"classifierId" = (SELECT id FROM "Classifier" WHERE name = '${name}')`;
const modelsOf = (news) =>
  api.sql(`SELECT part, revision, format, analyser FROM "Model" WHERE ${ofClassifier(news)} ORDER BY part`);

test.each([
  ['an unknown format', 'UPDATE "Model" SET format = 99'],
  ['another text analysis', `UPDATE "Model" SET analyser = 'other'`],
])('train repairs models of %s', async (_, damage) => {
  const news = await api.create(BASE);
  await news.train();
  const stored = await modelsOf(news);
  expect(stored.map(({ part }) => part).sort()).toEqual(METHODS.toSorted());
  await api.sql(`${damage} WHERE ${ofClassifier(news)}`);
  await news.train();
  expect(await modelsOf(news)).toEqual(stored);
});

test('models that this release cannot use are fitted again by the first call, with the writes since, and with no job', async () => {
  const news = await api.create(SAMPLE);
  await news.train();
  await news.learn([{ text: '火山 喷发 岩浆', labels: ['火山'] }]);
  const fresh = await api.create([...SAMPLE, { text: '火山 喷发 岩浆', labels: ['火山'] }]);
  await fresh.train();
  const expected = await answers(fresh);

  const { database, registry, live } = api.app.services;
  await database.pool.query(`UPDATE "Model" SET format = 99 WHERE ${ofClassifier(news)}`);
  registry.drop((await registry.get(news.name, 'loaded')).id);
  expect(live.of(await registry.get(news.name, 'stored')).bytes).toBe(0);
  expect(await answers(news)).toEqual(expected);
  expect((await news.read('jobs { state }')).jobs).toHaveLength(1);
  expect((await modelsOf(news)).map(({ revision }) => revision)).toEqual([2, 2, 2, 2]);
});

test('a server that starts on models of another release fits them again by itself', async () => {
  const news = await api.create(BASE);
  await news.train();
  const stored = await modelsOf(news);
  await api.sql(`DELETE FROM "Model" WHERE ${ofClassifier(news)}`);
  await api.restart();
  await expect.poll(() => modelsOf(news), { timeout: 30_000 }).toEqual(stored);
});

test('the method setting chooses who answers and predicts, unless a call names another', async () => {
  const news = await api.create(SAMPLE, { method: 'BAYES' });
  await news.train();
  const [bayes, linear] = [await news.classify(PROBES, 'method: BAYES'), await news.classify(PROBES, 'method: LINEAR')];
  expect(await news.classify(PROBES)).toEqual(bayes);
  expect(bayes).not.toEqual(linear);

  const predicted = async () =>
    (await news.read('document(key: "u") { prediction { confidence } }')).document.prediction;
  await news.classify([{ key: 'u', text: PROBES[0] }], 'store: true method: TREE');
  expect(await predicted()).toEqual({ confidence: bayes[0].confidence });
  await news.configure({ method: null });
  await news.train();
  expect(await predicted()).toEqual({ confidence: linear[0].confidence });
});

test('minRelevance moves the line between off topic and the rest, as a setting and as an argument', async () => {
  const news = await api.create(SAMPLE);
  await news.train();
  const ask = async (options = '') =>
    (await news.classify(['股市大涨，央行宣布降息'], options, 'outcome relevance'))[0];
  const { outcome, relevance } = await ask();
  expect([outcome, relevance < 0.5]).toEqual(['OFF_TOPIC', true]);
  expect(await ask('minRelevance: 0 minConfidence: 0')).toEqual({ outcome: 'ACCEPTED', relevance });
  await news.configure({ minRelevance: 0, minConfidence: 0 });
  expect((await ask()).outcome).toBe('ACCEPTED');
  await expect(ask('minRelevance: 1.5')).rejects.toMatchObject({ inputPath: ['minRelevance'] });
});

test('a suggestion is the same whether or not the suspects have been listed', async () => {
  const wrong = { key: 'wrong', text: '仓库起火，消防员赶到现场扑灭明火，浓烟散去', labels: ['地震'] };
  const news = await api.create([...SAMPLE, wrong]);
  const suggestion = async () =>
    (await news.read('document(key: "wrong") { suggestion { name } }')).document.suggestion;
  expect(await suggestion()).toEqual({ name: '火灾' });
  await news.read('documents(orderBy: SUSPECT_LABEL) { totalCount }');
  expect(await suggestion()).toEqual({ name: '火灾' });
});
