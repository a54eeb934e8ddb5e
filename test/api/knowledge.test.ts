import { beforeAll, describe, expect, test } from 'vitest';
import { BASE } from '../support/api.ts';
import { REPORTS, SAMPLE, UNLABELLED, useApp } from '../support/app.ts';

const api = useApp();
const texts = (keywords) => keywords.map(({ term }) => term.text);
const keysOf = ({ documents }) => documents.nodes.map(({ key }) => key);

const DATED = [
  {
    key: 'a',
    text: '地震 余震 余震 余震',
    labels: ['地震'],
    publishedAt: '2026-04-30 23:30',
    url: 'https://news.example.com/a',
    source: 'april',
  },
  {
    key: 'b',
    text: '地震 余震 震源 震级 倒塌 救援',
    labels: ['地震'],
    publishedAt: '2026-04-02',
    url: 'https://badexample.com/b',
    source: 'april',
  },
  { key: 'c', text: '地震 海啸', labels: ['地震'], publishedAt: '2026-05-01 00:00' },
  { key: 'd', text: '地震 海啸 警报', labels: ['地震'], publishedAt: '2026-05-20' },
  { key: 'e', text: '火灾 消防 倒塌', labels: ['火灾'], publishedAt: '2026-05-21' },
  { key: 'f', text: '火灾 消防', labels: ['火灾'] },
  { key: 'g', text: '火灾 余震', labels: ['火灾'], heldOut: true, publishedAt: '2026-05-21' },
];
const MAY = { publishedFrom: '2026-05-01', publishedBefore: '2026-06-01' };
let dated;
let sample;

beforeAll(async () => {
  dated = await api.create(DATED);
  await dated.classify([{ key: 'u', text: '地震 海啸 警报 解除', publishedAt: '2026-05-22' }], 'store: true');
  sample = await api.create(SAMPLE);
  await sample.classify(UNLABELLED, 'store: true');
  await sample.train();
});

describe('keywords', () => {
  const keywords = async (news, name, options, variables = {}) =>
    (
      await news.read(
        `category(name: "${name}") { keywords(filter: $filter, against: $against ${options}) {
          term { text } score documentFrequency termFrequency otherDocumentFrequency } }`,
        '$filter: DocumentFilter $against: DocumentFilter',
        variables,
      )
    ).category.keywords;

  // 余震 is in 2 of the 4 earthquake documents, 4 times in all, and in neither of the 2 others.
  test.each([
    ['ASSOCIATION', Math.log((2 * 6) / (4 * 2))],
    ['COMBINED_FREQUENCY', 0.5 * 2 + 0.5 * 4],
    ['CHI_SQUARE', (6 * (2 * 2) ** 2) / (4 * 2 * 2 * 4)],
    ['INFORMATION_GAIN', -(2 / 3) * Math.log2(2 / 3) - (1 / 3) * Math.log2(1 / 3) - 4 / 6],
    ['LOG_ODDS', Math.log(2.2 / 2.9 / (0.2 / 2.9)) / Math.sqrt(1 / 2.2 + 1 / 0.2)],
  ])('%s equals its formula', async (by, score) => {
    const keyword = (await keywords(dated, '地震', `by: ${by}`)).find(({ term }) => term.text === '余震');
    expect(keyword).toMatchObject({
      score: expect.closeTo(score, 9),
      documentFrequency: 2,
      termFrequency: 4,
      otherDocumentFrequency: 0,
    });
  });

  test('by default they describe the category, with no word seen once', async () => {
    const fire = await keywords(sample, '火灾', 'first: 50');
    expect(texts(fire).slice(0, 5)).toContain('起火');
    expect(fire.filter(({ documentFrequency, term }) => documentFrequency < 2 || term.text.length < 2)).toEqual([]);
  });

  test('summing documents gives what the stored statistics give', async () => {
    expect(await keywords(sample, '火灾', '', { filter: { role: 'TRAINING' } })).toEqual(
      await keywords(sample, '火灾', ''),
    );
  });

  test('a filter also counts unlabelled documents, under their prediction', async () => {
    expect(
      (await keywords(dated, '地震', '', { filter: MAY })).map(({ term, documentFrequency }) => [
        term.text,
        documentFrequency,
      ]),
    ).toEqual([
      ['地震', 3],
      ['海啸', 3],
      ['警报', 2],
    ]);
    const { category } = await dated.read(
      'category(name: "地震") { all: documentCount may: documentCount(filter: $may) }',
      '$may: DocumentFilter',
      { may: MAY },
    );
    expect(category).toEqual({ all: 4, may: 3 });
  });

  test('against another period they are what is rising, and against another category what differs', async () => {
    expect(
      texts(await keywords(dated, '地震', '', { filter: MAY, against: { publishedBefore: '2026-05-01' } })),
    ).toEqual(['海啸', '警报']);
    expect(texts(await keywords(dated, '火灾', '', { against: { category: '地震' } }))).toEqual(['消防', '火灾']);
  });

  test('features are what a method selected', async () => {
    const { category } = await dated.read(
      'category(name: "火灾") { features(method: BAYES, first: 2) { totalCount nodes { term { text } score } } }',
    );
    expect(category.features).toEqual({
      totalCount: 3,
      nodes: ['消防', '火灾'].map((text) => ({ term: { text }, score: 2 })),
    });
    for (const method of ['LINEAR', 'SEMANTIC']) {
      await expect(dated.read(`category(name: "火灾") { features(method: ${method}) { totalCount } }`)).rejects.toThrow(
        `${method} selects no words`,
      );
    }
  });
});

test('a term has related terms, contexts and a trend in the configured zone', async () => {
  const { term, category } = await dated.read(`
    term(text: "海嘯") { related { term { text } } contexts(first: 1) { document { key } before match after } }
    category(name: "地震") { trend(interval: MONTH) { start documentCount } }`);
  expect(texts(term.related)).toEqual(['地震']);
  expect(term.contexts).toEqual([{ document: { key: 'd' }, before: '地震 ', match: '海啸', after: ' 警报' }]);
  expect(category.trend).toEqual([
    { start: '2026-03-31T16:00:00.000Z', documentCount: 2 },
    { start: '2026-04-30T16:00:00.000Z', documentCount: 2 },
  ]);
  const weekly = await dated.read('term(text: "警报") { trend(interval: WEEK, filter: {}) { start documentCount } }');
  expect(weekly.term.trend).toEqual([{ start: '2026-05-17T16:00:00.000Z', documentCount: 2 }]);
});

describe('documents', () => {
  test.each([
    [{}, 'ugfedcba'],
    [{ search: '餘震' }, 'agb'],
    [{ search: '地震 倒塌' }, 'b'],
    [{ search: '芭蕾' }, ''],
    [{ category: '火灾' }, 'gfe'],
    [{ predicted: '地震' }, 'u'],
    [{ role: 'HELD_OUT' }, 'g'],
    [{ source: 'april' }, 'ba'],
    [{ site: 'Example.com' }, 'a'],
    [MAY, 'ugedc'],
    [{ publishedBefore: '2026-05-01' }, 'ba'],
    [{ storedFrom: '2999-01-01' }, ''],
  ])('filter %j lists %s', async (filter, expected) => {
    const found = await dated.read(
      'documents(filter: $filter) { totalCount nodes { key } }',
      '$filter: DocumentFilter',
      { filter },
    );
    expect([keysOf(found).join(''), found.documents.totalCount]).toEqual([expected, expected.length]);
  });

  async function pageThrough(news, field, between = async () => {}) {
    const seen = [];
    for (let after = null, more = true; more; await between()) {
      const { page } = await news.read(
        `page: ${field} { edges { cursor node { id } } pageInfo { hasNextPage endCursor } }`,
        '$after: String',
        { after },
      );
      seen.push(...page.edges.map(({ node }) => node.id));
      expect(page.pageInfo.endCursor).toBe(page.edges.at(-1).cursor);
      [after, more] = [page.pageInfo.endCursor, page.pageInfo.hasNextPage];
    }
    return seen;
  }

  test.each(['documents(orderBy: LEAST_CONFIDENT,', 'documents(filter: {search: "地震"},', 'terms(prefix: "地",'])(
    'pages of %s) join up to the whole list',
    async (field) => {
      const whole = await pageThrough(sample, `${field} first: 1000, after: $after)`);
      expect(whole.length).toBeGreaterThan(7);
      expect(await pageThrough(sample, `${field} first: 7, after: $after)`)).toEqual(whole);
    },
  );

  test('cursors by arrival stay valid under writes, and a foreign one is refused', async () => {
    const news = await api.create(BASE);
    const { documents } = await news.read('documents { nodes { id } }');
    let written = 0;
    const seen = await pageThrough(news, 'documents(first: 1, after: $after)', () =>
      news.learn([{ text: `新闻${++written}`, labels: [] }]),
    );
    expect([seen, written]).toEqual([documents.nodes.map(({ id }) => id), 4]);
    await expect(news.read('documents(after: "abc") { totalCount }')).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
      inputPath: ['after'],
    });
  });

  test('a flipped label is the first suspect until it is corrected', async () => {
    const at = REPORTS.findIndex(({ text, labels }) => labels[0] === '地震' && text.includes('震源'));
    const news = await api.create(REPORTS.with(at, { ...REPORTS[at], key: 'flipped', labels: ['火灾'] }));
    const suspects = () =>
      news.read('documents(orderBy: SUSPECT_LABEL, first: 1) { nodes { key suggestion { name } } }');
    expect((await suspects()).documents.nodes).toEqual([{ key: 'flipped', suggestion: { name: '地震' } }]);
    await news.label(['flipped'], ['地震']);
    expect(keysOf(await suspects())).not.toEqual(['flipped']);
  });
});

test('every id is unique and finds its object again', async () => {
  const found =
    await sample.read(`id category(name: "火灾") { id } term(text: "起火") { id } documents(first: 1) { nodes { id } }
    tree { id root { id } } jobs(first: 1) { id }`);
  const ids = [
    found,
    found.category,
    found.term,
    found.documents.nodes[0],
    found.tree,
    found.tree.root,
    found.jobs[0],
  ].map(({ id }) => id);
  const nodes = await Promise.all(
    ids.map((id) => api.ask('query ($id: ID!) { node(id: $id) { id __typename } }', { id })),
  );
  expect(nodes.map(({ id }) => id)).toEqual(ids);
  expect(nodes.map(({ __typename }) => __typename)).toEqual([
    'Classifier',
    'Category',
    'Term',
    'Document',
    'Tree',
    'TreeNode',
    'Job',
  ]);
  expect(await api.ask('{ node(id: "nothing") { id } }')).toBeNull();
});

test.each([
  'documents(first: $first) { totalCount nodes { labels { name parent { name } } prediction { category { name } } classification { evidence { word } } } }',
  'terms(first: $first) { nodes { statistics { category { name } } related(first: 2) { term { statistics { termFrequency } } } } }',
  'terms(first: $first) { nodes { contexts(first: 2) { document { key } } trend(interval: MONTH) { start } } }',
  'categories { documentCount(filter: {source: "sample"}) keywords(first: $first, filter: {source: "sample"}) { term { statistics { termFrequency } } } }',
  'tree { nodes(first: $first) { nodes { parent { id } wordString { words category { name } } distribution { category { name } } } } }',
])('SQL statements do not grow with the rows of %s', async (fields) => {
  const read = (first) => () => sample.read(fields, '$first: Int!', { first });
  await read(60)();
  const [few, many] = [await api.statementsOf(read(3)), await api.statementsOf(read(60))];
  expect(few.length).toBeGreaterThan(0);
  expect(many.length).toBe(few.length);
  expect(many.length).toBeLessThan(6);
});
