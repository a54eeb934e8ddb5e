import { useCallback, useState } from 'react';
import { chainFrom } from './layout.ts';
import type { TreeNode } from './tree-data.ts';

export interface Expansion {
  expanded: ReadonlySet<TreeNode>;
  toggle(node: TreeNode): void;
  expandOnly(nodes: TreeNode[]): void;
}

/** Which nodes show their children. The ways to the selected node and the path's end open whenever these change. */
export function useExpansion(root: TreeNode, selected: TreeNode, pathEnd = root): Expansion {
  const [expanded, setExpanded] = useState<ReadonlySet<TreeNode>>(() => new Set(chainFrom(root)));
  const [reached, setReached] = useState([root, root]);
  if (reached[0] !== selected || reached[1] !== pathEnd) {
    setReached([selected, pathEnd]);
    const targets = [selected, pathEnd].filter((node, at) => node !== reached[at]);
    const closed = targets.flatMap((node) => node.ancestors().slice(1)).filter((node) => !expanded.has(node));
    if (closed.length > 0) setExpanded(new Set([...expanded, ...closed]));
  }
  const toggle = useCallback((node: TreeNode) => {
    setExpanded(
      (before) =>
        new Set(before.has(node) ? [...before].filter((other) => other !== node) : [...before, ...chainFrom(node)]),
    );
  }, []);
  return { expanded, toggle, expandOnly: (nodes) => setExpanded(new Set(nodes)) };
}
