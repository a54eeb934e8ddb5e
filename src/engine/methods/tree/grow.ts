import type { GainMeter } from './information-gain.ts';
import { type Split, SplitFinder, type SplitRules } from './split-finder.ts';
import { MAX_VALUE, type ValueRange } from './tree-data.ts';
import type { WordIndex } from './word-index.ts';

export interface GrownNode {
  branch: ValueRange | null;
  split: Split | null;
  children: GrownNode[];
  /** Complete only at a leaf. */
  documents: number[];
}

const nodeFor = (branch: ValueRange | null): GrownNode => ({ branch, split: null, children: [], documents: [] });

/** Gives the node its children and returns the largest, whose documents may be left unlisted. */
function branchOut(node: GrownNode, { string, threshold }: Split, index: WordIndex, size: number): GrownNode {
  const top = Math.min(string.words.length, MAX_VALUE);
  const mins = threshold === null ? Array.from({ length: top + 1 }, (_, value) => value) : [0, threshold];
  const children = mins.map((min, at) => nodeFor({ min, max: (mins[at + 1] ?? top + 1) - 1 }));
  const matches = index.match(string.words);
  for (const document of matches.seen()) {
    children[mins.findLastIndex((min) => min <= matches.counts[document])].documents.push(document);
  }

  const sizes = children.map(({ documents }) => documents.length);
  sizes[0] += size - matches.size;
  const largest = sizes.indexOf(Math.max(...sizes));
  if (largest !== 0) {
    for (const document of index.members()) if (matches.counts[document] === 0) children[0].documents.push(document);
  }
  node.children = children.filter((_, at) => sizes[at] > 0);
  node.documents = [];
  return children[largest];
}

/**
 * Section 3.2, ID3. A path follows the largest child, which inherits the index and the class counts less its
 * siblings' documents. So a node costs the documents that it splits off, not all that pass through it.
 */
export function grow(
  documents: number[],
  index: WordIndex,
  meter: GainMeter,
  rules: SplitRules,
  minDocuments: number,
): GrownNode {
  const root = { ...nodeFor(null), documents };
  const finder = new SplitFinder(index, rules);
  const isSplittable = (): boolean => !meter.isPure && meter.size >= minDocuments;
  const waiting: GrownNode[] = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    meter.load(node.documents);
    if (!isSplittable()) continue;
    node.split = finder.start(node.documents);
    while (node.split) {
      const largest = branchOut(node, node.split, index, meter.size);
      for (const sibling of node.children.filter((child) => child !== largest)) {
        index.drop(sibling.documents);
        meter.drop(sibling.documents);
        waiting.push(sibling);
      }
      node = largest;
      node.split = isSplittable() ? finder.next(meter.size) : null;
    }
    node.documents = index.members();
  }
  return root;
}
