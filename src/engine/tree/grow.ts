import type { GainMeter } from './information-gain.ts';
import { type Split, SplitFinder, type SplitRules } from './split-finder.ts';
import type { Tally } from './tally.ts';
import type { TrainingSet } from './training-set.ts';
import { MAX_VALUE, type ValueRange } from './tree-data.ts';
import type { WordIndex } from './word-index.ts';

export interface GrownNode {
  branch: ValueRange | null;
  split: Split | null;
  children: GrownNode[];
  /** How many documents of each class arrive here. */
  classSizes: Map<number, number>;
}

interface Pending {
  node: GrownNode;
  documents: number[];
}

const pending = (branch: ValueRange | null, documents: number[]): Pending => ({
  node: { branch, split: null, children: [], classSizes: new Map() },
  documents,
});

function partition(documents: readonly number[], { string, threshold }: Split, matches: Tally): Pending[] {
  const top = Math.min(string.words.length, MAX_VALUE);
  const mins = threshold === null ? Array.from({ length: top + 1 }, (_, value) => value) : [0, threshold];
  const parts = mins.map((min, at) => pending({ min, max: (mins[at + 1] ?? top + 1) - 1 }, []));
  for (const document of documents) {
    const value = Math.min(matches.counts[document], MAX_VALUE);
    parts[threshold === null ? value : Number(value >= threshold)].documents.push(document);
  }
  return parts.filter((part) => part.documents.length > 0);
}

/** Section 3.2, ID3. Each path follows the largest child, which inherits the index, and leaves the others for later. */
export function grow(
  set: TrainingSet,
  index: WordIndex,
  meter: GainMeter,
  rules: SplitRules,
  minSize: number,
): GrownNode {
  const root = pending(null, [...set.classOfDocument.keys()]);
  const waiting = [root];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const finder = new SplitFinder(index, rules);
    for (;;) {
      const { node, documents }: Pending = next;
      const classes = meter.enter(documents);
      for (const documentClass of classes.seen()) node.classSizes.set(documentClass, classes.counts[documentClass]);
      node.split = classes.size > 1 && documents.length >= minSize ? finder.find(documents) : null;
      if (!node.split) break;

      const parts = partition(documents, node.split, index.match(node.split.string.words));
      node.children = parts.map((part) => part.node);
      const [largest, ...others] = parts.sort((a, b) => b.documents.length - a.documents.length);
      for (const other of others) index.drop(other.documents);
      waiting.push(...others);
      next = largest;
    }
  }
  return root.node;
}
