import { describe, expect, test } from 'vitest';
import { BASE, bestOf, METHODS } from '../support/api.ts';
import { useApp } from '../support/app.ts';

const api = useApp();

const update = (news, name, change) =>
  news.mutate('', `updateCategory(classifier: $name, name: "${name}", ${change}) { name parent { name } }`);
const merge = (news, from, into) =>
  news.mutate('$from: [String!]!', `mergeCategories(classifier: $name, from: $from, into: "${into}") { updated }`, {
    from,
  });
const parentsOf = async (news) =>
  Object.fromEntries(
    (await news.read('categories { name parent { name } }')).categories.map(({ name, parent }) => [
      name,
      parent?.name ?? null,
    ]),
  );

describe('a hierarchy', () => {
  test('comes only from an explicit separator, and a repeated name keeps its path', async () => {
    const labels = ['事故/坍/垮塌', '灾害/其他', '事故/其他'];
    const documents = labels.map((label) => ({ text: label, labels: [label] }));
    expect(Object.keys(await parentsOf(await api.create(documents))).sort()).toEqual(labels.toSorted());
    const news = await api.create();
    await news.learn(documents, '/');
    expect(await parentsOf(news)).toEqual({
      事故: null,
      坍: '事故',
      垮塌: '坍',
      灾害: null,
      其他: '灾害',
      '事故/其他': '事故',
    });
    expect(await news.learn(documents, '/')).toMatchObject({ unchanged: 3, revision: 1 });
  });

  test('rolls up counts, keywords and filters, a document counting once', async () => {
    const news = await api.create(
      [...BASE, { text: '地震 火灾 倒塌', labels: ['地震', '火灾'] }, { text: '球赛', labels: ['体育'] }],
      { multiLabel: true },
    );
    for (const name of ['地震', '火灾']) await update(news, name, 'parent: "灾害"');
    const { category, documents } = await news.read(`documents(filter: {category: "灾害"}) { totalCount }
      category(name: "灾害") { documentCount children { name } statistics { tokens } keywords { term { text } documentFrequency } }`);
    expect(documents.totalCount).toBe(5);
    expect(category).toMatchObject({
      documentCount: 5,
      children: [{ name: '地震' }, { name: '火灾' }],
      statistics: { tokens: 15 },
    });
    expect(category.keywords).toContainEqual({ term: { text: '倒塌' }, documentFrequency: 3 });
  });

  test('a roll-up of stored statistics equals a count of its documents', async () => {
    const documents = [...BASE, { text: '球赛 冠军 倒塌', labels: ['体育'] }];
    const rollUp = async (multiLabel) => {
      const news = await api.create(documents, { multiLabel });
      for (const name of ['地震', '火灾']) await update(news, name, 'parent: "灾害"');
      return news.read(`category(name: "灾害") { documentCount statistics { characters tokens distinctTerms }
        keywords(by: COMBINED_FREQUENCY) { term { text } score termFrequency otherDocumentFrequency } }`);
    };
    const stored = await rollUp(false);
    expect(stored.category.documentCount).toBe(4);
    expect(stored).toEqual(await rollUp(true));
  });

  test('answers with the parent where only it reaches the threshold', async () => {
    const news = await api.create([...BASE, { text: '球赛 冠军', labels: ['体育'] }]);
    const ask = () => news.classify(['地震 火灾 倒塌', '地震 震源 余震'], 'method: WEIGHTED_BAYES minConfidence: 0.7');
    expect((await ask())[0].outcome).toBe('LOW_CONFIDENCE');
    for (const name of ['地震', '火灾']) await update(news, name, 'parent: "灾害"');
    const [vague, clear] = await ask();
    expect([vague.category.name, clear.category.name]).toEqual(['灾害', '地震']);
    expect(vague.confidence).toBeCloseTo(vague.scores[0].probability + vague.scores[1].probability, 9);
  });

  test('refuses cycles and taken names, and moves a category to the top on null', async () => {
    const news = await api.create(BASE);
    await update(news, '地震', 'parent: "火灾"');
    await expect(update(news, '火灾', 'parent: "地震"')).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
      inputPath: ['parent'],
    });
    await expect(update(news, '火灾', 'parent: "火灾"')).rejects.toThrow('cycle');
    await expect(update(news, '火灾', 'newName: "地震"')).rejects.toThrow('mergeCategories');
    expect(await update(news, '地震', 'newName: "震灾"')).toEqual({ name: '震灾', parent: { name: '火灾' } });
    expect(await update(news, '震灾', 'parent: null')).toEqual({ name: '震灾', parent: null });
    expect(await update(news, '火灾', 'newName: "山火", parent: "火灾"')).toEqual({
      name: '山火',
      parent: { name: '火灾' },
    });
  });
});

describe('merging', () => {
  test('gives the counts of having learned that way, and no method names the old category', async () => {
    const flood = ['洪水 决堤', '洪水 暴雨'].map((text) => ({ text, labels: ['洪灾'] }));
    const news = await api.create([...BASE, ...flood]);
    await news.train();
    await news.classify([{ key: 'u', text: '洪水 暴雨 决堤' }], 'store: true');
    expect(await merge(news, ['地震', '洪灾'], '天灾')).toEqual({ updated: 4 });

    const relabelled = [...BASE, ...flood].map((own) => ({
      ...own,
      labels: [own.labels[0] === '火灾' ? '火灾' : '天灾'],
    }));
    expect(await news.counts()).toEqual(await (await api.create(relabelled)).counts());
    for (const method of METHODS)
      expect((await news.classify(['洪水 决堤'], `method: ${method}`))[0].category).toEqual({ name: '天灾' });
    expect(
      (await news.read('document(key: "u") { prediction { category { name } } }')).document.prediction.category.name,
    ).toBe('天灾');
    await news.learn(flood.slice(1));
    await news.train();
    expect(await news.differences()).toEqual([]);
  });

  test('a parent into its own descendant makes no cycle', async () => {
    const news = await api.create();
    await news.learn(
      ['甲-乙-丙-丁', '甲-乙-戊'].map((label) => ({ text: label, labels: [label] })),
      '-',
    );
    await merge(news, ['乙'], '丁');
    expect(await parentsOf(news)).toEqual({ 甲: null, 丁: '甲', 丙: '丁', 戊: '丁' });
  });
});

describe('a dictionary', () => {
  test('recounts the documents it affects, so that forgetting returns every count to zero', async () => {
    const hero = { key: 'hero', text: '蓝焰侠赶到火场', labels: ['火灾'] };
    const [news, other] = [await api.create([hero]), await api.create([hero])];
    const untouched = await other.counts();
    await news.dictionary({ addWords: ['藍焰俠'], addStopWords: ['赶到'] });
    expect(
      await news.read('segment(text: "蓝焰侠赶到火场") dictionary { words stopWords } terms { nodes { text } }'),
    ).toEqual({
      segment: ['蓝焰侠', '火场'],
      dictionary: { words: ['蓝焰侠'], stopWords: ['赶到'] },
      terms: { nodes: [{ text: '火场' }, { text: '蓝焰侠' }] },
    });
    await news.forget(['hero']);
    expect(await news.counts()).toEqual({ documentCount: 0, termCount: 0, categories: [], terms: { nodes: [] } });
    expect(await other.counts()).toEqual(untouched);
  });

  test('holds for documents learned while it changes', async () => {
    const news = await api.create();
    const learn = (from) =>
      Array.from({ length: 15 }, (_, at) => news.learn([{ text: `蓝焰侠赶到火场 ${from + at}`, labels: ['火灾'] }]));
    // Half commit after the change has searched for its word, and half after the change, though segmented before it.
    const held = await api.holdWrites(news);
    const before = learn(0);
    await held.untilWaiting(15);
    const changing = news.dictionary({ addWords: ['蓝焰侠'] });
    await held.untilWaiting(16);
    const after = learn(15);
    await held.untilWaiting(31);
    await Promise.all([held.release(), ...before, changing, ...after]);
    expect(await news.differences()).toEqual([]);
    expect((await news.read('term(text: "蓝焰侠") { documentFrequency }')).term.documentFrequency).toBe(30);
  });
});

describe('a category with no documents', () => {
  const create = (news, fields) =>
    news.mutate('', `createCategory(classifier: $name, ${fields}) { name description seedWords parent { name } }`);
  const define = (news, categories) =>
    news.mutate(
      '$categories: [CategoryInput!]!',
      'defineCategories(classifier: $name, categories: $categories) { id newCategories }',
      { categories },
    );
  const best = async (news, text) => bestOf((await news.classify([text]))[0]);
  const textsOf = async (news) => (await news.read('categories { name description seedWords }')).categories;

  test('is an answer by its seed words at once, after a settle, and no longer once they change', async () => {
    const news = await api.create(BASE);
    expect(await create(news, 'name: "洪水", parent: "灾害", seedWords: ["暴雨", " 决堤", "暴雨"]')).toEqual({
      name: '洪水',
      description: null,
      seedWords: ['暴雨', '决堤'],
      parent: { name: '灾害' },
    });
    expect(await best(news, '暴雨决堤')).toBe('洪水');
    await news.train();
    const [settled] = await news.classify(['暴雨决堤']);
    expect(settled.scores.map(({ category }) => category.name).sort()).toEqual(['地震', '洪水', '火灾']);
    expect(bestOf(settled)).toBe('洪水');

    await update(news, '洪水', 'seedWords: null, description: "江河泛滥"');
    expect(await best(news, '泛滥')).toBe('洪水');
    expect((await news.classify(['暴雨决堤']))[0].outcome).toBe('NO_EVIDENCE');
  });

  test('is defined in one change that can be given again and undone', async () => {
    const news = await api.create();
    const list = [
      { name: '体育', seedWords: ['比赛'] },
      { name: '财经', description: '股票和银行' },
    ];
    const { id, newCategories } = await define(news, list);
    expect(newCategories).toEqual(['体育', '财经']);
    expect(await best(news, '银行')).toBe('财经');
    expect(await define(news, list)).toEqual({ id: null, newCategories: [] });
    await news.train();

    const before = await textsOf(news);
    const edit = await define(news, [{ name: '体育', description: '足球' }]);
    expect(await textsOf(news)).toContainEqual({ name: '体育', description: '足球', seedWords: ['比赛'] });
    const undo = (change) => news.mutate('', `undo(classifier: $name, change: "${change}") { id }`);
    await undo(edit.id);
    expect(await textsOf(news)).toEqual(before);
    await undo(id);
    expect(await textsOf(news)).toEqual([]);
  });

  test('can be deleted, unlike one with documents, and its name cannot be taken twice', async () => {
    const news = await api.create(BASE);
    await create(news, 'name: "洪水"');
    await expect(create(news, 'name: "洪水"')).rejects.toMatchObject({ reason: 'CATEGORY_TAKEN' });
    await expect(create(news, `name: "长", description: "${'长'.repeat(1001)}"`)).rejects.toThrow('at most 1000');
    const remove = (name) => news.mutate('', `deleteCategory(classifier: $name, name: "${name}") { id }`);
    await expect(remove('地震')).rejects.toMatchObject({ reason: 'CATEGORY_IN_USE' });
    await remove('洪水');
    expect((await news.classify(['洪水']))[0].outcome).toBe('NO_EVIDENCE');
  });
});
