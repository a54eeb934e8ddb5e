import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BASE, METHODS } from '../support/api.ts';
import { useApp } from '../support/app.ts';
import { historyOf } from '../support/history.ts';

const api = useApp();

async function begin(documents = BASE, settings?) {
  const news = await api.create([], settings);
  const history = historyOf(news);
  await history.learn(documents, 'good.csv');
  return { news, history, earlier: await history.contents() };
}

const BAD = [
  { key: 'q1', text: '台风 登陆', labels: ['火灾'] },
  { ...BASE[1], labels: ['台风'] },
  { key: 'new', text: '航班 取消', labels: ['台风'] },
];
const KEYLESS = BASE.map(({ key: _, ...document }) => document);
const KEYLESS_BAD = [
  { ...KEYLESS[0], labels: ['火灾'] },
  { text: '航班 取消', labels: ['火灾'] },
];

describe('undo', () => {
  test('takes back all the batches of an import, with the categories that it made', async () => {
    const { news, history, earlier } = await begin();
    await history.learn(BAD.slice(0, 2), 'bad.csv', 'change: "may"');
    await news.train();
    expect(await history.learn(BAD.slice(2), 'bad.csv', 'change: "may"')).toMatchObject({ id: 'may', added: 1 });
    expect(await history.entries()).toMatchObject([
      { id: 'may', kind: 'LEARN', source: 'bad.csv', added: 1, updated: 2, undoable: true },
      { source: 'good.csv', added: 4 },
    ]);

    expect(await history.undo('may')).toMatchObject({ removed: 1, updated: 2, relabelled: 2, kept: [] });
    expect(await history.contents()).toEqual(earlier);
    // Until the next settle, the tree still names the category that has gone.
    expect(JSON.stringify(await news.read('tree { root { distribution { category { name } } } }'))).toContain('台风');
    expect(await news.differences()).toEqual([]);
    expect(await history.undo('may')).toMatchObject({ id: null, updated: 0 });
  });

  test('keeps and reports a later edit, and sees through a later merge', async () => {
    const { news, history } = await begin();
    const { id } = await history.learn(BAD);
    await news.label(['q1'], ['地震']);
    await history.merge(['台风', '地震'], '灾害');
    expect(await history.undo(id)).toMatchObject({ kept: ['q1'], removed: 1 });
    expect(await history.labels()).toEqual({ q1: '灾害', q2: '灾害', f1: '火灾', f2: '火灾' });
  });

  test('can itself be undone', async () => {
    const { history } = await begin();
    const { id } = await history.learn(BAD);
    const later = await history.contents();
    await history.undo((await history.undo(id)).id);
    expect(await history.contents()).toEqual(later);
    expect((await history.entries()).find((entry) => entry.id === id).undoable).toBe(true);
  });

  test('refuses a forget, an unknown change and one past historyDays', async () => {
    const { news, history } = await begin();
    const { id } = await history.learn(BAD);
    const forgotten = await history.forget({ search: '航班' });
    await expect(history.undo(forgotten.id)).rejects.toThrow('cannot be undone');
    await expect(history.undo('nothing')).rejects.toMatchObject({ code: 'NOT_FOUND', inputPath: ['change'] });
    await api.sql(`UPDATE "Change" SET at = at - interval '31 days' WHERE id = '${id}'`);
    await expect(history.undo(id)).rejects.toThrow('too old');
    expect((await news.read('document(key: "q1") { text }')).document.text).toBe(BAD[0].text);
  });

  test('in reverse, after any writes, gives the earlier documents and, once settled, the earlier scores', async () => {
    const name = fc.constantFrom('地震', '火灾', '甲', '乙');
    const key = fc.constantFrom('q1', 'f1', 'a', 'b');
    const text = fc.constantFrom('地震 倒塌', '消防 蓝焰侠', '洪水 决堤 浓烟');
    const document = fc.record({ key, text, labels: fc.uniqueArray(name, { maxLength: 2 }), heldOut: fc.boolean() });
    const step = fc.oneof(
      {
        weight: 3,
        arbitrary: fc.array(document, { minLength: 1, maxLength: 3 }).map((all) => (news) => news.learn(all)),
      },
      fc.tuple(key, name).map(
        ([own, label]) =>
          (news) =>
            news.label([own], [label]),
      ),
      fc.tuple(key, text).map(
        ([own, words]) =>
          (news) =>
            news.classify([{ key: own, text: words }], 'store: true'),
      ),
      fc.tuple(name, name).map(
        ([from, into]) =>
          (news) =>
            historyOf(news).merge([from], into),
      ),
      fc.tuple(name, name).map(
        ([from, to]) =>
          (news) =>
            historyOf(news).rename(from, to),
      ),
      fc.tuple(name, name).map(
        ([child, parent]) =>
          (news) =>
            news.mutate('', `updateCategory(classifier: $name, name: "${child}", parent: "${parent}") { id }`),
      ),
      fc.constantFrom(
        (news) => news.dictionary({ addWords: ['蓝焰侠'], addStopWords: ['浓烟'] }),
        (news) => news.configure({ minConfidence: 0.9 }),
        (news) => news.train(),
      ),
    );
    const scores = async (news) => {
      await news.train();
      return Promise.all(
        METHODS.map((method) => news.classify(['地震 倒塌 浓烟', '消防 蓝焰侠'], `method: ${method}`)),
      );
    };
    const earlierScores = await scores((await begin(BASE, { multiLabel: true })).news);

    const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 12 }), async (steps) => {
      const { news, history } = await begin(BASE, { multiLabel: true });
      const states = [await history.contents()];
      for (const take of steps) {
        await take(news).catch((error) => expect(error.code).toMatch(/BAD_USER_INPUT|NOT_FOUND|NOT_TRAINED/));
        if ((await history.entries()).length > states.length) states.push(await history.contents());
      }
      states.pop();
      for (const { id } of (await history.entries()).slice(0, -1)) {
        expect((await history.undo(id)).kept).toEqual([]);
        expect(await history.contents()).toEqual(states.pop());
      }
      expect(await news.differences()).toEqual([]);
      expect(await scores(news)).toEqual(earlierScores);
    });
    await fc.assert(property, { seed: 3, numRuns: 12, endOnFailure: true });
  });
});

describe('forgetting a source', () => {
  test.each([
    ['keyed', BASE, BAD, 2],
    ['keyless', KEYLESS, KEYLESS_BAD, 1],
  ])('returns %s documents to what they were', async (_, good, bad, updated) => {
    const { news, history, earlier } = await begin(good);
    await history.learn(bad, 'bad.csv');
    await news.train();
    expect(await history.forget({ source: 'bad.csv' }, 'dryRun: true')).toMatchObject({
      id: null,
      removed: 1,
      updated,
    });
    expect(await history.forget({ source: 'bad.csv' })).toMatchObject({ removed: 1, updated, unrestorable: 0 });
    expect((await history.contents()).documents).toEqual(earlier.documents);
    expect(await news.differences()).toEqual([]);
    expect((await history.entries()).map(({ source }) => source)).toEqual([null, null, 'good.csv']);
  });

  test('leaves a later source, which is then undone to the state before both', async () => {
    const { history, earlier } = await begin();
    await history.learn([BAD[0], BAD[2]], 'bad.csv');
    const { id } = await history.learn(
      [
        { key: 'q1', text: '余震', labels: ['地震'] },
        { key: 'new', text: '余震', labels: ['地震'] },
      ],
      'late.csv',
    );
    expect(await history.forget({ source: 'bad.csv' })).toMatchObject({ removed: 0, updated: 0, erased: 2 });
    expect(await history.undo(id)).toMatchObject({ removed: 1, updated: 1, kept: [] });
    expect((await history.contents()).documents).toEqual(earlier.documents);
  });

  test.each([
    ['keyed', BASE, BAD, 2],
    ['keyless', KEYLESS, KEYLESS_BAD, 1],
  ])('says so before deleting %s documents whose earlier state has expired', async (_, good, bad, unrestorable) => {
    const { news, history } = await begin(good, { historyDays: 0 });
    await history.learn(bad, 'bad.csv');
    await news.train();
    await expect(history.forget({ source: 'bad.csv' })).rejects.toThrow('expired');
    expect(await history.forget({ source: 'bad.csv' }, `expectedCount: ${bad.length}`)).toMatchObject({
      removed: bad.length,
      unrestorable,
    });
  });
});

test('a filter also erases what is only in the history, and undo then leaves the document', async () => {
  const { news, history } = await begin([{ key: 'call', text: '电话13800138000', labels: ['投诉'] }]);
  const { id } = await history.learn([{ key: 'call', text: '电话已隐去', labels: ['投诉'] }]);
  expect(await history.forget({ search: '13800138000' })).toMatchObject({ removed: 0, erased: 1 });
  expect(await history.undo(id)).toMatchObject({ id: null, kept: ['call'] });
  expect((await news.read('document(key: "call") { text }')).document.text).toBe('电话已隐去');
});

test('a dry run says what learning will do, and writes nothing', async () => {
  const { news, history, earlier } = await begin();
  const planned = await history.learn(BAD, 'bad.csv', 'dryRun: true');
  expect([await history.contents(), await news.read('revision')]).toEqual([earlier, { revision: 1 }]);
  expect(planned).toMatchObject({ id: null, relabelled: 2, newCategories: ['台风'] });
  expect(await history.learn(BAD, 'bad.csv')).toEqual({ ...planned, id: expect.any(String) });
});

test('storing needs no trained classifier, and tells a replaced text from an unchanged one', async () => {
  const news = await api.create();
  const store = (text) =>
    news.mutate('', `store(classifier: $name, documents: [{key: "a", text: "${text}"}]) { added updated unchanged }`);
  expect([await store('地震'), await store('地震'), await store('火灾')]).toEqual([
    { added: 1, updated: 0, unchanged: 0 },
    { added: 0, updated: 0, unchanged: 1 },
    { added: 0, updated: 1, unchanged: 0 },
  ]);
});

test('importing a file again does not undo a rename or a merge', async () => {
  const news = await api.create();
  const history = historyOf(news);
  const documents = [...BASE, { key: 'w', text: '洪水', labels: ['天气-洪水'] }];
  await news.learn(documents, '-');
  await history.rename('地震', '震灾');
  await history.rename('洪水', '洪涝');
  await history.merge(['火灾'], '事故');
  await history.rename('事故', '安全');
  await news.train();
  expect(await news.learn(documents, '-')).toMatchObject({ unchanged: 5 });
  expect(await history.labels()).toEqual({ q1: '震灾', q2: '震灾', f1: '安全', f2: '安全', w: '洪涝' });
});
