import { createHash } from 'node:crypto';
import type { Corpus } from '../../corpus.ts';
import { reprintGroups } from '../../reprints/groups.ts';
import type { Method } from '../method.ts';
import { pack, unpack } from '../packing.ts';
import { countsOf } from '../statistics.ts';
import { fitTree } from './fit-tree.ts';
import { type FittedTree, TreeModel } from './tree-model.ts';

function fit(corpus: Corpus): FittedTree | null {
  const { documents, categoryIds, categoryNames, termText, settings } = corpus;
  if (categoryIds.length < 2) return null;
  const groups = reprintGroups(documents);
  const originals = documents.filter((_, index) => groups[index] === index);
  const { nodes, wordStrings, featureCount } = fitTree(documents, countsOf(corpus), termText, settings, originals);
  const withId = <T extends { category: number }>(item: T): T => ({ ...item, category: categoryIds[item.category] });
  return {
    hash: createHash('sha256')
      .update(JSON.stringify([categoryNames, wordStrings, nodes]))
      .digest('hex')
      .slice(0, 16),
    featureCount,
    wordStrings: wordStrings.map(withId),
    nodes: nodes.map((node) => ({
      ...node,
      category: node.category === null ? null : categoryIds[node.category],
      distribution: node.distribution.map(withId),
    })),
  };
}

export const treeMethod: Method<FittedTree> = {
  format: 1,
  reads: ['terms'],
  fit,
  encode: pack,
  decode: unpack,
  open: (fitted) => new TreeModel(fitted),
};
