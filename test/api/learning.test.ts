import { describe, expect, test } from 'vitest';
import { BASE, bestOf } from '../support/api.ts';
import { useApp } from '../support/app.ts';

const api = useApp();

describe('learning', () => {
  test('the statistics are those worked out by hand', async () => {
    const news = await api.create([
      ...BASE,
      { text: '地震，地震！', labels: ['火灾'] },
      { text: '球赛 地震', labels: [] },
    ]);
    expect(
      await news.read(
        'documentCount term(text: "地震") { documentFrequency statistics { category { name } documentFrequency termFrequency } }',
      ),
    ).toEqual({
      documentCount: 6,
      term: {
        documentFrequency: 4,
        statistics: [
          { category: { name: '地震' }, documentFrequency: 2, termFrequency: 2 },
          { category: { name: '火灾' }, documentFrequency: 1, termFrequency: 2 },
        ],
      },
    });
    const { category } = await news.read(
      'category(name: "地震") { statistics { characters tokens distinctTerms meanRepetition } }',
    );
    expect(category.statistics).toEqual({ characters: 16, tokens: 6, distinctTerms: 5, meanRepetition: 1.2 });
  });

  test('learning, relabelling twice and forgetting leaves the counts as they began', async () => {
    const news = await api.create(BASE);
    const before = await news.counts();
    const { keys } = await news.learn([{ text: '地震 引发 火灾', labels: ['地震'] }]);
    const first = await news.label(keys, ['火灾']);
    expect(first).toMatchObject({ updated: 1, unchanged: 0 });
    expect(await news.label(keys, ['火灾'])).toMatchObject({ updated: 0, unchanged: 1, revision: first.revision });
    expect(await news.forget([...keys, 'unknown'])).toMatchObject({ removed: 1 });
    expect(await news.counts()).toEqual(before);
    expect(await news.read('term(text: "引发") { text }')).toEqual({ term: null });
  });

  test('the same batch twice, or the same key twice in a batch, counts once', async () => {
    const news = await api.create(BASE);
    const before = await news.counts();
    expect(await news.learn(BASE)).toMatchObject({ unchanged: 4, revision: 1 });
    const twice = await api.create();
    expect(await twice.learn([{ ...BASE[0], text: '别的 文字' }, ...BASE, BASE[1]])).toMatchObject({
      added: 4,
      updated: 1,
      unchanged: 1,
    });
    expect(await twice.counts()).toEqual(before);
  });

  test('a text that arrives again keeps its first source and date', async () => {
    const news = await api.create([
      { text: '客车侧翻', labels: ['事故'], source: 'may.csv', publishedAt: '2026-05-07 14:30' },
    ]);
    const { keys } = await news.learn([
      { text: '客車側翻', labels: ['事故'], source: 'june.csv', publishedAt: '2026-06-01' },
    ]);
    expect(await news.forget(undefined, { source: 'june.csv' })).toMatchObject({ removed: 0 });
    expect((await news.read(`document(key: "${keys[0]}") { text source publishedAt }`)).document).toEqual({
      text: '客车侧翻',
      source: 'may.csv',
      publishedAt: '2026-05-07T06:30:00.000Z',
    });
  });

  test('a held-out document is never learned from, even when relabelled', async () => {
    const news = await api.create(BASE);
    const before = await news.counts();
    await news.learn([{ key: 'h', text: '洪水 决堤', labels: ['洪灾'], heldOut: true }]);
    await news.label(['h'], ['火灾']);
    expect(await news.counts()).toEqual(before);
    expect((await news.classify(['决堤']))[0].outcome).toBe('NO_EVIDENCE');
  });

  test('a page is learned by its article', async () => {
    const news = await api.create();
    const html =
      '<html><title>山区地震</title><body><script>广告()</script><p>山区今晨发生地震，震源深度十千米，暂无人员伤亡。</p></body></html>';
    await news.learn([{ key: 'page', html, labels: ['地震'] }]);
    expect((await news.read('document(key: "page") { title text }')).document).toEqual({
      title: '山区地震',
      text: '山区今晨发生地震，震源深度十千米，暂无人员伤亡。',
    });
  });

  test('names that objects inherit are ordinary names', async () => {
    const news = await api.create([...BASE, { key: 'toString', text: 'constructor prototype', labels: ['__proto__'] }]);
    await news.train();
    expect(bestOf((await news.classify(['constructor']))[0])).toBe('__proto__');
    expect(bestOf((await news.classify(['constructor'], 'method: WEIGHTED_BAYES'))[0])).toBe('__proto__');
  });

  test('40,000 distinct terms are learned, and a 6,000-letter token is none of them', async () => {
    const words = Array.from({ length: 40_000 }, (_, at) => `w${at}`);
    const news = await api.create([
      { text: `${words.join(' ')} ${'x'.repeat(6000)} http://example.com/${'y'.repeat(6000)}`, labels: ['词表'] },
    ]);
    expect(await news.read('termCount')).toEqual({ termCount: 40_000 });
    expect(await news.differences()).toEqual([]);
  });

  test('20 parallel learns into one new category all succeed, with exact counts', async () => {
    const news = await api.create();
    const words = ['洪水', '决堤', '暴雨', '水位'];
    const held = await api.holdWrites(news);
    const learning = Array.from({ length: 20 }, (_, at) =>
      news.learn([{ key: `${at}`, text: (at % 2 ? words : words.toReversed()).join(' '), labels: ['洪灾'] }]),
    );
    await held.untilWaiting(20);
    await Promise.all([held.release(), ...learning]);
    const { categories, terms } = await news.counts();
    expect(categories).toMatchObject([{ name: '洪灾', documentCount: 20 }]);
    expect(terms.nodes.map((term) => term.documentFrequency)).toEqual([20, 20, 20, 20]);
  });

  test('deleting a classifier leaves no row of it and frees its name', async () => {
    const news = await api.create(BASE);
    await news.classify(['余震'], 'store: true');
    await news.train();
    await news.forget(['q1']);
    const [{ id }] = await api.sql(`SELECT id FROM "Classifier" WHERE name = '${news.name}'`);
    expect(await news.mutate('', 'deleteClassifier(name: $name)')).toBe(true);
    expect(await news.mutate('', 'deleteClassifier(name: $name)')).toBe(false);
    for (const { table_name: table } of await api.sql(
      `SELECT table_name FROM information_schema.columns WHERE column_name = 'classifierId'`,
    )) {
      expect(await api.sql(`SELECT FROM "${table}" WHERE "classifierId" = ${id}`)).toEqual([]);
    }
    await news.mutate('', 'createClassifier(name: $name) { id }');
    await expect(news.classify(['余震'])).rejects.toMatchObject({ code: 'NOT_TRAINED' });
  });
});

describe('a mistake names its input and changes nothing', () => {
  const good = { text: '洪水 决堤', labels: ['洪灾'] };

  test.each([
    ['an empty text', { text: ' \u200b', labels: ['地震'] }, ['text']],
    ['both text and html', { text: '地震', html: '<p>地震</p>', labels: [] }, []],
    ['neither text nor html', { labels: [] }, []],
    ['an empty label', { text: '地震', labels: [' '] }, ['labels', 0]],
    ['NUL in a label', { text: '地震', labels: ['地\0震'] }, ['labels', 0]],
    ['NUL in a key', { key: 'a\0', text: '地震', labels: [] }, ['key']],
    ['two labels without multiLabel', { text: '地震', labels: ['地震', '火灾'] }, ['labels']],
  ])('%s', async (_, bad, path) => {
    const news = await api.create(BASE);
    await expect(news.learn([good, bad])).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
      inputPath: ['documents', 1, ...path],
    });
    expect(await news.read('revision documentCount categories { name }')).toEqual({
      revision: 1,
      documentCount: 4,
      categories: [{ name: '地震' }, { name: '火灾' }],
    });
  });

  test('NUL is dropped from a text and a search, and kept in metadata', async () => {
    const metadata = JSON.parse('{"note": "a\\u0000b", "__proto__": [1, null]}');
    const news = await api.create([{ key: 'n', text: '地\0震\ud83d', metadata, labels: [] }]);
    const { documents } = await news.read(
      'documents(filter: {search: $search}) { nodes { text metadata } }',
      '$search: String',
      { search: '地震\0' },
    );
    expect(JSON.stringify(documents.nodes)).toBe(JSON.stringify([{ text: '地震\ufffd', metadata }]));
  });

  test('unknown names, keys and settings', async () => {
    const news = await api.create(BASE);
    await expect(api.classifier('none').learn(BASE)).rejects.toMatchObject({
      code: 'NOT_FOUND',
      inputPath: ['classifier'],
    });
    await expect(news.label(['q1', 'none'], ['火灾'])).rejects.toMatchObject({
      code: 'NOT_FOUND',
      inputPath: ['keys', 1],
    });
    await expect(news.configure({ alpha: 2 })).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
      inputPath: ['settings', 'alpha'],
    });
    await expect(news.mutate('', 'createClassifier(name: $name) { id }')).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
    });
    await expect(news.learn([{ ...good, publishedAt: '2026-02-30' }])).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
    });
    expect(await news.read('revision')).toEqual({ revision: 1 });
  });

  test('no filter forgets everything by accident', async () => {
    const news = await api.create(BASE);
    for (const filter of [undefined, {}, { search: ' ' }, { source: null }]) {
      await expect(news.forget(undefined, filter)).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
    }
    for (const filter of [{ search: '的' }, { search: '地震 芭蕾' }, { source: '' }]) {
      expect(await news.forget(undefined, filter)).toMatchObject({ removed: 0 });
    }
    expect(await news.forget(undefined, { search: '倒塌', category: '火灾' })).toMatchObject({
      removed: 1,
      keys: ['f2'],
    });
  });
});

test('configuring changes only the settings given, and null restores a default', async () => {
  const news = await api.create([], { theta: 1, minConfidence: 0.8, alpha: 0.2 });
  await news.configure({ theta: null, alpha: 0.9 });
  expect((await news.read('settings { theta minConfidence alpha }')).settings).toEqual({
    theta: null,
    minConfidence: 0.8,
    alpha: 0.9,
  });
});

test('a number or a stop word in a search must occur too', async () => {
  const texts = { old: '2008年发生地震', wide: '２０２３年的地震', long: '地震编号120234' };
  const news = await api.create(Object.entries(texts).map(([key, text]) => ({ key, text, labels: [] })));
  const found = async (search) =>
    (
      await news.read('documents(filter: {search: $search}) { nodes { key } }', '$search: String', { search })
    ).documents.nodes.map(({ key }) => key);
  expect(await Promise.all(['2008', '2023年的地震', '地震 的', '地震 .*', '\0'].map(found))).toEqual([
    ['old'],
    ['wide'],
    ['wide'],
    [],
    [],
  ]);
  expect(await news.forget(undefined, { search: '地震 2023' })).toMatchObject({ keys: ['wide'] });
});

test('an operation means the same when it is run again, and so compiled', async () => {
  const news = await api.create();
  const learn =
    'learn(classifier: $name, documents: [{key: $key, text: "地震", labels: "甲", metadata: {of: [$key]}}]) { added }';
  for (const key of ['a', 'b', 'c']) {
    await news.mutate('$key: ID', learn, { key });
    expect((await news.read('document(key: $key) { metadata }', '$key: ID!', { key })).document).toEqual({
      metadata: { of: [key] },
    });
  }
});
