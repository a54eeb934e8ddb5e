import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { saveVersion } from '../../src/service/versions/versions.ts';
import { apiAt, BASE, METHODS } from '../support/api.ts';
import { REPORTS, useApp } from '../support/app.ts';
import { historyOf } from '../support/history.ts';
import { versionsOf } from '../support/versions.ts';

const key = (scope) => `${scope}-key-0123456789abcdef`;
const as = (scope) => apiAt(server.address, { authorization: `Bearer ${key(scope)}` });
const server = useApp({ FENLEI_WRITE_KEYS: key('write'), FENLEI_ADMIN_KEYS: key('admin') });
const api = as('admin');

async function create(documents, settings?) {
  const news = await api.create(documents, settings);
  return { news, versions: versionsOf(api, news) };
}

const SWAPPED = BASE.map((document) => ({ ...document, labels: [document.labels[0] === '地震' ? '火灾' : '地震'] }));
const whoSays = async (news, options = '') => {
  const [{ category, version }] = await news.classify(['地震 震源 余震'], options, 'category { name } version');
  return [category.name, version];
};

test('a version is listed with what it pinned, and is a node', async () => {
  const { news, versions } = await create(BASE, { minConfidence: 0.4 });
  await versions.save(' 一月 ', 'note: "上线"');
  await news.learn([{ text: '洪水 决堤', labels: ['洪灾'] }]);
  await news.configure({ minConfidence: 0.9 });
  await versions.save('二月');
  const [newer, older] = await versions.list('id name note revision documentCount promoted settings { minConfidence }');
  expect(newer).toMatchObject({ name: '二月', note: null, revision: 3, documentCount: 5 });
  expect(older).toMatchObject({ name: '一月', note: '上线', revision: 1, settings: { minConfidence: 0.4 } });
  expect(await api.ask(`{ node(id: "${older.id}") { ... on Version { name } } }`)).toEqual({ name: '一月' });
  expect([await versions.delete('一月'), await versions.delete('一月')]).toEqual([true, false]);
  expect(await api.ask(`{ node(id: "${older.id}") { id } }`)).toBeNull();
});

test('names that are taken, reserved or unknown are refused, and so is a classifier that cannot answer', async () => {
  const { news, versions } = await create(BASE);
  await versions.save('v1');
  await expect(versions.save('v1')).rejects.toMatchObject({ reason: 'VERSION_TAKEN', inputPath: ['name'] });
  await expect(versions.save('Present')).rejects.toMatchObject({ reason: 'VERSION_RESERVED' });
  await expect(versions.save(' ')).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  await expect(versions.promote('v2')).rejects.toMatchObject({ code: 'NOT_FOUND', inputPath: ['name'] });
  await expect(whoSays(news, 'version: "v2"')).rejects.toMatchObject({ code: 'NOT_FOUND', inputPath: ['version'] });
  await expect(versions.compare('from: "v1"', 'fixed')).rejects.toMatchObject({ reason: 'NO_HELD_OUT' });
  await expect((await create(BASE.slice(0, 2))).versions.save('v1')).rejects.toMatchObject({ code: 'NOT_TRAINED' });
});

test('a promoted version answers callers and predicts, while the present goes on learning', async () => {
  const { news, versions } = await create(BASE);
  await versions.save('v1');
  const { revision } = await news.learn(SWAPPED);
  await news.classify([{ key: 'u', text: '地震 震源' }], 'store: true');
  const predicted = async () => {
    await news.train();
    return (await news.read('document(key: "u") { prediction { category { name } } }')).document.prediction.category
      .name;
  };
  expect([await predicted(), await whoSays(news)]).toEqual(['火灾', ['火灾', null]]);

  expect(await versions.promote('v1')).toEqual({ promotedVersion: { name: 'v1' } });
  expect([await whoSays(news), await predicted()]).toEqual([['地震', 'v1'], '地震']);
  expect(await whoSays(news, 'version: "present"')).toEqual(['火灾', null]);
  expect(await whoSays(news, `minRevision: ${revision}`)).toEqual(['火灾', null]);
  await expect(versions.delete('v1')).rejects.toMatchObject({ reason: 'VERSION_PROMOTED' });
  await server.restart();
  expect(await whoSays(news)).toEqual(['地震', 'v1']);

  expect(await versions.promote(null)).toEqual({ promotedVersion: null });
  expect([await whoSays(news), await predicted()]).toEqual([['火灾', null], '火灾']);
});

test('a key that may write can save a version, but neither promote nor delete one', async () => {
  const { news } = await create(BASE);
  const editor = versionsOf(as('write'), as('write').classifier(news.name));
  await editor.save('v1');
  await expect(editor.promote('v1')).rejects.toMatchObject({ code: 'FORBIDDEN' });
  await expect(editor.delete('v1')).rejects.toMatchObject({ code: 'FORBIDDEN' });
});

test('a key that may write can undo a write, but neither a revert nor a change to the settings', async () => {
  const { news, versions } = await create(BASE);
  const [admin, editor] = [historyOf(news), historyOf(as('write').classifier(news.name))];
  await versions.save('v1');
  const saved = await admin.labels();
  expect(await editor.undo((await editor.learn(SWAPPED)).id)).toMatchObject({ relabelled: 4 });

  // This revert changes no setting, so only its kind can be the reason.
  await editor.learn(SWAPPED);
  const swapped = await admin.labels();
  const { id } = await news.mutate('', 'revert(classifier: $name, version: "v1") { id }');
  await expect(editor.undo(id)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  expect(await admin.labels()).toEqual(saved);
  await admin.undo(id);
  expect(await admin.labels()).toEqual(swapped);

  await news.configure({ minConfidence: 0.9 });
  await expect(editor.undo((await admin.entries())[0].id)).rejects.toMatchObject({ code: 'FORBIDDEN' });
});

describe('saving a version while others write', () => {
  /** Saves `v1`, which reads the classifier before it takes the lock and after. Each read is overtaken by a write. */
  function saveAmid({ name }, ...writes) {
    const { services } = server.app;
    const registry = {
      dictionary: (...parameters) => services.registry.dictionary(...parameters),
      async get(...parameters) {
        const overtaken = await services.registry.get(...parameters);
        await writes.shift()?.();
        return overtaken;
      },
    };
    return saveVersion({ ...services, registry }, name, 'v1');
  }

  test('it holds all that came before its lock, and nothing that came between that and its fit', async () => {
    const [{ news, versions }, fresh] = [await create(BASE), await api.create(BASE)];
    async function teach(own) {
      await own.learn([{ text: '蓝焰侠 洪水 决堤', labels: ['洪灾'] }]);
      await own.dictionary({ addWords: ['蓝焰侠'] });
      await own.configure({ minConfidence: 0.4 });
      await own.train();
    }
    await saveAmid(
      news,
      () => teach(news),
      () => news.learn(SWAPPED),
    );
    await news.train();
    await teach(fresh);

    expect(await versions.list('revision documentCount settings { minConfidence }')).toEqual([
      { revision: 4, documentCount: 5, settings: { minConfidence: 0.4 } },
    ]);
    const probes = ['地震 震源 余震', '蓝焰侠', '消防 决堤'];
    for (const method of METHODS)
      expect(await news.classify(probes, `method: ${method} version: "v1"`)).toEqual(
        await fresh.classify(probes, `method: ${method}`),
      );
    expect(await whoSays(news)).toEqual(['火灾', null]);
  });

  test('it is refused if its name has been taken meanwhile', async () => {
    const { news, versions } = await create(BASE);
    await expect(saveAmid(news, () => versions.save('v1'))).rejects.toMatchObject({ why: { reason: 'VERSION_TAKEN' } });
  });
});

describe('scoring versions', () => {
  const HELD_OUT = [
    { key: 'h1', text: '地震 余震', labels: ['地震'], heldOut: true },
    { key: 'h2', text: '火灾 消防', labels: ['火灾'], heldOut: true },
    { key: 'h3', text: '洪水 暴雨', labels: ['洪灾'], heldOut: true },
  ];
  const FLOODS = ['洪水 决堤', '暴雨 洪水 淹没'].map((text) => ({ text, labels: ['洪灾'] }));
  const evaluate = (news, options) =>
    api.finish(
      news.mutate('', `evaluate(classifier: $name, ${options}) { id }`),
      '... on Evaluation { version folds documentCount methods { accuracy calibrationError served { accuracy confusion { expected predicted count } } } }',
    );

  test('a comparison counts and lists the answers that differ, on documents that neither learned', async () => {
    const late = { key: 'late', text: '地震 震级 伤亡', labels: ['地震'] };
    const { news, versions } = await create([...BASE, late, ...HELD_OUT]);
    await versions.save('v1');
    await news.learn([...SWAPPED, ...FLOODS, { ...late, heldOut: true }]);
    await news.train();
    const { differences, ...comparison } = await versions.compare(
      'from: "v1"',
      `documentCount learnedCount fixed broken stillWrong from { version score { served { accuracy } } }
       to { version score { served { accuracy } } }
       differences(effect: FIXED) { document { key } expected from { categories } to { outcome categories } }`,
    );
    expect(comparison).toEqual({
      ...{ documentCount: 3, learnedCount: 1, fixed: 1, broken: 2, stillWrong: 0 },
      from: { version: 'v1', score: { served: { accuracy: 2 / 3 } } },
      to: { version: 'present', score: { served: { accuracy: 1 / 3 } } },
    });
    expect(differences).toEqual([
      {
        document: { key: 'h3' },
        expected: ['洪灾'],
        from: { categories: [] },
        to: { outcome: 'ACCEPTED', categories: ['洪灾'] },
      },
    ]);
  });

  test('a version evaluates as the present did when it was saved, and is the default once promoted', async () => {
    const { news, versions } = await create(REPORTS.map((report, at) => ({ ...report, heldOut: at % 4 === 0 })));
    const [heldOut, folded] = [await evaluate(news, ''), await evaluate(news, 'folds: 2 methods: [BAYES]')];
    await versions.save('v1');
    await news.learn(SWAPPED);
    await versions.promote('v1');
    const rounded = (evaluation) => JSON.stringify(evaluation, (_, value) => value?.toFixed?.(6) ?? value);
    expect(rounded(await evaluate(news, ''))).toEqual(rounded({ ...heldOut, version: 'v1' }));
    expect(await evaluate(news, 'folds: 2 methods: [BAYES]')).toEqual({ ...folded, version: 'v1' });
    expect((await evaluate(news, 'version: "present" methods: [BAYES]')).version).toBeNull();
  });

  test('a category that has been renamed or merged since is scored as the one that it became', async () => {
    const { news, versions } = await create([...BASE, ...FLOODS, ...HELD_OUT]);
    await versions.save('v1');
    await historyOf(news).merge(['洪灾'], '地震');
    await historyOf(news).rename('地震', '天灾');
    const { methods } = await evaluate(news, 'version: "v1" methods: [LINEAR]');
    expect(methods[0].served.confusion).toEqual([
      { expected: '天灾', predicted: '天灾', count: 2 },
      { expected: '火灾', predicted: '火灾', count: 1 },
    ]);
  });
});

describe('promises', () => {
  const LABELS = ['地震', '火灾', '洪灾'];
  const WORDS = ['地震', '震源', '余震', '火灾', '消防', '浓烟', '洪水', '决堤', '倒塌', '救援', '消防车队'];
  const PROBES = [...WORDS.slice(0, 8), '地震 倒塌 救援', '消防车队 浓烟 洪水'];
  const KEYS = ['a', 'b', 'c', 'd', 'e'];
  const FIELDS = 'outcome relevance scores(first: 9) { category { name } probability } evidence { word weight }';
  const answers = (news, options = '') =>
    Promise.all(METHODS.map((method) => news.classify(PROBES, `method: ${method} ${options}`, FIELDS)));

  const label = fc.constantFrom(...LABELS);
  const document = fc.record({
    key: fc.constantFrom(...KEYS),
    text: fc.shuffledSubarray(WORDS, { minLength: 1, maxLength: 4 }).map((words) => words.join('，')),
    labels: fc.subarray(LABELS, { maxLength: 1 }),
    heldOut: fc.constantFrom(false, false, true),
  });
  const documents = fc.uniqueArray(document, { selector: (own) => own.key, minLength: 2 });
  const write = fc.oneof(
    { weight: 3, arbitrary: fc.tuple(fc.constant('learn'), documents) },
    fc.tuple(fc.constant('label'), fc.constantFrom('q1', 'f1'), label),
    fc.tuple(fc.constant('merge'), label, label),
    fc.tuple(fc.constant('rename'), label),
    fc.constantFrom(['configure'], ['dictionary'], ['undo'], ['train']),
  );

  async function apply(news, [kind, first, second]) {
    const history = historyOf(news);
    const writes = {
      learn: () => news.learn(first),
      label: () => news.label([first], [second]),
      merge: () => history.merge([first], second),
      rename: () => history.rename(first, `${first}类`),
      configure: () => news.configure({ minConfidence: 0.99, alpha: 1, method: 'TREE', historyDays: 0 }),
      dictionary: () => news.dictionary({ addWords: ['消防车队'], addStopWords: ['震源'] }),
      undo: async () => history.undo((await history.entries())[0].id),
      train: () => news.train(),
    };
    // Some are refused, such as a merge of a category that is gone.
    await writes[kind]().catch((error) => expect(['BAD_USER_INPUT', 'NOT_FOUND']).toContain(error.code));
  }

  /** As an upgrade does, so that the version is fitted again from the history. */
  async function dropModels({ name }) {
    await server.sql(`DELETE FROM "Model" WHERE "versionId" IS NOT NULL`);
    const { registry } = server.app.services;
    registry.drop((await registry.get(name, 'stored')).id);
  }

  test("no later write changes a version's answers, even once it has been fitted again", async () => {
    const property = fc.asyncProperty(
      documents,
      fc.array(write, { minLength: 3, maxLength: 6 }),
      async (own, writes) => {
        const { news, versions } = await create([...BASE, ...own]);
        await versions.save('v1');
        const saved = await answers(news);
        for (const later of writes) await apply(news, later);
        await news.train();
        expect(await answers(news, 'version: "v1"')).toEqual(saved);
        await dropModels(news);
        expect(await answers(news, 'version: "v1"')).toEqual(saved);
      },
    );
    await fc.assert(property, { seed: 14, numRuns: 6, endOnFailure: true });
  });

  test('forget reaches every version: each answers as if it had never had the documents', async () => {
    const stages = fc.array(documents, { minLength: 2, maxLength: 3 });
    const property = fc.asyncProperty(stages, fc.subarray(KEYS, { minLength: 1 }), async (batches, forgotten) => {
      const [{ news, versions }, innocent] = [await create(BASE), await api.create(BASE)];
      const expected = [];
      for (const [at, batch] of batches.entries()) {
        await news.learn(batch);
        await versions.save(`v${at}`);
        await answers(news, `version: "v${at}"`);
        const others = batch.filter((own) => !forgotten.includes(own.key));
        if (others.length > 0) await innocent.learn(others);
        await innocent.train();
        expected.push({ answers: await answers(innocent), ...(await innocent.read('documentCount')) });
      }
      await news.forget(forgotten);
      await news.train();
      for (const [at, { documentCount }] of (await versions.list('documentCount')).toReversed().entries())
        expect({ answers: await answers(news, `version: "v${at}"`), documentCount }).toEqual(expected[at]);
    });
    await fc.assert(property, { seed: 14, numRuns: 4, endOnFailure: true });
  });

  test('a version that forgetting leaves with one category says so', async () => {
    const { news, versions } = await create(BASE);
    await versions.save('v1');
    await news.forget(['f1', 'f2']);
    await news.train();
    await expect(whoSays(news, 'version: "v1"')).rejects.toMatchObject({ reason: 'VERSION_EMPTIED' });
    await expect(versions.promote('v1')).rejects.toMatchObject({ code: 'NOT_TRAINED' });
  });
});
