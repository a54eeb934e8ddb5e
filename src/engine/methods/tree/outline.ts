import type { GrownNode } from './grow.ts';
import type { TrainingSet } from './training-set.ts';
import type { CategoryCount } from './tree-data.ts';
import type { Arrivals } from './verdict.ts';

export interface OutlinedNode {
  grown: GrownNode;
  parent: number | null;
  depth: number;
  arrivals: Arrivals;
}

const largestFirst = (a: CategoryCount, b: CategoryCount): number =>
  b.documentCount - a.documentCount || a.category - b.category;

function leafArrivals(documents: readonly number[], set: TrainingSet, firstBlank: number): Arrivals {
  const blanks = documents.filter((document) => document >= firstBlank).length;
  return {
    documentCount: documents.length - blanks,
    distribution: [...set.byCategory(documents)]
      .map(([category, members]) => ({ category, documentCount: members.length }))
      .sort(largestFirst),
    offTopic: documents.filter((document) => set.categoriesOf(document).length === 0).length,
    blanks,
    isLeaf: true,
    isPure: new Set(documents.map((document) => set.classOfDocument[document])).size === 1,
  };
}

/** Reuses the counts that only one side has: down a long path, most do not change from node to node. */
function together(a: Arrivals, b: Arrivals): Arrivals {
  const [few, many] = a.distribution.length < b.distribution.length ? [a, b] : [b, a];
  const added = new Map(few.distribution.map((count) => [count.category, count]));
  const distribution = many.distribution.map((count) => {
    const more = added.get(count.category);
    if (!more) return count;
    added.delete(count.category);
    return { category: count.category, documentCount: count.documentCount + more.documentCount };
  });
  return {
    documentCount: a.documentCount + b.documentCount,
    distribution: distribution.concat([...added.values()]).sort(largestFirst),
    offTopic: a.offTopic + b.offTopic,
    blanks: a.blanks + b.blanks,
    isLeaf: false,
    isPure: false,
  };
}

/** Lists the nodes in preorder, each with the sum of its leaves' documents. */
export function outline(root: GrownNode, set: TrainingSet, firstBlank: number): OutlinedNode[] {
  const placed: Omit<OutlinedNode, 'arrivals'>[] = [];
  const stack: typeof placed = [{ grown: root, parent: null, depth: 0 }];
  for (let node = stack.pop(); node; node = stack.pop()) {
    const parent = placed.push(node) - 1;
    for (const grown of node.grown.children.toReversed()) stack.push({ grown, parent, depth: node.depth + 1 });
  }

  const arrivals = new Array<Arrivals>(placed.length);
  for (let at = placed.length - 1; at >= 0; at--) {
    const { grown, parent } = placed[at];
    arrivals[at] ??= leafArrivals(grown.documents, set, firstBlank);
    if (parent !== null) arrivals[parent] = arrivals[parent] ? together(arrivals[parent], arrivals[at]) : arrivals[at];
  }
  return placed.map((node, at) => ({ ...node, arrivals: arrivals[at] }));
}
