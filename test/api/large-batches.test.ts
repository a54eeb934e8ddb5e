import { expect, test, vi } from 'vitest';
import { LinearModel } from '../../src/engine/methods/linear/linear-model.ts';
import { Scoring } from '../../src/service/threads/scoring.ts';
import { REPORTS, useApp } from '../support/app.ts';

const server = useApp();
// Long and many enough to be shared out. One has no evidence.
const TEXTS = [...REPORTS, { text: '' }].map(({ text }, at) => ({
  title: at % 2 ? `第${at}号` : null,
  text: text.repeat(12),
}));

async function settled() {
  const classifier = await server.create(REPORTS);
  await classifier.train();
  const { live, registry } = server.app.services;
  return { classifier, open: async () => live.open(await registry.get(classifier.name, 'stored'), 'LINEAR', 'loaded') };
}

/** The verdicts, and how many of them the main thread worked out. */
async function scoreCounting(scoring, open, texts = TEXTS) {
  const classify = vi.spyOn(LinearModel.prototype, 'classify');
  const verdicts = await scoring.score(open, texts);
  const here = classify.mock.calls.length;
  classify.mockRestore();
  return { verdicts, here };
}

const alone = ({ model, context }) => TEXTS.map((text) => model.score(text, context()));

async function warmed(threads, open, { onTestFinished }) {
  const scoring = new Scoring(expect.unreachable, threads);
  onTestFinished(() => scoring.close());
  expect(await scoreCounting(scoring, open)).toEqual({ verdicts: alone(open), here: TEXTS.length });
  await expect.poll(async () => (await scoreCounting(scoring, open)).here).toBeLessThan(TEXTS.length);
  return scoring;
}

test.for([1, 3])('%i threads give a large batch the verdicts that one would, in order', async (threads, context) => {
  const open = await (await settled()).open();
  const scoring = await warmed(threads, open, context);
  const { verdicts, here } = await scoreCounting(scoring, open);
  expect(here).toBeLessThan(TEXTS.length / (threads + 0.5));
  expect(verdicts).toEqual(alone(open));
  expect((await scoreCounting(scoring, open, TEXTS.slice(0, 5))).here).toBe(5);
});

test('a write counts at once in a large batch, and the threads take up the model that settles it', async (context) => {
  const { classifier, open } = await settled();
  const before = await open();
  const earlier = alone(before);
  const scoring = await warmed(1, before, context);
  await classifier.learn([{ text: TEXTS[0].text, labels: ['新类'] }]);
  const taught = await scoreCounting(scoring, await open());
  expect(taught).toEqual({ verdicts: alone(await open()), here: TEXTS.length });
  expect(taught.verdicts[0].categories).toHaveLength(earlier[0].categories.length + 1);

  await classifier.train();
  const after = await open();
  await expect.poll(async () => (await scoreCounting(scoring, after)).here).toBeLessThan(TEXTS.length);
  expect((await scoreCounting(scoring, after)).verdicts).toEqual(alone(after));
});
