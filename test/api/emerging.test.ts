import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { offerSample } from '../../src/service/sample.ts';
import { REPORTS, useApp } from '../support/app.ts';
import { fenlei } from '../support/processes.ts';
import { CRASH, FLOOD, storyIdsOf } from '../support/stories.ts';

const api = useApp();
const FIELDS = 'stories { size representative { key } } terms { term { text } }';

const CHESS = ['卫冕冠军苏晚晴执黑获胜', '苏晚晴中盘逆转', '苏晚晴收官阶段稳住局面'].map((words, at) => ({
  key: `chess${at + 1}`,
  text: `云岫杯围棋决赛，${words}，云岫杯围棋决赛奖杯由苏晚晴捧得。`,
  publishedAt: `2026-07-11T0${at + 4}:00:00Z`,
}));

async function desk() {
  const classifier = await api.create(REPORTS.map((report) => ({ ...report, publishedAt: '2026-06-01' })));
  await classifier.train();
  await classifier.classify([...CRASH, ...FLOOD, ...CHESS], 'store: true');
  return classifier;
}

async function emerging(classifier, filter) {
  const found = (await classifier.read(`emerging(filter: ${filter}) { ${FIELDS} }`)).emerging;
  return {
    stories: found.stories.map(({ representative }) => representative.key.replace(/\d/, '')),
    terms: found.terms.map(({ term }) => term.text),
  };
}

let shared: Awaited<ReturnType<typeof desk>>;
beforeAll(async () => {
  shared = await desk();
});

test('the stories and terms of a period are set against those before', async () => {
  const found = await emerging(shared, '{ publishedFrom: "2026-07-10" }');
  expect(found.stories).toEqual(['crash', 'chess', 'flood']);
  expect(found.terms).toEqual(expect.arrayContaining(['客机', '汨罗江', '围棋']));
  expect(await emerging(shared, '{ publishedFrom: "2026-08-01" }')).toEqual({ stories: [], terms: [] });
});

test('without a start it takes the last day, and a story that has slowed is not growing', async () => {
  expect((await emerging(shared, '{}')).stories).toEqual(['chess', 'flood']);
  const slowed = '{ publishedFrom: "2026-07-10T03:00:00Z", publishedBefore: "2026-07-10T06:00:00Z" }';
  expect((await emerging(shared, slowed)).stories).toEqual([]);
});

test('no term is growing where there is nothing to set it against', async () => {
  const classifier = await api.create(CRASH.map((report) => ({ ...report, labels: ['空难'] })));
  expect(await emerging(classifier, '{}')).toEqual({ stories: ['crash'], terms: [] });
});

test('a new kind of event shows among the rejected, and becomes a category in one step', async () => {
  const classifier = await desk();
  const rejected = await emerging(classifier, '{ rejected: true }');
  expect(rejected.stories).toContain('chess');
  expect(rejected.terms).toContain('围棋');

  await classifier.label(['chess3'], ['地震']);
  const { chess1 } = await storyIdsOf(classifier);
  const labelStory = (options = '') =>
    classifier.mutate(
      '',
      `labelStory(classifier: $name, story: "${chess1}", labels: ["棋赛"] ${options}) { updated unchanged newCategories }`,
    );
  expect(await labelStory()).toEqual({ updated: 2, unchanged: 1, newCategories: ['棋赛'] });
  expect(await labelStory('relabel: true')).toEqual({ updated: 1, unchanged: 2, newCategories: [] });
  const [answer] = await classifier.classify(['苏晚晴再夺围棋决赛冠军']);
  expect(answer.scores[0].category.name).toBe('棋赛');
  await classifier.forget(undefined, { story: chess1 });
  await expect(labelStory()).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('the commands list, show and label stories', async () => {
  const { name } = await desk();
  const run = async (...args) => (await fenlei([...args, '--url', api.address()])).stdout;
  const [largest] = JSON.parse(await run('stories', name, '--from', '2026-07-01', '--order', 'largest', '--json'));
  expect(largest).toMatchObject({ size: 4, representative: { key: expect.stringContaining('crash') } });
  expect(await run('emerging', name, '--from', '2026-07-10')).toContain(largest.id);
  expect(await run('stories', name, largest.id, '--label', '空难')).toMatch(
    /^Labelled 4 documents.\nMade the category 空难/,
  );
  expect(await run('stories', name, largest.id)).toMatch(/空难.*黑匣子已找到 +crash4/s);
});

test("the recipes of the manual's page on stories run", async () => {
  await offerSample(api.app.services, { waitForSettle: true });
  const answers = [];
  for (const [, query] of readFileSync('docs/stories.md', 'utf8').matchAll(/```graphql\n(.*?)```/gs))
    answers.push(await api.ask(query));
  expect(answers[0]).toMatchObject([true, false].map((beganStory) => ({ beganStory, story: { size: 2 } })));
  expect(answers).not.toContain(null);
});
