import { describe, expect, it } from 'vitest';
import { association, selectFeatureWords } from '../../../src/engine/methods/tree/feature-words.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../src/engine/settings.ts';
import { BASE, Corpus, QUAKE, type Row, repeat } from './corpus.ts';
import { fit, follow } from './fitted.ts';

const PUBLISHED = { asPublished: true, theta: 0 };
const OTHERS = repeat(4, ['other', 1]);

describe('feature words', () => {
  const select = (settings: Partial<Settings>): [string, number][] => {
    const corpus = new Corpus(BASE);
    return corpus.named(
      selectFeatureWords(corpus.counts, corpus.termText, { ...DEFAULT_SETTINGS, ...settings }, QUAKE).best,
    );
  };

  it('scores ln(n_ij·N / (n_i·n_j))', () => {
    expect(association(30, 50, 40, 200)).toBeCloseTo(Math.log(3), 12);
  });

  it('keeps those above θ with enough documents, and breaks ties by n_ij and then by text', () => {
    expect(select(PUBLISHED)).toEqual([['地震', Math.LN2]]);
    expect(select({ ...PUBLISHED, minTermDocuments: 1 }).map(([word]) => word)).toEqual([
      '地震',
      '余震',
      '震源',
      '震级',
    ]);
  });

  it("finds none for two balanced categories at the paper's θ, and some at the default", () => {
    expect(select({ asPublished: true })).toEqual([]);
    expect(select({})).toHaveLength(4);
  });
});

describe('word strings', () => {
  const stringsOf = (rows: Row[]): string[] =>
    fit([...rows, ...OTHERS], PUBLISHED).wordStrings.map(({ words }) => words.join(''));

  it('joins the best word to those it shares most documents with, and discards a word left alone', () => {
    const rows = [...repeat(3, ['a z', 0]), ...repeat(2, ['a b', 0]), ...repeat(2, ['c d', 0]), ...repeat(3, ['e', 0])];
    expect(stringsOf([...rows, ['a c', 0]])).toEqual(['azb', 'cd']);
  });

  it('holds ten words at most', () => {
    expect(stringsOf(repeat(2, ['l k j i h g f e d c b a', 0]))).toEqual(['abcdefghij', 'kl']);
  });

  it("caps a document's value at 6", () => {
    const text = 'a b c d e f g h';
    const { path, leaf } = follow(fit([...repeat(2, [text, 0]), ...OTHERS], PUBLISHED), text);
    expect(path[0]).toEqual({ node: 0, value: 6, matchedWords: text.split(' ') });
    expect(leaf.branch).toEqual({ min: 6, max: 6 });
  });
});

describe('ID3', () => {
  // The one string is "a b". By value, the categories hold (1, 3), (1, 1) and (2, 0) documents.
  const data = fit([...repeat(2, ['a b', 0]), ['a', 0], ['a', 1], ['x', 0], ...repeat(3, ['y', 1])], PUBLISHED);

  it('measures information gain in bits', () => {
    const mixed = -(1 / 4) * Math.log2(1 / 4) - (3 / 4) * Math.log2(3 / 4);
    expect(data.nodes[0].informationGain).toBeCloseTo(1 - (4 / 8) * mixed - (2 / 8) * 1, 6);
  });

  it('ends at a majority leaf, a failed leaf and a pure leaf', () => {
    expect(data.nodes.slice(1)).toMatchObject([
      { branch: { min: 0, max: 0 }, category: 1, confidence: 0.75, documentCount: 4 },
      { branch: { min: 1, max: 1 }, category: null, confidence: 0, documentCount: 2 },
      { branch: { min: 2, max: 2 }, category: 0, confidence: 1, documentCount: 2 },
    ]);
  });

  it("gives the leaves' confidence as probabilities, and none at a failed leaf", () => {
    const probabilities = ['y', 'a', 'a b'].map((text) => {
      const { tree, path } = follow(data, text);
      return tree.probabilities(path).map(({ category, probability }) => [category, +probability.toFixed(9)]);
    });
    expect(probabilities).toEqual([
      [
        [1, 0.75],
        [0, 0.25],
      ],
      [],
      [[0, 1]],
    ]);
  });

  it('tests the string with the highest gain first', () => {
    const rows = [...repeat(2, ['a b', 0]), ...repeat(2, ['x', 0]), ...repeat(4, ['c d', 1])];
    const { nodes, wordStrings } = fit(rows, PUBLISHED);
    expect(wordStrings.map(({ words }) => words.join(''))).toEqual(['ab', 'cd']);
    expect(nodes[0]).toMatchObject({ wordString: 1, informationGain: 1 });
  });

  it('sends a value with no branch down the nearest, or the lower of two', () => {
    const gapped = fit([...repeat(2, ['a b c d', 0]), ...OTHERS], PUBLISHED);
    expect(['a', 'a b', 'a b c'].map((text) => follow(gapped, text).leaf.category)).toEqual([1, 1, 0]);
  });
});
