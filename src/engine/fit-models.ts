import { createHash } from 'node:crypto';
import type { Corpus } from './corpus.ts';
import type { Progress } from './evaluation/evaluate.ts';
import { calibrateBayes } from './evaluation/predictors.ts';
import { fitLinear } from './methods/linear/fit-linear.ts';
import { encodeSnapshot } from './methods/linear/snapshot.ts';
import { fitTree } from './methods/tree/fit-tree.ts';
import type { TreeShape } from './methods/tree/tree-data.ts';
import { TermCounts } from './statistics/term-counts.ts';
import type { Temperatures } from './verdicts.ts';

/** The models that read terms. Categories are given by the caller's ids. */
export interface TermModels {
  temperatures: Temperatures;
  /** Null with fewer than two categories. */
  tree: (TreeShape & { hash: string }) | null;
}

/** LINEAR's encoded snapshot, with categories given by the caller's ids. */
export function fitSnapshot({ documents, categoryIds, settings }: Corpus): Uint8Array<ArrayBuffer> {
  const snapshot = fitLinear(documents, settings.multiLabel);
  return encodeSnapshot({ ...snapshot, categories: snapshot.categories.map((number) => categoryIds[number]) });
}

export function fitTermModels(corpus: Corpus, report: Progress): TermModels {
  const { documents, categoryIds, categoryNames, termText, settings } = corpus;
  const counts = TermCounts.of(documents);
  const temperatures = calibrateBayes(corpus, counts);
  report(0.3);
  if (categoryIds.length < 2) return { temperatures, tree: null };

  const { nodes, wordStrings } = fitTree(documents, counts, termText, settings);
  const withId = <T extends { category: number }>(item: T): T => ({ ...item, category: categoryIds[item.category] });
  return {
    temperatures,
    tree: {
      hash: createHash('sha256')
        .update(JSON.stringify([categoryNames, wordStrings, nodes]))
        .digest('hex')
        .slice(0, 16),
      wordStrings: wordStrings.map(withId),
      nodes: nodes.map((node) => ({
        ...node,
        category: node.category === null ? null : categoryIds[node.category],
        distribution: node.distribution.map(withId),
      })),
    },
  };
}
