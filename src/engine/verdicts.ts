import { NO_EVIDENCE, type Verdict } from './decision.ts';
import { softmax } from './evaluation/calibration.ts';
import type { BayesMethod, BayesModel } from './methods/bayes/bayes-model.ts';
import type { DecisionTree, TreeStep } from './methods/tree/decision-tree.ts';
import type { TreeNode } from './methods/tree/tree-data.ts';
import type { TermBag } from './statistics/term-counts.ts';

export type Temperatures = Record<BayesMethod, number>;

export const DEFAULT_TEMPERATURES: Readonly<Temperatures> = { BAYES: 0.5, WEIGHTED_BAYES: 0.5 };

/** `categories` are those with documents, in the order that breaks ties. */
export function bayesVerdict(
  model: BayesModel,
  terms: TermBag,
  categories: readonly number[],
  temperature: number,
): Verdict {
  const logits = categories.length > 0 ? model.score(terms) : null;
  if (!logits) return NO_EVIDENCE;
  return {
    categories,
    probabilities: softmax(logits, categories, temperature),
    relevance: 1,
    refusal: null,
    isMultiLabel: false,
  };
}

export function treeVerdict(
  tree: DecisionTree,
  nodes: readonly TreeNode[],
  words: readonly string[],
): Verdict & { path: TreeStep[] } {
  const path = tree.walk(words);
  if (!tree.knowsAny(words)) return { ...NO_EVIDENCE, path };
  const leaf = nodes[path[path.length - 1].node];
  const scores = tree.probabilities(path);
  const onTopic = Math.min(
    1,
    scores.reduce((sum, { probability }) => sum + probability, 0),
  );
  return {
    categories: scores.map((score) => score.category),
    probabilities: scores.map((score) => score.probability),
    // The leaf's own verdict decides the side of one half.
    relevance: leaf.category === null ? Math.min(onTopic, 0.49) : Math.max(onTopic, 0.5),
    refusal: leaf.category === null && leaf.confidence === 0 ? 'FAILED_LEAF' : null,
    isMultiLabel: false,
    path,
  };
}
