import { NO_EVIDENCE, type Verdict } from '../../decision.ts';
import { wordsOf } from '../../statistics/term-counts.ts';
import type { Model, ReadText } from '../method.ts';
import { DecisionTree, type TreeStep } from './decision-tree.ts';
import type { TreeData, TreeShape } from './tree-data.ts';

export interface FittedTree extends TreeData {
  /** Equal for equal trees, whatever the ids of their categories. */
  hash: string;
}

const BYTES_A_ROW = 500;
const JUST_UNDER_HALF = 0.49;

function wordsIn(text: ReadText): string[] {
  const { terms, words } = text as Required<ReadText>;
  return wordsOf(terms, words);
}

/** A fitted tree, where each node is known by its position in preorder. */
export class TreeModel implements Model {
  readonly hash: string;
  readonly shape: TreeShape;
  readonly depth: number;
  /** Where each node's subtree ends. */
  readonly ends: Int32Array;
  readonly bytes: number;
  readonly #tree: DecisionTree;
  readonly #featureCount: number;

  constructor({ hash, featureCount, nodes, wordStrings }: FittedTree) {
    this.hash = hash;
    this.shape = { nodes, wordStrings };
    this.depth = nodes.reduce((deepest, { depth }) => Math.max(deepest, depth), 0);
    this.ends = Int32Array.from(nodes, (_, position) => position + 1);
    for (let position = nodes.length - 1; position > 0; position--) {
      const parent = nodes[position].parent as number;
      this.ends[parent] = Math.max(this.ends[parent], this.ends[position]);
    }
    this.bytes = BYTES_A_ROW * (nodes.length + wordStrings.length);
    this.#tree = new DecisionTree(this.shape);
    this.#featureCount = featureCount;
  }

  score(text: ReadText): Verdict {
    const words = wordsIn(text);
    if (!this.#tree.knowsAny(words)) return NO_EVIDENCE;
    const path = this.#tree.walk(words);
    const leaf = this.shape.nodes[path[path.length - 1].node];
    const scores = this.#tree.probabilities(path);
    const onTopic = Math.min(
      1,
      scores.reduce((sum, { probability }) => sum + probability, 0),
    );
    return {
      categories: scores.map((score) => score.category),
      probabilities: scores.map((score) => score.probability),
      // Whatever the smoothing says, a leaf with a category passes the default `minRelevance`, and one without fails
      // it.
      relevance: leaf.category === null ? Math.min(onTopic, JUST_UNDER_HALF) : Math.max(onTopic, 0.5),
      refusal: leaf.category === null && leaf.confidence === 0 ? 'FAILED_LEAF' : null,
      isMultiLabel: false,
    };
  }

  explain(text: ReadText, category: number): [string, number][] {
    return this.#tree.evidence(this.path(text), category).map(({ word, weight }) => [word, weight]);
  }

  featureCount(): number {
    return this.#featureCount;
  }

  /** The steps from the root to the text's leaf. */
  path(text: ReadText): TreeStep[] {
    return this.#tree.walk(wordsIn(text));
  }

  children(position: number): number[] {
    const children: number[] = [];
    for (let child = position + 1; child < this.ends[position]; child = this.ends[child]) children.push(child);
    return children;
  }
}
