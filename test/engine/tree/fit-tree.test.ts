import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DecisionTree } from '../../../src/engine/methods/tree/decision-tree.ts';
import { exportTree } from '../../../src/engine/methods/tree/export-tree.ts';
import { refinedVerdict } from '../../../src/engine/methods/tree/verdict.ts';
import { anyEarlierTerms, anyRows, anyText, BASE, FIRE, FLOOD, QUAKE, type Row, repeat, SEEDED } from './corpus.ts';
import { fit, follow } from './fitted.ts';

describe('the default tree', () => {
  const base = fit(BASE);

  it.each([
    ['地震', QUAKE],
    ['余震', QUAKE],
    ['消防 倒塌', FIRE],
  ])('is useful with two balanced categories of two documents: %s', (text, category) => {
    const { tree, path } = follow(base, text);
    const [best, second] = tree.probabilities(path);
    expect(best).toEqual({ category, probability: 0.75 });
    expect(second.probability).toBeCloseTo(0.25, 9);
  });

  it('learns a category from one document', () => {
    expect(follow(fit([...BASE, ['洪水 决堤', FLOOD]]), '决堤').leaf.category).toBe(FLOOD);
  });

  it('gives no category by elimination', () => {
    expect(follow(base, '芭蕾').leaf).toMatchObject({ category: null, documentCount: 0 });
    expect(new DecisionTree(base).knowsAny(['芭蕾', '倒塌'])).toBe(false);
    expect(new DecisionTree(base).knowsAny(['芭蕾', '浓烟'])).toBe(true);
  });

  it('leads off-topic documents to a leaf that rejects', () => {
    const data = fit([...repeat(9, ['地震 震源', QUAKE]), ...repeat(9, ['火灾', FIRE]), ...repeat(6, ['股市 地震'])]);
    const { tree, path, leaf } = follow(data, '股市 地震');
    expect(leaf).toMatchObject({ category: null, documentCount: 6 });
    expect(tree.probabilities(path)[0].probability).toBeLessThan(0.2);
    expect(follow(data, '地震 震源').leaf.category).toBe(QUAKE);
  });

  it('gives both labels of a leaf a high probability', () => {
    const rows = [...repeat(90, ['a', 0]), ...repeat(90, ['b', 1]), ...repeat(90, ['a b', 0, 1])];
    const { tree, path } = follow(fit(rows), 'a b');
    expect(tree.probabilities(path).map(({ probability }) => probability > 0.9)).toEqual([true, true]);
  });

  it("credits the matched words with the change in a category's share", () => {
    const { tree, path } = follow(base, '地震 余震 芭蕾');
    expect(tree.evidence(path, QUAKE)).toEqual([
      { word: '余震', weight: 0.25 },
      { word: '地震', weight: 0.25 },
    ]);
    expect(tree.evidence(path, FIRE).map(({ weight }) => weight)).toEqual([-0.25, -0.25]);
  });

  it("discounts a leaf's majority share by its size", () => {
    const distribution = [{ category: 3, documentCount: 9 }];
    const leaf = { documentCount: 12, distribution, offTopic: 3, blanks: 0, isLeaf: true, isPure: false };
    expect(refinedVerdict(leaf, { documents: 4, floor: 0.5 })).toEqual({ category: 3, confidence: 0.75 * (14 / 16) });
  });

  it('trusts pure leaves less where they do not hold for unseen documents', () => {
    // Each word occurs in eight documents in a row of 80; the last two may contradict the first six.
    const confidenceWith = (lastLabel: (word: number) => number): number => {
      const rows = Array.from({ length: 640 }, (_, at): Row => [`w${at % 80}`, at < 480 ? at % 2 : lastLabel(at % 80)]);
      const { leaf } = follow(fit(rows), 'w0');
      return leaf.confidence / (leaf.distribution[0].documentCount / leaf.documentCount);
    };
    expect(confidenceWith((word) => word % 2)).toBeGreaterThan(0.98);
    expect(confidenceWith((word) => (word < 40 ? word : word + 1) % 2)).toBeLessThan(0.7);
  });
});

describe.each([false, true])('any tree (asPublished: %s)', (asPublished) => {
  const settings = { asPublished, theta: asPublished ? 0.2 : null };

  it('is the same whatever the term ids', () => {
    const property = fc.property(anyRows, anyEarlierTerms, (rows, earlier) => {
      expect(fit(rows, settings, earlier)).toEqual(fit(rows, settings));
    });
    fc.assert(property, SEEDED);
  });

  it('has the same strings and splits whatever the order of the documents', () => {
    const splitsOf = (rows: Row[]): unknown => {
      const { wordStrings, nodes } = fit(rows, settings);
      return [wordStrings, nodes.map((node) => ({ ...node, confidence: null }))];
    };
    const property = fc.property(anyRows, (rows) => {
      expect(splitsOf(rows.toReversed())).toEqual(splitsOf(rows));
    });
    fc.assert(property, SEEDED);
  });

  it('lists nodes in preorder, each counting the documents that walk through it', () => {
    const property = fc.property(anyRows, (rows) => {
      const data = fit(rows, settings);
      const paths = rows.map(([text]) => follow(data, text).path.map(({ node }) => node));
      const ancestors: number[] = [];
      data.nodes.forEach(({ parent, depth, documentCount, distribution }, node) => {
        expect(parent).toBe(ancestors[depth - 1] ?? null);
        ancestors.splice(depth, Infinity, node);
        const arrived = rows.filter((_, at) => paths[at].includes(node));
        expect(documentCount).toBe(arrived.length);
        const labels = distribution.flatMap((count) => Array(count.documentCount).fill(count.category));
        expect(labels.sort()).toEqual(arrived.flatMap(([, ...categories]) => categories).sort());
      });
    });
    fc.assert(property, SEEDED);
  });

  it('gives ranked probabilities that survive storing under other category numbers', () => {
    const property = fc.property(anyRows, anyText, (rows, text) => {
      const data = fit(rows, settings);
      const { tree, path } = follow(data, text);
      const probabilities = tree.probabilities(path);
      probabilities.forEach(({ probability }, at) => {
        expect(probability).toBeGreaterThan(0);
        expect(probability).toBeLessThanOrEqual(probabilities[at - 1]?.probability ?? 1);
      });
      const stored = JSON.stringify(data, (key, value) => (key === 'category' && value !== null ? 9 - value : value));
      expect(new DecisionTree(JSON.parse(stored)).probabilities(path)).toEqual(
        probabilities.map(({ category, probability }) => ({ category: 9 - category, probability })),
      );
    });
    fc.assert(property, SEEDED);
  });
});

it('fits a long chain as published', () => {
  const rows = Array.from({ length: 1000 }, (_, at) => repeat(2, [`a${at} b${at}`, 0])).flat();
  const { path, leaf } = follow(fit([...rows, ...repeat(9, ['other', 1])], { theta: 0, asPublished: true }), 'other');
  expect(path).toHaveLength(1001);
  expect(leaf.category).toBe(1);
});

it('walks and exports a tree deeper than the call stack, in linear space', () => {
  const {
    nodes: [root],
    wordStrings,
  } = fit(BASE);
  const length = 30_000;
  const nodes = Array.from({ length }, (_, depth) => ({
    ...root,
    depth,
    parent: depth === 0 ? null : depth - 1,
    wordString: depth === length - 1 ? null : 0,
  }));
  expect(follow({ nodes, wordStrings }, '地震').path).toHaveLength(length);
  for (const format of ['DOT', 'MERMAID', 'RULES'] as const) {
    expect(exportTree({ nodes, wordStrings }, String, format).length).toBeLessThan(100 * length);
  }
});
