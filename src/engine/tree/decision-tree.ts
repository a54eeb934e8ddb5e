import { compareText } from '../text/normalise.ts';
import { smoothedShares } from './shares.ts';
import { MAX_VALUE, type TreeNode, type TreeShape, type WordString } from './tree-data.ts';

export interface TreeStep {
  node: number;
  /** The document's value for the node's word string; null at the leaf. */
  value: number | null;
  matchedWords: string[];
}

export interface CategoryProbability {
  category: number;
  probability: number;
}

export interface WordEvidence {
  word: string;
  weight: number;
}

/** Classifies with a fitted tree. */
export class DecisionTree {
  readonly #nodes: readonly TreeNode[];
  readonly #strings: readonly WordString[];
  readonly #children: number[][];
  readonly #testedWords = new Set<string>();

  constructor({ nodes, wordStrings }: TreeShape) {
    this.#nodes = nodes;
    this.#strings = wordStrings;
    this.#children = nodes.map(() => []);
    nodes.forEach(({ parent, wordString }, node) => {
      if (parent !== null) this.#children[parent].push(node);
      if (wordString !== null) for (const word of wordStrings[wordString].words) this.#testedWords.add(word);
    });
  }

  /** Whether any node tests one of the words. */
  knowsAny(words: Iterable<string>): boolean {
    for (const word of words) if (this.#testedWords.has(word)) return true;
    return false;
  }

  /** The steps from the root to a leaf. */
  walk(hasWord: (word: string) => boolean): TreeStep[] {
    const path: TreeStep[] = [];
    for (let node = 0; ; ) {
      const { wordString } = this.#nodes[node];
      if (wordString === null) return [...path, { node, value: null, matchedWords: [] }];
      const matchedWords = this.#strings[wordString].words.filter((word) => hasWord(word));
      const value = Math.min(matchedWords.length, MAX_VALUE);
      path.push({ node, value, matchedWords });
      node = this.#nearestChild(node, value);
    }
  }

  /** Best first; empty at a failed leaf. */
  probabilities(path: readonly TreeStep[]): CategoryProbability[] {
    const leaf = this.#nodes[path[path.length - 1].node];
    if (leaf.confidence === 0) return [];
    let shares: Map<number, number> | null = null;
    for (const { node } of path) shares = smoothedShares(this.#nodes[node], shares);
    return [...(shares ?? [])]
      .map(([category, probability]) => ({ category, probability }))
      .sort((a, b) => b.probability - a.probability);
  }

  /** Shares each step's change in the category's share among the words matched there. Strongest first. */
  evidence(path: readonly TreeStep[], category: number): WordEvidence[] {
    const weights = new Map<string, number>();
    for (let at = 0; at + 1 < path.length; at++) {
      const { node, matchedWords } = path[at];
      if (matchedWords.length === 0) continue;
      const change = this.#share(path[at + 1].node, category) - this.#share(node, category);
      for (const word of matchedWords) weights.set(word, (weights.get(word) ?? 0) + change / matchedWords.length);
    }
    return [...weights]
      .map(([word, weight]) => ({ word, weight }))
      .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight) || compareText(a.word, b.word));
  }

  #share(node: number, category: number): number {
    const { distribution, documentCount } = this.#nodes[node];
    const held = distribution.find((count) => count.category === category);
    return held ? held.documentCount / documentCount : 0;
  }

  /** Of two equally near, the lower. */
  #nearestChild(node: number, value: number): number {
    const distance = (child: number): number => {
      const { min, max } = this.#nodes[child].branch ?? { min: value, max: value };
      return Math.max(min - value, value - max);
    };
    return this.#children[node].reduce((nearest, child) => (distance(child) < distance(nearest) ? child : nearest));
  }
}
