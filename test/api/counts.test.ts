import { describe, expect, test } from 'vitest';
import { BASE } from '../support/api.ts';
import { useApp } from '../support/app.ts';

const api = useApp();
const SURE = { minConfidence: 0, minRelevance: 0 };
const MIX = 'documentCount categories { category { name } documentCount }';

const mixOf = ({ categories }) => categories.map(({ category, documentCount }) => `${category.name} ${documentCount}`);

async function keysOf(news, filter) {
  const { documents } = await news.read(
    'documents(filter: $filter, orderBy: OLDEST) { nodes { key } }',
    '$filter: DocumentFilter',
    { filter },
  );
  return documents.nodes.map(({ key }) => key);
}

describe('Query.classify', () => {
  test('answers as the mutation does, and is counted by classifier and outcome', async () => {
    const news = await api.create(BASE, SURE);
    const fields = 'outcome confidence category { name } evidence { word }';
    const answers = await api.ask(
      `{ classify(classifier: "${news.name}", documents: [{ text: "余震" }, { text: "zzz" }]) { ${fields} } }`,
    );
    expect(answers).toEqual(await news.classify(['余震', 'zzz'], '', fields));
    const metrics = await (await fetch(`${api.address()}/metrics`)).text();
    for (const outcome of ['ACCEPTED', 'NO_EVIDENCE'])
      expect(metrics).toContain(
        `fenlei_classified_total{classifier="${news.name}",method="LINEAR",outcome="${outcome}"} 2`,
      );
  });

  test("takes all of the mutation's arguments but those that store", async () => {
    const argumentsOf = async (type) =>
      (await api.ask(`{ __type(name: "${type}") { fields { name args { name } } } }`)).fields
        .find(({ name }) => name === 'classify')
        .args.map(({ name }) => name);
    const reading = (await argumentsOf('Mutation')).filter((name) => !['store', 'change'].includes(name));
    expect((await argumentsOf('Query')).sort()).toEqual(reading.sort());
  });
});

describe('metadata', () => {
  const CALLS = [
    { key: 'a', text: '余震', metadata: { district: '岳麓区', channel: '电话', floor: 3 } },
    { key: 'b', text: '浓烟', metadata: { district: '岳麓区', channel: '网站', floor: '3' } },
    { key: 'c', text: '起火', metadata: { district: '天心区', note: 'a\0b\ud800', path: 'C:\\u0000\\udata' } },
    { key: 'd', text: 'zzz', metadata: { district: '岳麓区', tags: { b: 1, a: [2] } } },
    { key: 'e', text: '震级', metadata: ['district'] },
  ];
  async function hotline() {
    const news = await api.create(BASE, SURE);
    await news.classify(CALLS, 'store: true');
    return news;
  }

  test('a filter needs every field that it gives, whatever else documents hold', async () => {
    const news = await hotline();
    const found = (metadata) => keysOf(news, { metadata, role: 'UNLABELLED' });
    expect(await found({ district: '岳麓区' })).toEqual(['a', 'b', 'd']);
    expect(await found({ district: '岳麓区', channel: '网站' })).toEqual(['b']);
    expect(await found({ floor: 3 })).toEqual(['a', 'b']);
    expect(await found({ tags: { a: [2], b: 1 } })).toEqual(['d']);
    expect(await found({ tags: { b: 1 } })).toEqual([]);
    expect(await found({ district: null })).toEqual(['e']);
    expect(await found(CALLS[2].metadata)).toEqual(['c']);
    await expect(found('岳麓区')).rejects.toMatchObject({ inputPath: ['filter', 'metadata'] });
  });

  test('each value is counted by label or prediction, and chooses its own documents', async () => {
    const news = await hotline();
    await news.label(['a'], ['火灾']);
    const count = async (field, more = '') =>
      (await news.read(`countsBy(metadataField: "${field}" ${more}) { value ${MIX} }`)).countsBy;
    expect((await count('district')).map((row) => [row.value, row.documentCount, mixOf(row)])).toEqual([
      ['岳麓区', 3, ['火灾 2']],
      ['天心区', 1, ['火灾 1']],
    ]);
    expect(await count('district', 'first: 1, filter: { rejected: true }')).toMatchObject([{ documentCount: 1 }]);
    expect(await count('path')).toMatchObject([{ value: CALLS[2].metadata.path }]);
    for (const field of ['floor', 'tags', 'note']) {
      const [{ value, documentCount }] = await count(field);
      expect(await keysOf(news, { metadata: { [field]: value } })).toHaveLength(documentCount);
    }
  });

  test('forget takes it, also in the history, and an empty one is refused', async () => {
    const news = await hotline();
    await expect(news.forget(undefined, { metadata: {} })).rejects.toThrow('empty filter');
    await news.classify([{ key: 'a', text: '震源', metadata: {} }], 'store: true');
    expect(
      await news.mutate('', 'forget(classifier: $name, filter: { metadata: { floor: 3 } }) { keys erased }'),
    ).toEqual({ keys: ['b'], erased: 1 });
  });

  test('the outcome of a prediction can be chosen', async () => {
    const news = await hotline();
    expect(await keysOf(news, { outcome: 'NO_EVIDENCE' })).toEqual(['d']);
    expect(await keysOf(news, { rejected: false })).toEqual(['a', 'b', 'c', 'e']);
    await news.dictionary({ addWords: ['zzz'] });
    expect((await news.read('document(key: "d") { prediction { outcome } }')).document.prediction.outcome).toBe(
      'NO_EVIDENCE',
    );
  });
});

describe('drift', () => {
  async function desk() {
    const news = await api.create(BASE, SURE);
    const on = (publishedAt, texts) => Object.entries(texts).map(([key, text]) => ({ key, text, publishedAt }));
    await news.classify(
      [
        ...on('2026-05-10T23:30:00+08:00', { a: '余震', b: '浓烟' }),
        ...on('2026-05-11T00:30:00+08:00', { c: '震级', d: '起火', e: 'zzz', f: 'yyy' }),
      ],
      'store: true',
    );
    const drift = async () =>
      (await news.read(`drift { start rejected reviewed agreement ${MIX} }`)).drift.map((point) => ({
        ...point,
        categories: mixOf(point),
      }));
    return { news, drift };
  }

  test('a label keeps the prediction that it confirms or corrects, through later settles', async () => {
    const { news, drift } = await desk();
    await news.label(['c', 'd', 'f'], ['地震']);
    await news.label(['e'], []);
    const categories = ['地震 1', '火灾 1'];
    const expected = [
      { start: '2026-05-03T16:00:00.000Z', documentCount: 2, rejected: 0, reviewed: 0, agreement: null, categories },
      { start: '2026-05-10T16:00:00.000Z', documentCount: 4, rejected: 0.5, reviewed: 4, agreement: 0.5, categories },
    ];
    expect(await drift()).toEqual(expected);
    await news.train();
    expect((await drift())[1]).toEqual(expected[1]);
    await news.label(['d'], ['火灾']);
    expect((await drift())[1].agreement).toBe(0.75);
    expect(await news.differences()).toEqual([]);
  });

  test('labels that come by learn count too, unless the text is another', async () => {
    const { news, drift } = await desk();
    const publishedAt = '2026-05-05';
    await news.learn([
      { key: 'a', text: '余震', publishedAt, labels: ['地震'] },
      { key: 'b', text: '震源', publishedAt, labels: ['地震'] },
    ]);
    expect((await drift())[0]).toMatchObject({ documentCount: 1, reviewed: 1, agreement: 1 });
  });

  test('undoing a label returns the prediction, and forgetting erases it', async () => {
    const { news, drift } = await desk();
    const before = await drift();
    const { id } = await news.mutate('', 'label(classifier: $name, keys: ["a"], labels: ["火灾"]) { id }');
    await news.mutate('', `undo(classifier: $name, change: "${id}") { id }`);
    expect(await drift()).toEqual(before);
    expect(await keysOf(news, { predicted: '地震' })).toContain('a');

    const kept = async () => (await api.sql('SELECT FROM "PastPrediction"')).length;
    const others = await kept();
    await news.label(['a'], ['火灾']);
    expect(await kept()).toBe(others + 1);
    await news.forget(['a']);
    expect(await kept()).toBe(others);
  });
});
