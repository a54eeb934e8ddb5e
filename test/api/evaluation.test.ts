import { expect, test } from 'vitest';
import { BASE } from '../support/api.ts';
import { OFF_TOPIC, REPORTS, SAMPLE, useApp } from '../support/app.ts';

const api = useApp();

const heldOut = (documents) => documents.map((document, at) => ({ key: `h${at}`, ...document, heldOut: true }));
const evaluate = async (news, fields, options = 'methods: [LINEAR]') =>
  api.finish(news.mutate('', `evaluate(classifier: $name, ${options}) { id }`), `... on Evaluation { ${fields} }`);
const scoreOf = async (news, fields) => (await evaluate(news, `methods { ${fields} }`)).methods[0];
const accepted = async (news, documents, options) =>
  (
    await news.classify(
      documents.map(({ title, text }) => ({ title, text })),
      options,
      'categories { name }',
    )
  ).map(({ categories }) => categories.map(({ name }) => name));
const sum = (values) => values.reduce((total, value) => total + Number(value), 0);

test('what callers get has an off-topic row and a rejected column, and each cell opens its documents', async () => {
  const stream = heldOut([
    { text: '地震 震源 余震', labels: ['地震'] },
    { text: '火灾 消防 浓烟', labels: ['地震'] },
    { text: '芭蕾', labels: ['火灾'] },
    { text: '火灾 起火 倒塌', labels: [] },
    { text: '股票', labels: [] },
  ]);
  const keys = '{ document { key } }';
  const { served } = await scoreOf(
    await api.create([...BASE, ...stream]),
    `served { accuracy precision recall onTopicCount offTopicCount misses falseAlarms confusion { expected predicted count }
      right: cell(expected: "地震", predicted: "地震") ${keys} missed: cell(expected: "火灾") ${keys}
      alarms: cell(predicted: "火灾") ${keys} ignored: cell ${keys} }`,
  );
  const only = (key) => [{ document: { key } }];
  expect(served).toEqual({
    ...{ accuracy: 2 / 5, precision: 1 / 3, recall: 1 / 3 },
    ...{ onTopicCount: 3, offTopicCount: 2, misses: 1, falseAlarms: 1 },
    confusion: [
      { expected: '地震', predicted: '地震', count: 1 },
      { expected: '地震', predicted: '火灾', count: 1 },
      { expected: '火灾', predicted: null, count: 1 },
      { expected: null, predicted: '火灾', count: 1 },
      { expected: null, predicted: null, count: 1 },
    ],
    ...{ right: only('h0'), missed: only('h2'), alarms: only('h3'), ignored: only('h4') },
  });
});

test('recall and false alarms at each minRelevance are those of classify', async () => {
  const stream = SAMPLE.filter((_, at) => at % 3 === 0).map((own) => ({ text: own.title, labels: own.labels }));
  const news = await api.create([...REPORTS.filter((own) => SAMPLE.indexOf(own) % 3 > 0), ...heldOut(stream)]);
  await news.train();
  const { served } = await scoreOf(news, 'served { relevanceThresholds { minRelevance misses falseAlarms } }');
  for (const { minRelevance, ...promised } of served.relevanceThresholds) {
    const given = await accepted(news, stream, `minRelevance: ${minRelevance}`);
    expect(promised).toEqual({
      misses: sum(stream.map(({ labels }, at) => labels.length > 0 && given[at].length === 0)),
      falseAlarms: sum(stream.map(({ labels }, at) => labels.length === 0 && given[at].length > 0)),
    });
  }
  const [lowest, highest] = [served.relevanceThresholds[0], served.relevanceThresholds.at(-1)];
  expect([lowest.misses < highest.misses, lowest.falseAlarms > highest.falseAlarms]).toEqual([true, true]);
});

test('with several labels, the thresholds are those of classify, and a cell opens as many documents as it counts', async () => {
  const pairs = REPORTS.slice(0, 60).map((own, at) => {
    const other = REPORTS[(7 * at + 31) % REPORTS.length];
    return { text: `${own.title}。${other.title}`, labels: [...new Set([...own.labels, ...other.labels])] };
  });
  const news = await api.create([...REPORTS.filter((_, at) => at % 2), ...heldOut(pairs)], { multiLabel: true });
  await news.train();
  const job = news.mutate('', 'evaluate(classifier: $name, methods: [LINEAR]) { id }');
  const read = async (fields) => (await api.finish(job, `... on Evaluation { methods { ${fields} } }`)).methods[0];
  const { thresholds, served, confusion } = await read(`confusion { expected predicted count }
    thresholds { minConfidence precision coverage labelPrecision labelRecall } served { confusion { expected predicted count } }`);

  for (const { minConfidence, ...promised } of thresholds.filter((_, at) => at % 4 === 1)) {
    const given = await accepted(news, pairs, `minConfidence: ${minConfidence}`);
    const found = sum(given.flatMap((names, at) => names.map((name) => pairs[at].labels.includes(name))));
    const answered = sum(given.map((names) => names.length > 0));
    expect(promised).toEqual({
      precision: sum(given.map((names, at) => pairs[at].labels.includes(names[0]))) / answered,
      coverage: answered / pairs.length,
      labelPrecision: found / given.flat().length,
      labelRecall: found / pairs.flatMap(({ labels }) => labels).length,
    });
  }
  const cell = ({ expected, predicted }) =>
    `(expected: ${JSON.stringify(expected)}, predicted: ${JSON.stringify(predicted)}, first: 100) { expected }`;
  expect(served.confusion.some(({ expected, predicted }) => expected && !predicted)).toBe(true);
  for (const own of served.confusion.slice(0, 8))
    expect((await read(`served { cell${cell(own)} }`)).served.cell).toHaveLength(own.count);
  for (const own of confusion.filter(({ expected, predicted }) => predicted && expected !== predicted).slice(0, 3))
    expect((await read(`mistakes${cell(own)}`)).mistakes).toHaveLength(own.count);
});

test('a parent that is given counts as true, but finds no label', async () => {
  const news = await api.create([], { minConfidence: 0.9, minRelevance: 0 });
  const under = (document) => ({ ...document, labels: [`灾害/${document.labels[0]}`] });
  const sport = ['足球 比赛', '篮球 比赛'].map((text) => ({ text, labels: ['体育'] }));
  await news.learn(
    [...BASE.map(under), ...sport, ...heldOut([under({ text: '地震 火灾 倒塌', labels: ['地震'] })])],
    '/',
  );
  expect(await scoreOf(news, 'coverage served { precision recall misses confusion { expected predicted } }')).toEqual({
    coverage: 1,
    served: { precision: 1, recall: 0, misses: 0, confusion: [{ expected: '地震', predicted: '灾害' }] },
  });
});

test('held-out reprints of training documents are counted, and reprints never help across folds', async () => {
  const noise = REPORTS.map(({ text }) => ({ text, labels: [text.length % 2 ? '单' : '双'] }));
  const reprints = noise.map((own) => ({ ...own, text: `【转载】${own.text}（来源：某某网）` }));
  const news = await api.create([...noise, ...reprints.slice(5), ...heldOut([...reprints.slice(0, 5), BASE[0]])]);
  expect(await evaluate(news, 'documentCount reprintCount')).toEqual({ documentCount: 6, reprintCount: 5 });
  const { methods } = await evaluate(news, 'methods { accuracy }', 'folds: 3 methods: [LINEAR, BAYES]');
  for (const { accuracy } of methods) expect(accuracy).toBeLessThan(0.7);
  const tuning = news.mutate('', 'tune(classifier: $name, setting: ALPHA, values: [0.5]) { id }');
  expect((await api.finish(tuning, '... on Tuning { points { accuracy } }')).points[0].accuracy).toBeLessThan(0.7);
});

test('tune chooses the highest minRelevance that keeps the wanted recall, and knows when it is out of date', async () => {
  const news = await api.create([...REPORTS, ...OFF_TOPIC]);
  const start = (options) => news.mutate('', `tune(classifier: $name, ${options}) { id }`);
  const job = start('setting: MIN_RELEVANCE, recall: 0.8, apply: true');
  const read = () => api.finish(job, '... on Tuning { best isCurrent points { value recall falseAlarms } }');
  const { best, points, isCurrent } = await read();
  const at = points.findIndex(({ value }) => value === best);
  expect([points[at].recall >= 0.8, points[at + 1].recall < 0.8, isCurrent]).toEqual([true, true, true]);
  expect(points[at].falseAlarms).toBeLessThan(points[0].falseAlarms);
  expect((await news.read('settings { minRelevance }')).settings.minRelevance).toBe(best);

  await news.classify(['地震'], 'store: true');
  expect((await read()).isCurrent).toBe(true);
  await news.learn(BASE);
  expect((await read()).isCurrent).toBe(false);
  await expect(start('setting: MIN_RELEVANCE, recall: 2')).rejects.toMatchObject({ inputPath: ['recall'] });
  await expect(start('setting: ALPHA, recall: 0.9')).rejects.toMatchObject({ inputPath: ['recall'] });
});
