import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { SearchQuery } from '../../src/engine/search/search-query.ts';
import { TextIndex } from '../../src/service/search/text-index.ts';
import { useApp } from '../support/app.ts';

const api = useApp();

const TEXTS = {
  cityA: { text: 'A市发生火灾，无人员伤亡' },
  cityB: { text: 'B市发生火灾，造成重大人员伤亡' },
  league: { text: 'NBA市场火热' },
  pension: { text: '江苏省上调养老金' },
  traditional: { text: '我們都很好' },
  chess: { title: 'Deep Blue 获胜', text: '国际象棋' },
  call: { text: '请拨打１１９报警' },
  price: { text: '售价11900元，电话13800138000' },
  spaced: { text: '洪 水 决 堤' },
  link: { text: '详见 https://example.com/notice' },
};

const search = async (news, words) =>
  (
    await news.read('documents(filter: {search: $words}, first: 100) { nodes { key } }', '$words: String', { words })
  ).documents.nodes.map(({ key }) => key);

const create = () => api.create(Object.entries(TEXTS).map(([key, content]) => ({ key, ...content, labels: [] })));

let news: Awaited<ReturnType<typeof create>>;
beforeAll(async () => {
  news = await create();
  await news.dictionary({ addWords: ['Deep Blue'], addStopWords: ['火灾'] });
});

test.each([
  ['A市', ['cityA']],
  ['无人员伤亡', ['cityA']],
  ['人员伤亡 火灾', ['cityA', 'cityB']],
  ['伤亡火灾', []],
  ['养老', ['pension']],
  ['江苏', ['pension']],
  ['我们', ['traditional']],
  ['我們', ['traditional']],
  ['deep BLUE', ['chess']],
  ['dee', []],
  ['获胜国际', []],
  ['119', ['call']],
  ['13800138000', ['price']],
  ['洪水决堤', ['spaced']],
  ['决堤　洪水', ['spaced']],
  ['example.com/notice', ['link']],
  ['%', []],
])('a search for %s finds %j, and forget would take the same', async (words, keys) => {
  expect((await search(news, words)).sort()).toEqual(keys);
  const planned = await news.mutate(
    '$words: String',
    'forget(classifier: $name, filter: {search: $words}, dryRun: true) { id keys removed }',
    { words },
  );
  expect(planned).toEqual({ id: null, keys, removed: keys.length });
});

test('a search follows every write, and ranks by how often the words occur', async () => {
  const own = await create();
  expect(await search(own, '养老')).toEqual(['pension']);
  await own.learn([
    { key: 'pension', text: '医保', labels: [] },
    { key: 'twice', text: '养老院与养老金', labels: [] },
    { key: 'once', text: '养老院与医保金', labels: [] },
  ]);
  expect(await search(own, '养老')).toEqual(['twice', 'once']);
  await own.forget(['twice']);
  expect(await own.read('documents(filter: {search: "养老"}) { totalCount }')).toEqual({
    documents: { totalCount: 1 },
  });
});

test('forget refuses a count other than the one expected, and deletes nothing', async () => {
  const own = await create();
  const forget = (count) =>
    own.mutate('', `forget(classifier: $name, filter: {search: "火灾"}, expectedCount: ${count}) { removed }`);
  await expect(forget(1)).rejects.toMatchObject({ code: 'BAD_USER_INPUT', inputPath: ['expectedCount'] });
  expect(await search(own, '火灾')).toHaveLength(2);
  expect(await forget(2)).toEqual({ removed: 2 });
  expect(await search(own, '火灾')).toEqual([]);
});

test('texts that do not fit in memory are found all the same', async () => {
  const { database, registry } = api.app.services;
  const index = new TextIndex(database.session, 300);
  const found = await index.find(await registry.get(news.name, 'stored'), new SearchQuery('市'));
  expect([found.length, index.bytes < 1300]).toEqual([3, true]);
});

test('any run of Chinese characters finds the text that it was taken from', () => {
  const text = fc.string({ unit: fc.constantFrom(...'的了我們江苏省養老金在'), minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(text, text, text, (before, words, after) =>
      new SearchQuery(words).matches({ text: [...`${before}${words}${after}`].join(' ') }),
    ),
    { seed: 1 },
  );
});
