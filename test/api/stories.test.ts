import { describe, expect, onTestFinished, test } from 'vitest';
import { RECENT_DOCUMENTS } from '../../src/store/stories/recent-outlines.ts';
import { apiAt, BASE } from '../support/api.ts';
import { start, useApp } from '../support/app.ts';
import { newStore, serverUrl } from '../support/store.ts';
import { bulletin, CRASH, FLOOD, groupsOf, storyIdsOf } from '../support/stories.ts';

const api = useApp();
const unlabelled = (reports) => reports.map((report) => ({ ...report, labels: [] }));
const store = (classifier, documents) =>
  classifier.mutate('$documents: [TextInput!]!', 'store(classifier: $name, documents: $documents) { id }', {
    documents,
  });
const undo = (classifier, { id }) => classifier.mutate('', `undo(classifier: $name, change: "${id}") { id }`);
const keysOf = (reports) => reports.map(({ key }) => key);

async function desk() {
  const classifier = await api.create();
  await store(classifier, [...CRASH, ...FLOOD]);
  return classifier;
}

describe('grouping', () => {
  test('reports of one event are one story, whatever their roles', async () => {
    const classifier = await api.create([
      { ...CRASH[0], labels: ['空难'] },
      { ...FLOOD[0], labels: ['洪水'] },
    ]);
    await classifier.learn([{ ...CRASH[1], labels: ['空难'], heldOut: true }, ...unlabelled([FLOOD[1]])]);
    await store(classifier, [...CRASH.slice(2), ...FLOOD.slice(2)]);
    expect(await groupsOf(classifier)).toEqual([keysOf(CRASH), keysOf(FLOOD)]);
  });

  test('classify says which story a text joined, and whether it began it', async () => {
    const classifier = await api.create(BASE);
    const fields = 'beganStory story { id size }';
    const [first, copy, second, empty] = await classifier.classify(
      [CRASH[0], CRASH[0], CRASH[1], ' '],
      'store: true',
      fields,
    );
    expect(first).toMatchObject({ beganStory: true, story: { size: 2 } });
    expect([copy, second]).toEqual(Array(2).fill({ beganStory: false, story: first.story }));
    expect(empty).toEqual({ beganStory: false, story: null });
    expect(await classifier.classify([CRASH[0]], 'store: true', fields)).toEqual([second]);
    expect(await classifier.classify([CRASH[0]], '', fields)).toEqual([empty]);
  });

  test('bulletins from one template are told apart by place and by date', async () => {
    const classifier = await api.create();
    await store(classifier, [
      { key: 'a', text: bulletin('1月4日', '四川宜宾市长宁县') },
      { key: 'b', text: bulletin('1月4日', '四川宜宾市珙县') },
      { key: 'c', text: bulletin('1月4日', '云南大理州漾濞县') },
      { key: 'd', text: bulletin('1月5日', '四川宜宾市长宁县') },
      { key: 'e', text: `【转载】${bulletin('1月4日', '四川宜宾市长宁县')}（来源：长沙晚报）` },
    ]);
    expect(await groupsOf(classifier)).toEqual([['a', 'e'], ['b'], ['c'], ['d']]);
  });

  test('a write that fails leaves nothing for later documents to join', async () => {
    const classifier = await api.create(BASE);
    const { id } = await classifier.mutate('', 'forget(classifier: $name, keys: ["q1"]) { id }');
    const late = `store(classifier: $name, documents: $documents, change: "${id}") { id }`;
    await expect(classifier.mutate('$documents: [TextInput!]!', late, { documents: [CRASH[0]] })).rejects.toThrow(
      /no more/,
    );
    await store(classifier, [FLOOD[0]]);
    expect(await classifier.classify([CRASH[1]], 'store: true', 'beganStory')).toEqual([{ beganStory: true }]);
  });
});

describe('reading', () => {
  test('a story has a size, times, a representative, keywords, a category and documents', async () => {
    const classifier = await desk();
    await classifier.label(['crash1', 'crash2'], ['空难']);
    const fields = `id size firstAt lastAt representative { key } category { name }
      keywords(first: 5) { term { text } documentFrequency } documents(first: 2) { totalCount nodes { key } }`;
    const { stories } = await classifier.read(`stories { totalCount nodes { ${fields} } }`);
    const [flood, crash] = stories.nodes;
    expect(stories.totalCount).toBe(2);
    expect(flood).toMatchObject({ size: 3, category: null });
    expect(crash).toMatchObject({ size: 4, category: { name: '空难' }, documents: { totalCount: 4 } });
    expect([crash.firstAt, crash.lastAt].map(Date.parse)).toEqual(
      [CRASH[0], CRASH[3]].map((one) => Date.parse(one.publishedAt)),
    );
    expect(keysOf(crash.documents.nodes)).toEqual(['crash1', 'crash2']);
    expect(keysOf(CRASH)).toContain(crash.representative.key);
    expect(crash.keywords).toContainEqual({ term: { text: '客机' }, documentFrequency: 4 });
    expect(await api.ask(`{ node(id: "${crash.id}") { ... on Story { ${fields} } } }`)).toEqual(crash);
  });

  test('stories are filtered, ordered and paged', async () => {
    const classifier = await desk();
    const list = async (options) =>
      (await classifier.read(`stories(${options}) { totalCount nodes { size } pageInfo { endCursor hasNextPage } }`))
        .stories;
    for (const [order, sizes] of [
      ['LATEST', [3, 4]],
      ['LARGEST', [4, 3]],
    ]) {
      const first = await list(`orderBy: ${order}, first: 1`);
      const second = await list(`orderBy: ${order}, after: "${first.pageInfo.endCursor}"`);
      expect([...first.nodes, ...second.nodes].map(({ size }) => size)).toEqual(sizes);
      expect([first, second].map(({ pageInfo }) => pageInfo.hasNextPage)).toEqual([true, false]);
    }
    expect(await list('minSize: 4')).toMatchObject({ totalCount: 1, nodes: [{ size: 4 }] });
    expect(await list('filter: { search: "黑匣子" }')).toMatchObject({ totalCount: 1, nodes: [{ size: 4 }] });
  });

  test("the filter takes only this classifier's stories", async () => {
    const [classifier, other] = [await desk(), await desk()];
    const query = `documents(filter: { story: "${(await storyIdsOf(classifier)).flood1}" }) { totalCount }`;
    expect(await classifier.read(query)).toEqual({ documents: { totalCount: 3 } });
    await expect(other.read(query)).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  });

  test("a document's neighbours are the other reports of its event, best first", async () => {
    const classifier = await desk();
    const { document } = await classifier.read(
      'document(key: "crash1") { similar(first: 3) { similarity document { key } } }',
    );
    expect(document.similar.map((neighbour) => neighbour.document.key).sort()).toEqual(keysOf(CRASH.slice(1)));
    const similarities = document.similar.map(({ similarity }) => similarity);
    expect(similarities).toEqual(similarities.toSorted((left, right) => right - left));
  });
});

describe('ids', () => {
  test('they last through relabelling, a correction, a new dictionary, undo and a restart', async () => {
    const classifier = await api.create();
    const arrival = await store(classifier, [...CRASH, ...FLOOD]);
    const ids = await storyIdsOf(classifier);
    await undo(classifier, await undo(classifier, arrival));
    await classifier.label(['crash1'], ['空难']);
    await classifier.learn([{ ...FLOOD[0], labels: ['洪水'] }]);
    await store(classifier, [{ ...FLOOD[1], text: `${FLOOD[1].text}救援仍在进行。` }]);
    await classifier.dictionary({ addWords: ['客机坠毁'] });
    await api.restart();
    const replacement = await store(classifier, [{ ...FLOOD[2], key: 'crash4' }]);
    expect((await storyIdsOf(classifier)).crash4).toBe(ids.flood1);
    await undo(classifier, replacement);
    expect(await storyIdsOf(classifier)).toEqual(ids);
  });

  test('a story outlives its first document, goes with its last, and its id is not used again', async () => {
    const classifier = await desk();
    const { flood1 } = await storyIdsOf(classifier);
    const story = () => api.ask(`{ node(id: "${flood1}") { ... on Story { size } } }`);
    await classifier.forget(['flood1']);
    expect(await story()).toEqual({ size: 2 });
    await classifier.forget(undefined, { story: flood1 });
    expect(await story()).toBeNull();
    const outlines = `SELECT FROM "StoryOutline" JOIN "Classifier" c ON c.id = "classifierId" WHERE name = '${classifier.name}'`;
    expect(await api.sql(outlines)).toHaveLength(CRASH.length);
    await store(classifier, [FLOOD[0]]);
    expect((await storyIdsOf(classifier)).flood1).not.toBe(flood1);
  });
});

describe('after an upgrade', () => {
  async function upgraded() {
    const classifier = await desk();
    const own = `"classifierId" = (SELECT id FROM "Classifier" WHERE name = '${classifier.name}')`;
    await api.sql(`UPDATE "Document" SET "storyId" = 0 WHERE ${own}`);
    await api.sql(`DELETE FROM "StoryOutline" WHERE ${own}`);
    await api.sql(`UPDATE "Classifier" SET "hasUngrouped" = true, "nextStoryId" = 1, revision = revision + 1,
      "regroupedRevision" = revision + 1 WHERE name = '${classifier.name}'`);
    return { classifier, ungrouped: () => api.sql(`SELECT FROM "Document" WHERE "storyId" = 0 AND ${own}`) };
  }

  test('a server groups the stored documents by itself', async () => {
    const { classifier, ungrouped } = await upgraded();
    await api.restart();
    await expect.poll(ungrouped, { timeout: 30_000 }).toEqual([]);
    expect(await groupsOf(classifier)).toEqual([keysOf(CRASH), keysOf(FLOOD)]);
  });

  test('a read or a new document that comes first finds them grouped', async () => {
    const read = await upgraded();
    await read.classifier.label(['crash2'], ['空难']);
    expect(await groupsOf(read.classifier)).toEqual([keysOf(CRASH), keysOf(FLOOD)]);
    const written = await upgraded();
    await written.classifier.learn([{ ...CRASH[0], labels: ['空难'] }, ...unlabelled([{ ...FLOOD[0], key: 'late' }])]);
    expect(await written.ungrouped()).toEqual([]);
    expect(await groupsOf(written.classifier)).toEqual([keysOf(CRASH), [...keysOf(FLOOD), 'late']]);
  });
});

test('a backup restored to another store keeps the ids, and later reports join the same stories', async () => {
  const classifier = await desk();
  await store(classifier, [{ key: 'gone', text: bulletin('1月4日', '云南大理州漾濞县') }]);
  const { gone, ...ids } = await storyIdsOf(classifier);
  await classifier.forget(['gone']);
  const app = await start(await newStore());
  onTestFinished(() => app.stop());
  const body = await (await fetch(`${api.address()}/backup`)).arrayBuffer();
  await fetch(`${app.url}/restore?only=${classifier.name}`, { method: 'POST', body });

  const restored = apiAt(() => app.url).classifier(classifier.name);
  await store(restored, [
    { ...CRASH[0], key: 'late' },
    { key: 'new', text: '云岫杯围棋决赛落幕' },
  ]);
  expect(await storyIdsOf(restored)).toEqual({ ...ids, late: ids.crash1, new: expect.not.stringMatching(gone) });
});

test.runIf(serverUrl)(
  "replicas group with each other's documents, and not with those that another forgot",
  async () => {
    const shared = await newStore();
    const apps = [await start(shared, false), await start(shared, false)];
    for (const app of apps) onTestFinished(() => app.stop());
    const { name } = await apiAt(() => apps[0].url).create();
    const replicas = apps.map((app) => apiAt(() => app.url).classifier(name));
    await Promise.all([...CRASH, ...FLOOD].map((report, at) => store(replicas[at % 2], [report])));
    expect(await groupsOf(replicas[0])).toEqual([keysOf(CRASH), keysOf(FLOOD)]);

    const { crash1, flood1 } = await storyIdsOf(replicas[0]);
    await store(replicas[1], [{ key: 'other', text: '云岫杯围棋决赛落幕' }]);
    await replicas[0].forget(keysOf(CRASH));
    await store(replicas[0], [{ ...FLOOD[0], key: 'other', title: null, text: bulletin('7月11日', '四川长宁县') }]);
    await store(replicas[1], [
      CRASH[0],
      { ...FLOOD[0], key: 'reprint', title: null, text: bulletin('7月11日', '长宁县') },
    ]);
    const ids = await storyIdsOf(replicas[1]);
    expect([crash1, flood1]).not.toContain(ids.crash1);
    expect(ids.reprint).toBe(ids.other);
  },
);

test('only the latest documents are kept for comparing', async () => {
  const classifier = await desk();
  const ofClassifier = `name = '${classifier.name}'`;
  await api.sql(
    `UPDATE "Classifier" SET "nextDocumentId" = ${2 * RECENT_DOCUMENTS}, revision = revision + 1 WHERE ${ofClassifier}`,
  );
  await store(classifier, [{ key: 'far', text: '云岫杯围棋决赛落幕' }]);
  const outlines = `SELECT FROM "StoryOutline" JOIN "Classifier" c ON c.id = "classifierId" WHERE ${ofClassifier}`;
  expect(await api.sql(outlines)).toHaveLength(1);
  expect(await groupsOf(classifier)).toEqual([keysOf(CRASH), ['far'], keysOf(FLOOD)]);
});
