import type { InputPath } from '../engine/errors.ts';
import type { TreeNode } from '../engine/methods/tree/tree-data.ts';
import { refuse } from '../ingest/document-rules.ts';
import {
  listNodes,
  listWordStrings,
  type OpenTree,
  openTree,
  requireCurrent,
  type TreePart,
  writeTree,
} from '../service/explore/tree.ts';
import { connection } from './connection.ts';
import { charge } from './context.ts';
import type { Resolvers } from './generated/types.ts';
import { fromGlobalId, toGlobalId } from './global-id.ts';
import { type CategoryParent, categoryOf, ownAll } from './parents.ts';

const at = ({ reader, tree, revision }: OpenTree, position: number): TreePart => ({ reader, tree, revision, position });
const atIfAny = (open: OpenTree, position: number | null): TreePart | null =>
  position === null ? null : at(open, position);
const nodeOf = ({ tree, position }: TreePart): TreeNode => tree.shape.nodes[position];
const idOf = (type: string, { reader, tree, position }: TreePart): string =>
  toGlobalId(type, reader.classifier.id, position, tree.hash);

/** Null if the id is not of one of this classifier's tree nodes. */
function positionOf(open: OpenTree, id: string, path: InputPath): number | null {
  const parts = fromGlobalId(id);
  if (parts?.type !== 'TreeNode' || parts.owner !== open.reader.classifier.id) return null;
  return parts.local < requireCurrent(open, parts.treeHash, path).tree.shape.nodes.length ? parts.local : null;
}

export const treeResolvers: Resolvers = {
  Classifier: { tree: openTree },
  Category: { wordStrings: (category, page) => listWordStrings(category.reader, category, page) },
  WordString: {
    id: (string) => idOf('WordString', string),
    category: ({ reader, tree, position }) =>
      categoryOf(reader, tree.shape.wordStrings[position].category) as CategoryParent,
    words: ({ tree, position }) => tree.shape.wordStrings[position].words,
  },
  Tree: {
    id: (open) => idOf('Tree', at(open, 0)),
    nodeCount: ({ tree }) => tree.shape.nodes.length,
    depth: ({ tree }) => tree.depth,
    root: (open) => at(open, 0),
    node: (open, { id }) => atIfAny(open, positionOf(open, id, ['id'])),
    nodes(open, { under, maxDepth, ...page }) {
      const top = under
        ? (positionOf(open, under, ['under']) ?? refuse('That is not the id of a node of this tree.', ['under']))
        : 0;
      return listNodes(open, top, maxDepth, page);
    },
    export: (open, { format, maxDepth }) => writeTree(open, format, maxDepth),
  },
  TreeNode: {
    id: (node) => idOf('TreeNode', node),
    depth: (node) => nodeOf(node).depth,
    parent: (node) => atIfAny(node, nodeOf(node).parent),
    children: (node) => node.tree.children(node.position).map((child) => at(node, child)),
    descendantCount: ({ tree, position }) => tree.ends[position] - position - 1,
    branch: (node) => nodeOf(node).branch,
    wordString: (node) => atIfAny(node, nodeOf(node).wordString),
    informationGain: (node) => nodeOf(node).informationGain,
    category: (node) => categoryOf(node.reader, nodeOf(node).category),
    confidence: (node) => nodeOf(node).confidence,
    documentCount: (node) => nodeOf(node).documentCount,
    distribution(node, _, context) {
      charge(context, nodeOf(node).distribution.length);
      return ownAll(node.reader, nodeOf(node).distribution);
    },
  },
  CategoryCount: { category: ({ reader, category }) => categoryOf(reader, category) as CategoryParent },
  TreeStep: { node: (step) => at(step, step.node) },
  TreeNodeConnection: connection,
  WordStringConnection: connection,
};
