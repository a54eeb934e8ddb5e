import { DecisionTree, type TreeStep } from '../../../src/engine/methods/tree/decision-tree.ts';
import { fitTree } from '../../../src/engine/methods/tree/fit-tree.ts';
import type { TreeData, TreeNode, TreeShape } from '../../../src/engine/methods/tree/tree-data.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../src/engine/settings.ts';
import { Corpus, type Row, wordsOf } from './corpus.ts';

export function fit(rows: readonly Row[], settings: Partial<Settings> = {}, earlierTerms?: string[]): TreeData {
  const { documents, counts, termText } = new Corpus(rows, earlierTerms);
  return fitTree(documents, counts, termText, { ...DEFAULT_SETTINGS, ...settings });
}

export function follow(data: TreeShape, text: string): { tree: DecisionTree; path: TreeStep[]; leaf: TreeNode } {
  const tree = new DecisionTree(data);
  const path = tree.walk(wordsOf(text));
  return { tree, path, leaf: data.nodes[path[path.length - 1].node] };
}
