import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BASE, METHODS } from '../support/api.ts';
import { SAMPLE, useApp } from '../support/app.ts';
import { tracesOf } from '../support/traces.ts';

const api = useApp();

const WORDS = ['地震', '震源', '余震', '倒塌', '火灾', '消防', '浓烟', '洪水', '决堤', '客車', 'GDP', '的', '蓝焰侠'];
const PROBES = ['地震 倒塌', '消防 浓烟 客车', '决堤 gdp 余震 蓝焰侠'];

const key = fc.constantFrom(...'abcdefgh');
const labels = fc.subarray(['甲', '乙', '丙'], { maxLength: 2 });
const text = fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 6 }).map((words) => words.join('，'));
const document = fc.record({ key, text, labels, heldOut: fc.constantFrom(false, false, false, true) });
const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ learn: fc.array(document, { minLength: 1, maxLength: 4 }) }) },
  { weight: 2, arbitrary: fc.record({ label: key, labels }) },
  { weight: 2, arbitrary: fc.record({ forget: fc.array(key, { maxLength: 3 }) }) },
  fc.record({ store: fc.record({ key, text }) }),
  fc.record({
    dictionary: fc.constantFrom({ addWords: ['蓝焰侠'] }, { removeWords: ['蓝焰侠'] }, { addStopWords: ['浓烟'] }),
  }),
  fc.constant({ settle: true }),
);

/** Makes the step on the service and on a plain map of what should remain. */
async function take(step, news, remaining) {
  if (step.learn) {
    await news.learn(step.learn);
    for (const own of step.learn) remaining.set(own.key, own);
  } else if (step.label && remaining.has(step.label)) {
    await news.label([step.label], step.labels);
    remaining.set(step.label, { ...remaining.get(step.label), labels: step.labels });
  } else if (step.forget) {
    await news.forget(step.forget);
    for (const own of step.forget) remaining.delete(own);
  } else if (step.store) {
    await news.classify([step.store], 'store: true');
    if (!remaining.get(step.store.key)?.labels) remaining.set(step.store.key, step.store);
  } else if (step.dictionary) await news.dictionary(step.dictionary);
  else if (step.settle) await news.train();
}

const answers = (news, methods = METHODS) =>
  Promise.all(methods.map((method) => news.classify(PROBES, `method: ${method}`)));
const treeOf = (news) =>
  news.read('tree { export(format: RULES) } categories { name wordStrings { nodes { words } } }');

test('any sequence of writes leaves the statistics equal to a recount, and the settled models equal to fresh ones', async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 14 }), async (steps) => {
    const news = await api.create(BASE, { multiLabel: true });
    await answers(news, ['LINEAR', 'BAYES']);
    const remaining = new Map(BASE.map((own) => [own.key, own]));
    for (const own of steps) await take(own, news, remaining);

    const fresh = await api.create([], { multiLabel: true });
    const { dictionary } = await news.read('dictionary { addWords: words addStopWords: stopWords }');
    await fresh.dictionary(dictionary);
    await fresh.learn([...remaining.values()].filter((own) => own.labels && !own.heldOut).reverse());
    expect(await news.differences()).toEqual([]);
    expect(await news.counts()).toEqual(await fresh.counts());

    await Promise.all([news.train(), fresh.train()]);
    expect(await answers(news)).toEqual(await answers(fresh));
    expect((await treeOf(news)).tree).toEqual((await treeOf(fresh)).tree);
  });
  await fc.assert(property, { seed: 7, numRuns: 15, endOnFailure: true });
});

test('one corpus in two orders, and after a restart, gives the same answers and tree, without training again', async () => {
  const [forward, backward] = [await api.create(SAMPLE), await api.create(SAMPLE.toReversed())];
  await Promise.all([forward.train(), backward.train()]);
  const expected = [await answers(forward), await treeOf(forward)];
  expect([await answers(backward), await treeOf(backward)]).toEqual(expected);

  await api.restart({ FENLEI_SETTLE_PAUSE_MS: '0' });
  expect([await answers(forward), await treeOf(forward)]).toEqual(expected);
  expect((await forward.read('jobs { state }')).jobs).toEqual([{ state: 'SUCCEEDED' }]);
  await api.restart();
});

test('writes that had not settled still count after a restart', async () => {
  const news = await api.create([...BASE, { key: 'gone', text: '芭蕾', labels: ['火灾'] }]);
  await news.train();
  await news.learn([{ text: '洪水 决堤', labels: ['洪灾'] }]);
  await news.forget(['gone']);
  await api.restart();
  for (const method of ['LINEAR', 'WEIGHTED_BAYES']) {
    const [learned, forgotten] = await news.classify(['洪水 决堤', '芭蕾'], `method: ${method}`);
    expect([learned.category, forgotten.outcome]).toEqual([{ name: '洪灾' }, 'NO_EVIDENCE']);
  }
});

test('once settled, no row holds what was forgotten', async () => {
  const secret = { key: 'secret', text: 'zyzzyva 地震 zyzzyva 鼹鼠', labels: ['地震'] };
  const news = await api.create([...BASE, secret, { ...secret, key: 'copy', text: 'zyzzyva 鼹鼠' }]);
  const snapshot = async ({ name }) =>
    (
      await api.sql(
        `SELECT md5(string_agg(k.bytes, '' ORDER BY position)) FROM "ModelChunk" k JOIN "Model" m ON m.id = k."modelId"
         JOIN "Classifier" c ON c.id = m."classifierId" WHERE name = '${name}' AND part = 'LINEAR' HAVING count(*) > 0`,
      )
    )[0];
  const traces = () => tracesOf(api, ['zyzzyva', '鼹鼠']);
  await news.train();
  await api.finish(news.mutate('', 'evaluate(classifier: $name, folds: 2) { id }'));
  await api.sql('ANALYZE');
  await news.forget(['secret', 'copy']);
  expect(await traces()).toContain('public."RetiredDocument"');
  await news.train();
  expect(await traces()).toEqual([]);

  const never = await api.create(BASE);
  await never.train();
  expect(await snapshot(news)).toEqual({ md5: (await snapshot(never)).md5 });
});

test('a write settles by itself, and an unlabelled one causes no refit', async () => {
  await api.restart({ FENLEI_SETTLE_PAUSE_MS: '0' });
  const news = await api.create(BASE);
  const state = () => news.read('revision settledRevision tree { revision }');
  await expect.poll(state).toEqual({ revision: 1, settledRevision: 1, tree: { revision: 1 } });
  await news.classify(['余震 倒塌'], 'store: true');
  await expect.poll(state).toEqual({ revision: 2, settledRevision: 2, tree: { revision: 1 } });
});
