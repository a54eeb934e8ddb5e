import { type TreeNode, Y } from './tree-data.ts';

type Counted = Pick<TreeNode, 'documentCount' | 'distribution'>;

/** Each category's share of a node, drawn towards its share of the parent as if by a few more documents. */
export function smoothedShares(node: Counted, parentShares: ReadonlyMap<number, number> | null): Map<number, number> {
  const borrowed = parentShares ? Y.m : 0;
  const total = node.documentCount + borrowed;
  const shares = new Map<number, number>();
  for (const [category, share] of parentShares ?? []) shares.set(category, (share * borrowed) / total);
  for (const { category, documentCount } of node.distribution) {
    shares.set(category, (shares.get(category) ?? 0) + documentCount / total);
  }
  return shares;
}
