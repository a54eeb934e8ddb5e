import { numberIn } from '../../numbering.ts';
import { compareText } from '../../text/normalise.ts';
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

const BORROWED_DOCUMENTS = 8;
const NEGLIGIBLE = 1e-12;

/** Classifies with a fitted tree. */
export class DecisionTree {
  readonly #nodes: readonly TreeNode[];
  readonly #strings: readonly WordString[];
  readonly #children: number[][];
  /** Numbers the words that some node tests. */
  readonly #wordNumbers = new Map<string, number>();
  /** By node: the numbers of its string's words. */
  readonly #tests: number[][];
  /** By word number, during a walk. */
  readonly #isPresent: Uint8Array;
  readonly #probabilitiesByLeaf = new Map<number, readonly CategoryProbability[]>();

  constructor({ nodes, wordStrings }: TreeShape) {
    this.#nodes = nodes;
    this.#strings = wordStrings;
    this.#children = nodes.map(() => []);
    for (const [node, { parent }] of nodes.entries()) if (parent !== null) this.#children[parent].push(node);
    const numbers = this.#wordNumbers;
    this.#tests = nodes.map(({ wordString }) =>
      wordString === null ? [] : wordStrings[wordString].words.map((word) => numberIn(numbers, word)),
    );
    this.#isPresent = new Uint8Array(numbers.size);
  }

  /** Whether any node tests one of the words. */
  knowsAny(words: readonly string[]): boolean {
    return words.some((word) => this.#wordNumbers.has(word));
  }

  /** The steps from the root to a leaf, for a document with these words. */
  walk(words: readonly string[]): TreeStep[] {
    const isPresent = this.#isPresent.fill(0);
    for (const word of words) {
      const number = this.#wordNumbers.get(word);
      if (number !== undefined) isPresent[number] = 1;
    }
    const path: TreeStep[] = [];
    let node = 0;
    for (let { wordString } = this.#nodes[node]; wordString !== null; { wordString } = this.#nodes[node]) {
      const test = this.#tests[node];
      const matchedWords: string[] = [];
      for (let at = 0; at < test.length; at++)
        if (isPresent[test[at]]) matchedWords.push(this.#strings[wordString].words[at]);
      const value = Math.min(matchedWords.length, MAX_VALUE);
      path.push({ node, value, matchedWords });
      node = this.#nearestChild(node, value);
    }
    path.push({ node, value: null, matchedWords: [] });
    return path;
  }

  /**
   * Best first; empty at a failed leaf. The leaf's verdict gets its confidence, and the other outcomes share the
   * rest. Being off topic is an outcome, so the sum can be under 1; with several labels a document it can be over.
   */
  probabilities(path: readonly TreeStep[]): readonly CategoryProbability[] {
    const leaf = path[path.length - 1].node;
    const probabilities = this.#probabilitiesByLeaf.get(leaf) ?? this.#weighOutcomes(path);
    this.#probabilitiesByLeaf.set(leaf, probabilities);
    return probabilities;
  }

  #weighOutcomes(path: readonly TreeStep[]): CategoryProbability[] {
    const { category: verdict, confidence } = this.#nodes[path[path.length - 1].node];
    if (confidence === 0) return [];
    const shares = this.#smoothedShares(path);
    const offTopic = Math.max(0, 1 - [...shares.values()].reduce((sum, share) => sum + share, 0));
    const own = verdict === null ? offTopic : (shares.get(verdict) ?? 0);
    const others = [...shares]
      .filter(([category, share]) => category !== verdict && share > 0)
      .map(([category, share]) => {
        const ifWrong = share / Math.max(1 - own, share);
        const alsoIfRight = share + own > 1 + NEGLIGIBLE ? (share + own - 1) / own : 0;
        return { category, probability: Math.min(confidence, confidence * alsoIfRight + (1 - confidence) * ifWrong) };
      })
      .filter(({ probability }) => probability > 0)
      .sort((a, b) => b.probability - a.probability);
    return verdict === null ? others : [{ category: verdict, probability: confidence }, ...others];
  }

  /** Shares each step's change in the category's share among the words matched there. Strongest first. */
  evidence(path: readonly TreeStep[], category: number): WordEvidence[] {
    const weights = new Map<string, number>();
    for (let at = 0; at + 1 < path.length; at++) {
      const { node, matchedWords } = path[at];
      // On the lowest branch, the words made no difference.
      if (matchedWords.length === 0 || path[at + 1].node === this.#children[node][0]) continue;
      const change = this.#share(path[at + 1].node, category) - this.#share(node, category);
      for (const word of matchedWords) weights.set(word, (weights.get(word) ?? 0) + change / matchedWords.length);
    }
    return [...weights]
      .map(([word, weight]) => ({ word, weight }))
      .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight) || compareText(a.word, b.word));
  }

  /** Each category's share of the leaf, drawn towards the parent's, and that towards its parent's. */
  #smoothedShares(path: readonly TreeStep[]): Map<number, number> {
    const shares = new Map<number, number>();
    for (let at = path.length - 1, weight = 1; at >= 0 && weight > NEGLIGIBLE; at--) {
      const { distribution, documentCount: size } = this.#nodes[path[at].node];
      const borrowed = at === 0 ? 0 : BORROWED_DOCUMENTS;
      for (const { category, documentCount } of distribution) {
        shares.set(category, (shares.get(category) ?? 0) + (weight * documentCount) / (size + borrowed));
      }
      weight *= borrowed / (size + borrowed);
    }
    return shares;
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
