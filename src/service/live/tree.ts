import { DecisionTree } from '../../engine/methods/tree/decision-tree.ts';
import type { TreeShape } from '../../engine/methods/tree/tree-data.ts';
import { findClassifier } from '../../store/classifiers.ts';
import { readTree } from '../../store/models.ts';
import type { Subject } from './follower.ts';

/** A settled tree in memory, where each node is known by its position in preorder. */
export class SettledTree {
  readonly hash: string;
  readonly shape: TreeShape;
  readonly model: DecisionTree;
  readonly depth: number;
  /** Where each node's subtree ends. */
  readonly ends: Int32Array;

  constructor(hash: string, shape: TreeShape) {
    const { nodes } = shape;
    this.hash = hash;
    this.shape = shape;
    this.model = new DecisionTree(shape);
    this.depth = nodes.reduce((deepest, { depth }) => Math.max(deepest, depth), 0);
    this.ends = Int32Array.from(nodes, (_, position) => position + 1);
    for (let position = nodes.length - 1; position > 0; position--) {
      const parent = nodes[position].parent as number;
      this.ends[parent] = Math.max(this.ends[parent], this.ends[position]);
    }
  }

  children(position: number): number[] {
    const children: number[] = [];
    for (let child = position + 1; child < this.ends[position]; child = this.ends[child]) children.push(child);
    return children;
  }
}

export const treeSubject: Subject<SettledTree | null> = {
  isFitted: true,

  load: (database, { id }) =>
    database.snapshot(async (session) => {
      const classifier = await findClassifier(session, { id });
      if (!classifier) return null;
      const value =
        classifier.treeHash === null ? null : new SettledTree(classifier.treeHash, await readTree(session, id));
      return { value, classifier, revision: classifier.revision };
    }),

  bytes: (tree) => (tree ? 500 * (tree.shape.nodes.length + tree.shape.wordStrings.length) : 0),
};
