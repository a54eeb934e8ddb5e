import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type HierarchyNode, stratify } from 'd3-hierarchy';
import { keyOf } from '../api/cache.ts';
import { PAGE_ITEMS, request } from '../api/client.ts';
import { type TreeNodeDataFragment, TreePageDocument } from '../generated/operations.ts';

export type TreeNode = HierarchyNode<TreeNodeDataFragment>;

/** The words that a text matched, by the nodes on its path. */
export type Path = ReadonlyMap<TreeNode, string[]>;

/** If the tree is replaced between two pages, STALE_TREE makes the cache start again. */
async function readNodes(classifier: string, signal: AbortSignal): Promise<TreeNodeDataFragment[]> {
  const nodes: TreeNodeDataFragment[] = [];
  for (let after: string | null | undefined; ; ) {
    const page = (await request(TreePageDocument, { classifier, first: PAGE_ITEMS, after }, signal)).classifier?.tree
      ?.nodes;
    if (!page) return [];
    nodes.push(...page.nodes);
    if (!page.pageInfo.hasNextPage) return nodes;
    after = page.pageInfo.endCursor;
  }
}

/** A node's first child is the one that most documents go to. */
function link(nodes: TreeNodeDataFragment[]): TreeNode | null {
  if (nodes.length === 0) return null;
  const root = stratify<TreeNodeDataFragment>().parentId(({ parent }) => parent?.id)(nodes);
  return root.sort((left, right) => right.data.documentCount - left.data.documentCount);
}

export function useTree(classifier: string): UseQueryResult<TreeNode | null> {
  return useQuery({
    queryKey: keyOf('settle', TreePageDocument, classifier),
    queryFn: ({ signal }) => readNodes(classifier, signal),
    select: link,
  });
}

/** By category, and then those with none. */
export function distributionOf({ data }: TreeNode): { name?: string; size: number }[] {
  const parts = data.distribution.map(({ category, documentCount }) => ({ name: category.name, size: documentCount }));
  const offTopic = parts.reduce((rest, { size }) => rest - size, data.documentCount);
  return offTopic > 0 ? [...parts, { size: offTopic }] : parts;
}
