import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type BayesMethod, BayesModel } from '../../../src/engine/methods/bayes/bayes-model.ts';
import { combinedFrequency, selectBayesFeatures } from '../../../src/engine/methods/bayes/features.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../src/engine/settings.ts';
import { anyEarlierTerms, anyRows, anyText, BASE, Corpus, FIRE, FLOOD, QUAKE, SEEDED } from '../tree/corpus.ts';

const { log } = Math;
const METHODS: BayesMethod[] = ['BAYES', 'WEIGHTED_BAYES'];

const modelOf = (corpus: Corpus, method: BayesMethod, settings: Partial<Settings> = {}): BayesModel =>
  new BayesModel(corpus.counts, corpus.termText, { ...DEFAULT_SETTINGS, ...settings }, method);

const logitsOf = (corpus: Corpus, method: BayesMethod, text: string, settings?: Partial<Settings>): number[] => [
  ...(modelOf(corpus, method, settings).score(corpus.bag(text)) ?? []),
];

const bestOf = (logits: number[]): number => logits.indexOf(Math.max(...logits));
const near = (...values: number[]): unknown[] => values.map((value) => expect.closeTo(value, 9));

// (DF, TF) in category 0: a (2, 3), b (1, 1). In category 1: b (1, 1), c (1, 3).
const worked = new Corpus([
  ['a a b', 0],
  ['a', 0],
  ['b c c c', 1],
]);

describe('feature selection', () => {
  const select = (corpus: Corpus, settings: Partial<Settings>): [string, number][] =>
    corpus.named(selectBayesFeatures(corpus.counts, corpus.termText, { ...DEFAULT_SETTINGS, ...settings }, 0).best);

  it('mixes document and term frequency by α', () => {
    expect(combinedFrequency(4, 12, 0.25)).toBe(10);
    expect(select(worked, { alpha: 0.25 })).toEqual([
      ['a', 2.75],
      ['b', 1],
    ]);
  });

  it('keeps only what is above the threshold', () => {
    expect(select(worked, { cfThreshold: 1 })).toEqual([['a', 2.5]]);
    expect(modelOf(worked, 'BAYES', { cfThreshold: 1 }).featureCount).toBe(2);
    expect(logitsOf(worked, 'BAYES', 'b', { cfThreshold: 1 })).toEqual([]);
  });

  it('breaks a tie at the limit by document frequency and then by text', () => {
    const tied = new Corpus([
      ['h g f e d c b b b z', 0],
      ['z', 0],
    ]);
    expect(select(tied, { featureLimit: 3 }).map(([word]) => word)).toEqual(['z', 'b', 'c']);
  });

  it('keeps 300 features a category as published, unless told otherwise', () => {
    const wide = new Corpus([[Array.from({ length: 700 }, (_, at) => `w${at}`).join(' '), 0]]);
    expect(select(wide, {})).toHaveLength(700);
    expect(select(wide, { asPublished: true })).toHaveLength(300);
    expect(select(wide, { asPublished: true, featureLimit: 400 })).toHaveLength(400);
  });
});

describe('the equations', () => {
  it('gives BAYES as published by equations 3 to 6', () => {
    // P(a, b, c) is (3/4, 2/4, 1/4) in category 0 and (1/3, 2/3, 2/3) in category 1.
    expect(logitsOf(worked, 'BAYES', 'a', { asPublished: true })).toEqual(
      near(log((2 / 3) * (3 / 4) * (2 / 4) * (3 / 4)), log((1 / 3) * (1 / 3) * (1 / 3) * (1 / 3))),
    );
  });

  it('gives WEIGHTED_BAYES as published by equations 8 and 9, over the total weight', () => {
    // W is 2.5 for a and 2 for b.
    expect(logitsOf(worked, 'WEIGHTED_BAYES', 'a b', { asPublished: true })).toEqual(
      near(
        (log(2 / 3) + 2.5 * log(3 / 4) + 2 * log(2 / 4)) / 4.5,
        (log(1 / 3) + 2.5 * log(1 / 3) + 2 * log(2 / 3)) / 4.5,
      ),
    );
  });

  it('smooths BAYES by category size and scales absence by length', () => {
    // Pseudocounts 2/15 and 1/15: P is (32, 17, 2)/34 and (1, 16, 16)/17. Documents have 5/3 features on average.
    expect(logitsOf(worked, 'BAYES', 'a')).toEqual(
      near(
        log(2 / 3) + log(32 / 2) + (3 / 5) * log((2 / 34) * (17 / 34) * (32 / 34)),
        log(1 / 3) + log(1 / 16) + (3 / 5) * log((16 / 17) * (1 / 17) * (1 / 17)),
      ),
    );
  });

  it('weights a term by its log count and by the largest share that a category holds', () => {
    // The categories' CF totals are 3.5 and 3, so b's shares are 2/7 and 1/3.
    const weight = (1 + log(2)) * (7 / 13);
    const logit = (prior: number, total: number): number => {
      const pseudocount = (0.3 * total) / 3.25;
      return (log(prior) / 2 + weight * log((1 + pseudocount) / (total + 3 * pseudocount))) / weight ** 0.75;
    };
    expect(logitsOf(worked, 'WEIGHTED_BAYES', 'b b')).toEqual(near(logit(2 / 3, 3.5), logit(1 / 3, 3)));
  });
});

describe.each(METHODS)('%s', (method) => {
  const base = new Corpus(BASE);

  it('classifies with four documents, however often a word is repeated', () => {
    expect(bestOf(logitsOf(base, method, '消防 倒塌'))).toBe(FIRE);
    const logits = logitsOf(base, method, '余震 '.repeat(5000));
    expect(bestOf(logits)).toBe(QUAKE);
    expect(logits.every(Number.isFinite)).toBe(true);
  });

  it('ranks a new category first on its one document, and only for its own words', () => {
    const corpus = new Corpus([...Array.from({ length: 200 }, () => BASE).flat(), ['洪水 决堤', FLOOD]]);
    expect(bestOf(logitsOf(corpus, method, '决堤'))).toBe(FLOOD);
    expect(bestOf(logitsOf(corpus, method, '浓烟'))).toBe(FIRE);
  });

  it('leaves out an emptied category and its words', () => {
    const corpus = new Corpus([...BASE, ['洪水 决堤', FLOOD]]);
    corpus.counts.remove(corpus.documents[4]);
    expect(logitsOf(corpus, method, '地震 洪水')).toEqual([...logitsOf(base, method, '地震'), -Infinity]);
    expect(modelOf(corpus, method).score(corpus.bag('洪水'))).toBeNull();
  });

  it('takes no evidence from words that only off-topic documents hold', () => {
    const corpus = new Corpus([...BASE, ['股市 上涨']]);
    expect(modelOf(corpus, method).score(corpus.bag('股市'))).toBeNull();
  });

  it.each([false, true])('tells which words speak for and against (asPublished: %s)', (asPublished) => {
    const contributions = modelOf(base, method, { asPublished }).contributions(base.bag('地震 消防 倒塌'), QUAKE);
    expect([...contributions].map(Math.sign)).toEqual([1, -1, 0]);
    const logits = logitsOf(base, method, '地震 消防 倒塌', { asPublished });
    expect(contributions[0] + contributions[1]).toBeCloseTo(logits[QUAKE] - logits[FIRE], 9);
  });

  it('gives bit-equal, finite results whatever the term ids, category numbers and order of arrival', () => {
    const anySettings = fc.record({
      asPublished: fc.boolean(),
      alpha: fc.constantFrom(0, 0.3, 1),
      cfThreshold: fc.constantFrom(0, 2),
      featureLimit: fc.constantFrom(null, 1, 4),
    });
    const mirror = (category: number): number => 6 - category;
    const property = fc.property(anyRows, anyEarlierTerms, anyText, anySettings, (rows, earlier, text, settings) => {
      const results = (corpus: Corpus, categories: number[]): number[][] => {
        const model = modelOf(corpus, method, settings);
        const logits = model.score(corpus.bag(text));
        return categories
          .filter((category) => logits && corpus.counts.categoryDocuments(category) > 0)
          .map((category) => [logits?.[category] ?? 0, ...model.contributions(corpus.bag(text), category)]);
      };
      const words = text.split(' ');
      const expected = results(new Corpus(rows, words), [0, 1, 3, 4]);
      const mirrored = rows.map(([content, ...categories]) => [content, ...categories.map(mirror)] as const);
      const other = new Corpus(mirrored.toReversed(), [...earlier, ...words]);
      expect(results(other, [0, 1, 3, 4].map(mirror))).toEqual(expected);
      expect(expected.flat().every(Number.isFinite)).toBe(true);
    });
    fc.assert(property, SEEDED);
  });
});
