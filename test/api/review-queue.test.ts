import { expect, test } from 'vitest';
import { OFF_TOPIC, REPORTS, useApp } from '../support/app.ts';

const api = useApp();
const list = async (news, order, first, after = null) =>
  (
    await news.read(
      `documents(orderBy: ${order}, first: ${first}, after: $after) {
        totalCount nodes { key labels { name } suggestion { name } } pageInfo { endCursor } }`,
      '$after: String',
      { after },
    )
  ).documents;
const keysOf = ({ nodes }) => nodes.map(({ key }) => key);

test('before any label, the review queue proposes a varied batch from a file sorted by category', async () => {
  const news = await api.create();
  await news.mutate('$documents: [TextInput!]!', 'store(classifier: $name, documents: $documents) { added }', {
    documents: REPORTS.map(({ title, text, labels }, at) => ({ key: `${labels} ${at}`, title, text })).sort((a, b) =>
      a.key < b.key ? -1 : 1,
    ),
  });
  const queue = await list(news, 'LEAST_CONFIDENT', 12);
  expect(queue.totalCount).toBe(REPORTS.length);
  expect(new Set(keysOf(queue).map((key) => key.split(' ')[0])).size).toBe(6);
});

test('it starts with what is in doubt, and not with its reprints, plain cases or other news', async () => {
  const news = await api.create(REPORTS.slice(30));
  await news.train();
  const torn = '地震引发火灾，震后仓库起火，余震中明火被扑灭';
  await news.classify(
    [
      ...[...REPORTS.slice(0, 30), ...OFF_TOPIC].map(({ title, text }, at) => ({ key: `plain ${at}`, title, text })),
      ...[...'甲乙丙丁戊己'].map((name) => ({ key: `torn ${name}`, text: `${torn}（来源：${name}网）` })),
    ],
    'store: true',
  );
  const keys = keysOf(await list(news, 'LEAST_CONFIDENT', 6));
  expect(keys[0]).toMatch(/^torn/);
  expect(keys.filter((key) => key.startsWith('torn')).length).toBeLessThanOrEqual(2);
});

test("it goes by the doubts of the classifier's own method", async () => {
  const heads = [];
  for (const method of ['LINEAR', 'TREE']) {
    const news = await api.create(REPORTS.slice(30), { method });
    await news.train();
    const texts = [...REPORTS.slice(0, 30), ...OFF_TOPIC].map(({ title, text }, at) => ({ key: `${at}`, title, text }));
    await news.classify(texts, 'store: true');
    heads.push(keysOf(await list(news, 'LEAST_CONFIDENT', 5)));
  }
  expect(heads[0]).not.toEqual(heads[1]);
});

test('the suspects end with the contradicted labels, and none is offered its own', async () => {
  const flipped = REPORTS.map((report, at) =>
    at % 15 === 0
      ? { ...report, key: `flipped ${at}`, labels: [report.labels[0] === '火灾' ? '地震' : '火灾'] }
      : report,
  );
  const news = await api.create(flipped);
  const suspects = await list(news, 'SUSPECT_LABEL', 100);
  expect(suspects.totalCount).toBe(suspects.nodes.length);
  expect(suspects.totalCount).toBeLessThan(20);
  expect(keysOf(suspects).filter((key) => key.startsWith('flipped'))).toHaveLength(10);
  for (const { labels, suggestion } of suspects.nodes) expect(labels).not.toContainEqual(suggestion);

  const start = await list(news, 'SUSPECT_LABEL', 7);
  const rest = await list(news, 'SUSPECT_LABEL', 100, start.pageInfo.endCursor);
  expect([...keysOf(start), ...keysOf(rest)]).toEqual(keysOf(suspects));
});

test('in a large corpus, the suspects are those of the last settle', async () => {
  // Spaces make the corpus large, and cost nothing to learn.
  const padded = REPORTS.map((report) => ({ ...report, text: report.text.replace('，', `，${' '.repeat(30_000)}`) }));
  const at = REPORTS.findIndex(({ text, labels }) => labels[0] === '地震' && text.includes('震源'));
  const news = await api.create();
  const documents = padded.with(at, { ...padded[at], key: 'flipped', labels: ['火灾'] });
  for (let from = 0; from < documents.length; from += 30) await news.learn(documents.slice(from, from + 30));
  await news.train();
  const first = async () => (await list(news, 'SUSPECT_LABEL', 1)).nodes;
  expect(await first()).toMatchObject([{ key: 'flipped', suggestion: { name: '地震' } }]);

  await news.label(['flipped'], ['洪涝']);
  expect(await first()).not.toMatchObject([{ key: 'flipped' }]);
  await news.train();
  expect(await first()).toMatchObject([{ key: 'flipped', labels: [{ name: '洪涝' }] }]);
});
