import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { Encoder } from '../../src/encoder/encoder.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { loadModel } from '../../src/model/node.ts';
import { MEANINGS, madeUpFiles, writeEncoder } from '../encoder/made-up.ts';
import { BASE, bestOf } from '../support/api.ts';
import { useApp } from '../support/app.ts';
import { watchOn } from '../support/receiver.ts';

const folder = mkdtempSync(join(tmpdir(), 'fenlei-semantic-'));
const [first, second] = [7, 8].map((seed) => writeEncoder(join(folder, `${seed}`), madeUpFiles({ seed })));
const api = useApp({
  FENLEI_ENCODERS: `${first},${second},someone/absent`,
  FENLEI_CACHE: join(folder, 'cache'),
  HF_ENDPOINT: 'http://127.0.0.1:1',
  FENLEI_MAX_ENCODED_DOCUMENTS: '100',
});
afterAll(() => rmSync(folder, { recursive: true }));

const NAMES = { sport: '体育', money: '财经', weather: '天气' };

/** Texts that share no character with their category's name. */
function textsOf(count, seed) {
  const random = seededRandom(seed);
  return Object.entries(NAMES).flatMap(([meaning, name]) =>
    Array.from({ length: count }, () => {
      const text = Array.from({ length: 6 }, () => MEANINGS[meaning][2 + Math.floor(10 * random())]).join('');
      return { text, name };
    }),
  );
}
const POOL = textsOf(30, 1).map(({ text }, at) => ({ key: `u${at}`, text }));
const ASKED = textsOf(5, 2);

async function named(settings = {}) {
  const news = await api.create([], { method: 'SEMANTIC', ...settings });
  const categories = Object.values(NAMES).map((name) => ({ name }));
  const define = 'defineCategories(classifier: $name, categories: $categories) { id }';
  await news.mutate('$categories: [CategoryInput!]!', define, { categories });
  return news;
}
const store = (news, documents) =>
  news.mutate('$documents: [TextInput!]!', 'store(classifier: $name, documents: $documents) { added }', { documents });
const answersOf = (news, options = '') =>
  news.classify(
    ASKED.map(({ text }) => text),
    options,
  );
const expectRight = async (news, options = '') =>
  expect((await answersOf(news, options)).map(bestOf)).toEqual(ASKED.map(({ name }) => name));
const vectorsOf = ({ name }) =>
  api.sql(`SELECT fingerprint, count(*)::int FROM "Vector" JOIN "Classifier" c ON c.id = "classifierId"
    WHERE name = '${name}' GROUP BY 1`);

test('it is off until an admin turns it on, and a request cannot name an encoder of its own', async () => {
  const news = await named({ method: 'LINEAR' });
  await store(news, POOL);
  await news.train();
  await expect(news.classify(['足球'], 'method: SEMANTIC')).rejects.toThrow('method=SEMANTIC');
  expect(await vectorsOf(news)).toEqual([]);
  await expect(news.configure({ encoder: '/etc' })).rejects.toMatchObject({ inputPath: ['settings', 'encoder'] });

  await news.configure({ method: 'SEMANTIC' });
  await news.train();
  await expectRight(news);
});

test('names alone answer, and unlabelled documents get predictions but no labels', async () => {
  const news = await named();
  await news.train();
  await expectRight(news);

  const encode = vi.spyOn(Encoder.prototype, 'encode');
  await store(news, POOL);
  expect(encode).not.toHaveBeenCalled();
  encode.mockRestore();
  await news.train();
  const { documentCount, documents } = await news.read(`documentCount
    documents(first: 100) { nodes { text labels { name } prediction { category { name } } } }`);
  expect(documentCount).toBe(0);
  const truth = new Map(textsOf(30, 1).map(({ text, name }) => [text, name]));
  for (const { text, labels, prediction } of documents.nodes)
    expect([labels, prediction.category?.name]).toEqual([[], truth.get(text)]);
  const [{ evidence }] = await news.classify(['足球冠军'], '', 'evidence { weight }');
  expect(evidence[0].weight).toBeGreaterThan(0);
});

test('a correction and a deleted category count at once', async () => {
  const news = await named();
  await store(news, POOL);
  await news.train();
  await news.learn([{ text: '冠军队股', labels: ['财经'] }]);
  expect(bestOf((await news.classify(['冠军队股']))[0])).toBe('财经');
  await news.mutate('', 'deleteCategory(classifier: $name, name: "天气") { id }');
  const [{ scores }] = await news.classify(['雨雪风晴']);
  expect(scores.map(({ category }) => category.name).sort()).toEqual(['体育', '财经']);
});

test('once settled, it answers as if what was forgotten had never been there, and keeps no vector of it', async () => {
  const [news, fresh] = [await named(), await named()];
  const labelled = textsOf(3, 3).map(({ text, name }) => ({ text, labels: [name] }));
  await store(news, [{ key: 'x', text: '足球赛美食冠军' }, ...POOL.toReversed()]);
  await news.learn([...labelled, { key: 'y', text: '美食菜饭', labels: ['体育'] }]);
  await news.train();
  for (const key of ['y', 'x']) {
    await news.forget([key]);
    await news.train();
  }
  await fresh.learn(labelled);
  await store(fresh, POOL);
  await fresh.train();
  expect(await answersOf(news)).toEqual(await answersOf(fresh));
  expect(await vectorsOf(news)).toEqual(await vectorsOf(fresh));
});

test('evaluate scores it beside the others', async () => {
  const news = await named();
  await news.learn(ASKED.map(({ text, name }) => ({ text, labels: [name], heldOut: true })));
  const started = news.mutate('', 'evaluate(classifier: $name, methods: [SEMANTIC, LINEAR]) { id }');
  const { methods } = await api.finish(started, '... on Evaluation { methods { accuracy } }');
  expect(methods).toEqual([{ accuracy: 1 }, { accuracy: 0 }]);
});

test('a failed download names its cause while the former encoder answers, and another encoder makes the vectors again', async () => {
  const news = await named();
  await store(news, POOL);
  await news.train();
  const [before] = await vectorsOf(news);
  const answers = await answersOf(news);

  await news.configure({ encoder: 'someone/absent' });
  const { id } = await news.mutate('', 'train(classifier: $name) { id }');
  await vi.waitUntil(async () => (await api.job(id)).state === 'FAILED', { timeout: 60_000 });
  expect((await api.job(id)).error).toMatch(/Could not download config.json of someone\/absent.*HF_ENDPOINT/);
  const { revision, settledRevision } = await news.read('revision settledRevision');
  expect(settledRevision).toBe(revision);
  expect(await answersOf(news)).toEqual(answers);

  await news.configure({ encoder: second });
  await news.train();
  expect(await vectorsOf(news)).toEqual([
    { count: before.count, fingerprint: expect.not.stringMatching(before.fingerprint) },
  ]);
  await expectRight(news);
});

test('a request for too much encoding is refused, and its model and vectors outlast a restart', async () => {
  const news = await named();
  await news.train();
  const many = textsOf(34, 4).map(({ text }) => text);
  await expect(news.classify(many)).rejects.toThrow('FENLEI_MAX_ENCODED_DOCUMENTS');
  await store(news, POOL);
  await news.train();
  const answers = await answersOf(news);
  await api.restart();
  expect(await answersOf(news)).toEqual(answers);
});

test('examples are the training documents most like a text: by meaning, and for other methods by words', async () => {
  const news = await named();
  await store(news, [{ text: '足球 篮球' }]);
  await news.learn([
    { key: 'alike', text: '冠军 跑泳', labels: ['体育'] },
    { key: 'worded', text: '股票 银行 利率 基金 足球', labels: ['财经'] },
  ]);
  await news.train();
  const examplesBy = async (method) => {
    const fields = 'examples(first: 5) { document { key } similarity }';
    const [{ examples }] = await news.classify(['足球 篮球'], `method: ${method}`, fields);
    return examples.map(({ document }) => document.key);
  };
  expect((await examplesBy('SEMANTIC'))[0]).toBe('alike');
  expect(await examplesBy('LINEAR')).toEqual(['worded']);
  await news.forget(['alike']);
  expect(await examplesBy('SEMANTIC')).not.toContain('alike');
});

test('a version keeps its answers, and loses an unlabelled document that is forgotten', async () => {
  const [news, fresh] = [await named(), await named()];
  await store(news, [...POOL, { key: 'x', text: '足球赛美食冠军' }]);
  await api.finish(news.mutate('', 'saveVersion(classifier: $name, name: "v1") { id }'));
  await news.learn([{ text: '足球冠军', labels: ['天气'] }]);
  await news.forget(['x']);
  await news.train();
  await store(fresh, POOL);
  await fresh.train();
  expect(await answersOf(news, 'version: "v1"')).toEqual(await answersOf(fresh));
});

test('a watch waits for the vector of a text that needs one', async () => {
  const news = await named({ minConfidence: 0, minRelevance: 0 });
  await news.train();
  const watch = await watchOn(api, news, { newStoriesOnly: false });
  await store(news, [{ key: 'k', text: `财经体育${ASKED[0].text}` }]);
  expect(await watch.keys()).toEqual([]);
  await news.train();
  expect(await watch.keys()).toEqual(['k']);
});

test('a model file made before the next settle has lost a forgotten unlabelled document', async () => {
  const [news, fresh] = [await named(), await named()];
  await store(news, [...POOL, { key: 'x', text: '足球赛美食冠军' }]);
  await store(fresh, POOL);
  await Promise.all([news.train(), fresh.train()]);
  await news.forget(['x']);
  const answerOf = async ({ name }) => {
    const file = await (await fetch(`${api.address()}/model?classifier=${name}`)).arrayBuffer();
    return (await loadModel(file)).classify('美食 股票');
  };
  expect(await answerOf(news)).toEqual(await answerOf(fresh));
});

test('a version whose encoder cannot be had holds up no settle', async () => {
  const news = await api.create(BASE, { method: 'SEMANTIC', encoder: 'someone/absent' });
  await news.mutate('', 'saveVersion(classifier: $name, name: "v1") { id }');
  await news.configure({ method: 'LINEAR' });
  await news.learn([{ key: 'later', text: '余震', labels: ['地震'] }]);
  await news.forget(['q1']);
  await news.train();
  const { revision, settledRevision } = await news.read('revision settledRevision');
  expect(settledRevision).toBe(revision);
  await expect(news.classify(['余震'], 'version: "v1"')).rejects.toThrow('someone/absent');
});
