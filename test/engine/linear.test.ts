import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decide, rankScores } from '../../src/engine/decision.ts';
import { fitSigmoid, fitTemperature, softmax } from '../../src/engine/evaluation/calibration.ts';
import { stratifiedFolds } from '../../src/engine/evaluation/folds.ts';
import { calibrationError } from '../../src/engine/evaluation/meter.ts';
import { fitLinear } from '../../src/engine/methods/linear/fit-linear.ts';
import { LinearModel } from '../../src/engine/methods/linear/linear-model.ts';
import { decodeSnapshot, emptySnapshot, encodeSnapshot } from '../../src/engine/methods/linear/snapshot.ts';
import { Vocabulary } from '../../src/engine/methods/linear/vocabulary.ts';
import { Weights } from '../../src/engine/methods/linear/weights.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { bm25 } from '../../src/engine/statistics/bm25.ts';
import { normalise } from '../../src/engine/text/normalise.ts';

const text = fc.string({ unit: fc.constantFrom(...'地震火灾洪水消防余源ab ，'), minLength: 1, maxLength: 30 });
const corpus = fc
  .array(fc.record({ text, categories: fc.subarray([0, 3, 7], { maxLength: 1 }) }), { minLength: 1, maxLength: 25 })
  .map((documents) => documents.map((document, id) => ({ ...document, id })));
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 60 });

describe('LINEAR', () => {
  test('reads characters and pairs, with the ends of the text as spaces', () => {
    const vocabulary = new Vocabulary();
    const { ids, counts, end } = vocabulary.read({ text: '震震震' }, 100);
    const spell = (key) => String.fromCharCode(key >>> 16, key & 0xffff).replace('\0', '');
    const features = Object.fromEntries(
      Array.from(ids.subarray(0, end), (id, at) => [spell(vocabulary.keys[id]), counts[at]]),
    );
    expect(features).toEqual({ ' 震': 1, 震: 3, 震震: 2, '震 ': 1 });
    expect(vocabulary.read({ text: '火火火震' })).toMatchObject({ end: 2, unknown: 4 });
  });

  test('counts a text of any length as a plain count does', () => {
    const random = seededRandom(2);
    const long = Array.from({ length: 20_000 }, () => String.fromCharCode(0x4e00 + 90 * random() ** 2)).join('');
    const expected = new Map();
    const note = (key) => expected.set(key, Math.min(255, (expected.get(key) ?? 0) + 1));
    const units = [...` ${normalise(long)} `].map((character) => character.charCodeAt(0));
    for (let at = 1; at < units.length; at++) note((units[at - 1] << 16) | units[at]);
    for (const unit of units.slice(1, -1)) note(unit);

    const vocabulary = new Vocabulary();
    const { ids, counts, end } = vocabulary.read({ text: long }, 1e6);
    expect(new Map(Array.from(ids.subarray(0, end), (id, at) => [vocabulary.keys[id], counts[at]]))).toEqual(expected);
  });

  test('learns a text so long that each weight is less than a stored step', () => {
    const random = seededRandom(3);
    const noise = (first) =>
      Array.from({ length: 900_000 }, () => String.fromCharCode(first + 4000 * random())).join('');
    const documents = [0x4e00, 0x6e00].map((first, id) => ({ id, text: noise(first), categories: [id] }));
    const model = new LinearModel(emptySnapshot());
    for (const document of documents) model.learn(document);
    expect(
      documents.map(
        (document) => decide(model.classify(document, false), { minConfidence: 0.9, minRelevance: 0.5 }).accepted,
      ),
    ).toEqual([[0], [1]]);
  });

  test('forgetting every document of a fit without a Bayes part leaves no weight', () => {
    check(corpus, (documents) => {
      const snapshot = fitLinear(documents, false);
      fc.pre(snapshot.calibration.bayesShare === 0);
      const model = new LinearModel(snapshot);
      for (const document of documents) model.forget(document);
      const weights = new Weights(snapshot.categories.length, 1, snapshot.weights);
      for (const id of snapshot.keys.keys())
        for (const column of snapshot.categories.keys()) expect(weights.weight(id, column)).toBe(0);
    });
  });

  test('learning and then forgetting a document restores the probabilities', () => {
    check(corpus, text, fc.constantFrom(0, 3, 9), (documents, extra, category) => {
      const model = new LinearModel(fitLinear(documents, false));
      const before = model.classify(documents[0], false);
      const document = { id: 99, text: extra, categories: [category] };
      model.learn(document);
      model.forget(document);
      expect(model.classify(documents[0], false)).toMatchObject({
        categories: before.categories,
        probabilities: before.probabilities.map((probability) => expect.closeTo(probability, 12)),
      });
    });
  });

  test('forgetting a long disagreement one side at a time restores the probabilities', () => {
    const model = new LinearModel(
      fitLinear(
        ['地震余震', '火灾消防'].map((own, id) => ({ id, text: own, categories: [id] })),
        false,
      ),
    );
    const before = model.classify({ text: '地震消防' }, false);
    const quarrel = Array.from({ length: 200 }, (_, at) => ({ id: 2 + at, text: '地震', categories: [at % 2] }));
    for (const document of quarrel) model.learn(document);
    for (const side of [0, 1])
      for (const document of quarrel) if (document.categories[0] === side) model.forget(document);
    expect(model.classify({ text: '地震消防' }, false)).toEqual(before);
  });

  test('a snapshot is the same after encoding', () => {
    check(corpus, fc.boolean(), (documents, multiLabel) => {
      const snapshot = fitLinear(documents, multiLabel);
      expect(decodeSnapshot(encodeSnapshot(snapshot).buffer)).toEqual(snapshot);
    });
  });

  test('a live model grows to thousands of features and many categories', () => {
    const model = new LinearModel(emptySnapshot());
    const textOf = (id) => String.fromCharCode(...Array.from({ length: 50 }, (_, at) => 0x5000 + 50 * id + at));
    for (let id = 0; id < 60; id++) model.learn({ id, text: textOf(id), categories: [id] });
    for (let id = 0; id < 60; id++)
      expect(rankScores(model.classify({ text: textOf(id) }, false))[0].category).toBe(id);
  });
});

test("a live model's weights stay bounded however many categories arrive", () => {
  const model = new LinearModel(emptySnapshot());
  const random = seededRandom(1);
  const noise = () => String.fromCharCode(...Array.from({ length: 5000 }, () => 0x4e00 + 3000 * random()));
  const documents = Array.from({ length: 30 }, (_, id) => ({ id, text: noise(), categories: [id % 2] }));
  for (const document of documents) model.learn(document);
  model.expect(Array(1000).keys());
  expect(model.bytes).toBeLessThan(300e6);
  model.forget(documents[29]);
  expect(rankScores(model.classify(documents[1], false))[0].category).toBe(1);
});

describe('calibration', () => {
  // A lead of 1 that is right three times in four: 1/(1 + e^(−1/T)) = 3/4 at T = 1/ln 3.
  const trials = Array.from({ length: 4000 }, (_, at) => ({
    scores: Float64Array.of(0.5, -0.5),
    columns: [at % 4 ? 0 : 1],
  }));

  test('finds the temperature and the sigmoid of known odds', () => {
    expect(fitTemperature(trials, 0.5).temperature).toBeCloseTo(1 / Math.log(3), 1);
    expect(fitSigmoid(trials, { slope: 6, intercept: 1 })).toMatchObject({
      slope: expect.closeTo(2 * Math.log(3), 1),
      intercept: expect.closeTo(0, 1),
    });
  });

  test('softmax equals its formula, however far apart the scores', () => {
    check(fc.array(fc.double({ min: -400, max: 400, noNaN: true }), { minLength: 1, maxLength: 6 }), (scores) => {
      const odds = scores.map((score) => Math.exp(score - Math.max(...scores)));
      const sum = odds.reduce((total, own) => total + own);
      for (const [at, probability] of softmax(Float64Array.from(scores), [...scores.keys()], 1).entries())
        expect(Math.abs(probability - odds[at] / sum)).toBeLessThanOrEqual((1e-12 * odds[at]) / sum + 1e-300);
    });
  });

  test('a correction keeps the order and the sum', () => {
    const scores = fc.uniqueArray(fc.integer({ min: -50, max: 50 }), { minLength: 2, maxLength: 6 });
    check(
      scores,
      fc.double({ min: 0.1, max: 2, noNaN: true }),
      fc.integer({ min: -3, max: 3 }),
      (own, slope, intercept) => {
        const columns = [...own.keys()];
        const probabilities = softmax(Float64Array.from(own), columns, 10, { slope, intercept });
        expect(probabilities.reduce((sum, probability) => sum + probability)).toBeCloseTo(1, 12);
        expect(columns.toSorted((a, b) => probabilities[a] - probabilities[b])).toEqual(
          columns.toSorted((a, b) => own[a] - own[b]),
        );
      },
    );
  });

  test('the error is the mean gap over the bins', () => {
    const guess = (confidence, right) => ({ confidence, expected: [0], predicted: [right ? 0 : 1] });
    expect(calibrationError([guess(0.9, true), guess(0.9, false), guess(0.6, true), guess(0.6, true)])).toBeCloseTo(
      0.4,
      12,
    );
  });
});

test('folds hold each document once, and each category evenly', () => {
  check(fc.array(fc.nat(3), { minLength: 10, maxLength: 60 }), (categories) => {
    const folds = stratifiedFolds(
      categories.map((category) => [category]),
      5,
    );
    expect(folds.flatMap(({ validation }) => validation).sort((a, b) => a - b)).toEqual([...categories.keys()]);
    for (const category of new Set(categories)) {
      const sizes = folds.map(({ validation }) => validation.filter((at) => categories[at] === category).length);
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    }
    for (const { training, validation } of folds)
      expect([...training, ...validation].sort((a, b) => a - b)).toEqual([...categories.keys()]);
  });
});

test('the narrowest ancestor that reaches the threshold is accepted', () => {
  const verdict = {
    categories: [1, 2, 3, 4],
    probabilities: [0.4, 0.3, 0.2, 0.1],
    relevance: 1,
    refusal: null,
    isMultiLabel: false,
  };
  const accepted = (threshold) =>
    decide(verdict, { minConfidence: threshold, minRelevance: 0.5 }, [
      [1, 10],
      [2, 10],
      [10, 20],
      [3, 20],
    ]).accepted;
  expect([0.4, 0.5, 0.8, 0.95].map(accepted)).toEqual([[1], [10], [20], []]);
});

test('BM25 equals its formula', () => {
  const matches = [
    { counts: [3], characters: 5 },
    { counts: [1], characters: 15 },
  ];
  const scores = bm25(matches, [2], 10);
  const idf = Math.log(1 + 8.5 / 2.5);
  expect(scores).toEqual([
    expect.closeTo((idf * 3 * 2.2) / (3 + 0.75), 12),
    expect.closeTo((idf * 2.2) / (1 + 1.65), 12),
  ]);
});
