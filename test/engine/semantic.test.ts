import { expect, test } from 'vitest';
import { rankScores } from '../../src/engine/decision.ts';
import { semanticMethod } from '../../src/engine/methods/semantic/method.ts';
import { textsToEncode } from '../../src/engine/methods/semantic/prompts.ts';
import { Ridge } from '../../src/engine/methods/semantic/ridge.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { DEFAULT_SETTINGS } from '../../src/engine/settings.ts';

// A made-up language. Each subject has 40 characters and a direction, and a vector is its subject's direction with noise.
const WIDTH = 48;
const NAMES = ['甲', '乙', '丙'];
const OTHER = 3;

function world(seed) {
  const random = seededRandom(seed);
  let nextId = 1;
  const vectorOf = (...subjects) =>
    Int8Array.from({ length: WIDTH }, (_, at) => (subjects.includes(at) ? 70 : 0) + 36 * (random() - 0.5));
  const letters = (subject) =>
    String.fromCharCode(...Array.from({ length: 5 }, () => 0x6c00 + 40 * subject + Math.floor(40 * random())));
  const text = (...subjects) => ({
    id: nextId++,
    text: subjects.map(letters).join(''),
    vector: vectorOf(...subjects),
    categories: subjects.filter((subject) => subject < OTHER),
  });
  const texts = (counts) => counts.flatMap((count, subject) => Array.from({ length: count }, () => text(subject)));
  const others = (count) => Array.from({ length: count }, (_, at) => text(OTHER + (at % 40)));
  const categories = NAMES.map((name, id) => ({ id, name, description: null, seedWords: [] }));
  const prompts = new Map(
    textsToEncode(categories).map((prompt, at) => {
      const named = NAMES.findIndex((name) => prompt.includes(name) && prompt.length < 10);
      return [prompt, vectorOf(named < 0 ? OTHER + (at % 40) : named)];
    }),
  );
  function fit({ documents = [], unlabelled = [], multiLabel = false }) {
    const countOf = (id) => documents.filter((document) => document.categories.includes(id)).length;
    const categoryTexts = categories.map((category) => ({ ...category, documentCount: countOf(category.id) }));
    const context = { settings: { ...DEFAULT_SETTINGS, multiLabel }, categories: [0, 1, 2] };
    const vectors = { prompts, unlabelled };
    const corpus = { documents, categoryTexts, categoryIds: context.categories, settings: context.settings, vectors };
    const snapshot = semanticMethod.decode(semanticMethod.encode(semanticMethod.fit(corpus, () => {})).buffer);
    const model = semanticMethod.open(snapshot);
    return {
      ...snapshot.meaning,
      score: (asked) => model.score(asked, context),
      needsVector: (asked) => model.needsVector(asked, context),
    };
  }
  return { text, texts, others, fit };
}

const shareOf = (items, holds) => items.filter(holds).length / items.length;

function accuracy(model, texts, readsVectors = true) {
  const best = (text) => rankScores(model.score(readsVectors ? text : { text: text.text }), 1)[0];
  return shareOf(texts, (text) => best(text)?.category === text.categories[0]);
}

test('ridge regression solves its equations', () => {
  // (ZᵀZ + 2I) w = Zᵀy is [[4, 1], [1, 3]] w = [3, 2].
  const ridge = new Ridge([Float32Array.of(1, 0), Float32Array.of(1, 1)], 2);
  const weights = ridge.solve(Float32Array.of(3, 2));
  expect([...weights]).toEqual([expect.closeTo(7 / 11), expect.closeTo(5 / 11)]);
  expect(ridge.meanLeverage([Float32Array.of(1, 0)])).toBeCloseTo(3 / 11);
});

test('names alone classify by vectors, and unlabelled texts pass that on to the characters', () => {
  const { texts, fit } = world(1);
  const asked = texts([50, 50, 50]);
  expect(accuracy(fit({}), asked)).toBeGreaterThan(0.95);
  expect(accuracy(fit({}), asked, false)).toBe(0);
  expect(accuracy(fit({ unlabelled: texts([60, 60, 60]) }), asked, false)).toBeGreaterThan(0.95);
});

test('a pool of very unequal categories is not shared out equally', () => {
  const { texts, fit } = world(2);
  const model = fit({ documents: texts([3, 3, 3]), unlabelled: texts([400, 30, 30]) });
  expect(model.guessCount).toBeGreaterThan(300);
  for (const counts of [[50], [0, 50], [0, 0, 50]]) expect(accuracy(model, texts(counts), false)).toBeGreaterThan(0.9);
});

test('a pool that is mostly other news is not guessed at, and does not widen the topic', () => {
  const { texts, others, fit } = world(3);
  const model = fit({ documents: texts([20, 20, 20]), unlabelled: [...texts([20, 20, 20]), ...others(1000)] });
  const isRelevant = (text) => model.score(text).relevance >= 0.5;
  expect(model.guessCount).toBeLessThan(75);
  expect(shareOf(texts([50, 50, 50]), isRelevant)).toBeGreaterThan(0.95);
  expect(shareOf(others(300), isRelevant)).toBeLessThan(0.02);
});

test('labels that nothing predicts get probabilities near chance', () => {
  const { texts, fit } = world(4);
  const documents = texts([90]).map((document, at) => ({ ...document, categories: [at % 3] }));
  const model = fit({ documents, unlabelled: texts([200]) });
  const confidences = texts([100]).map((text) => Math.max(...model.score(text).probabilities));
  expect(confidences.reduce((sum, each) => sum + each) / 100).toBeLessThan(0.55);
});

test('with multiLabel, a text on two subjects gets both', () => {
  const { text, texts, fit } = world(5);
  const pairs = Array.from({ length: 30 }, (_, at) =>
    text(
      ...[
        [0, 1],
        [0, 2],
        [1, 2],
      ][at % 3],
    ),
  );
  const model = fit({ documents: [...texts([15, 15, 15]), ...pairs], multiLabel: true });
  const both = text(0, 2);
  expect(model.score(both).probabilities.map((each) => each > 0.5)).toEqual([true, false, true]);
});

test('a text that the characters are sure of needs no vector, and one without letters gets no answer', () => {
  const { text, texts, fit } = world(6);
  const model = fit({ documents: texts([80, 80, 80]) });
  expect([0, 1, 2].map((subject) => model.needsVector(text(...Array(4).fill(subject))))).toEqual([false, false, false]);
  expect(model.needsVector(text(OTHER))).toBe(true);
  expect(model.score({ ...text(0), text: '……' }).refusal).toBe('NO_EVIDENCE');
});
