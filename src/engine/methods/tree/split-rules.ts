import type { FeatureWord } from './feature-words.ts';
import type { GainMeter } from './information-gain.ts';
import { NodeStrings } from './node-strings.ts';
import type { SplitRules } from './split-finder.ts';
import type { Candidate, TrainingSet } from './training-set.ts';
import type { WordIndex } from './word-index.ts';

const NODE_COST_BITS = 7;
const FULL_COST_CLASS_SIZE = 20;

/** Looks up the strings that have a word in the index's documents, in their given order. */
function stringsPresent(strings: readonly Candidate[], index: WordIndex): () => Candidate[] {
  const holders = new Map<number, number[]>();
  strings.forEach(({ words }, at) => {
    for (const word of words) holders.set(word, [...(holders.get(word) ?? []), at]);
  });
  return () => {
    const present = new Set<number>();
    for (const word of index.frequencies.seen()) for (const at of holders.get(word) ?? []) present.add(at);
    return [...present].sort((a, b) => a - b).map((at) => strings[at]);
  };
}

/** Every combined string is measured at every node, by information gain. */
export function publishedRules(combined: readonly Candidate[], index: WordIndex, meter: GainMeter): SplitRules {
  return {
    propose: stringsPresent(combined, index),
    measure: ({ words }) => meter.byValue(index.match(words)),
    isLazy: false,
  };
}

/**
 * Strings made for the node compete with the combined ones by gain ratio, and must gain more bits than a node costs.
 */
export function refinedRules(
  combined: readonly Candidate[],
  index: WordIndex,
  meter: GainMeter,
  set: TrainingSet,
  features: readonly FeatureWord[][],
): SplitRules {
  const nodeStrings = new NodeStrings(set, index, features);
  const combinedPresent = stringsPresent(combined, index);
  // No split of tiny categories could gain the full cost, so it is scaled down for them.
  const cost = NODE_COST_BITS * Math.min(1, set.size / set.categoriesOfClass.length / FULL_COST_CLASS_SIZE);
  return {
    propose: (documents) => [...nodeStrings.propose(documents), ...combinedPresent()],
    measure: ({ words }) => meter.byThreshold(index.match(words), cost),
    isLazy: true,
  };
}
