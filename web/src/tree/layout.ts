import type { TreeNode } from './tree-data.ts';

export const CARD = { width: 264, height: 84 };
const GAP = { x: 72, y: 36 };
const LEVELS_AT_ONCE = 12;

export interface Place {
  node: TreeNode;
  x: number;
  y: number;
}

/**
 * Text trees are long chains with short side branches, which a tidy layout draws as one endless diagonal.
 * Here a node's largest child goes straight down and the others to its right, so that a chain reads as a list.
 */
export function layOut(root: TreeNode, expanded: ReadonlySet<TreeNode>): Map<TreeNode, Place> {
  const places = new Map<TreeNode, Place>();
  function placeChain(top: TreeNode, column: number, firstRow: number): number {
    let row = firstRow;
    for (let node: TreeNode | undefined = top; node; ) {
      places.set(node, { node, x: column * (CARD.width + GAP.x), y: row * (CARD.height + GAP.y) });
      const [largest, ...others]: TreeNode[] = (expanded.has(node) && node.children) || [];
      row = Math.max(
        row + 1,
        others.reduce((next, other) => placeChain(other, column + 1, next), row),
      );
      node = largest;
    }
    return row;
  }
  placeChain(root, 0, 0);
  return places;
}

/** The nodes that open together with `top`: the start of the chain below it. */
export function chainFrom(top: TreeNode): TreeNode[] {
  const chain: TreeNode[] = [];
  for (let node = top; node.children && chain.length < LEVELS_AT_ONCE; node = node.children[0]) chain.push(node);
  return chain;
}

/** The line from a parent to its child, and where its label goes. */
export function edgeBetween(from: Place, to: Place): { line: string; x: number; y: number } {
  if (from.x === to.x) {
    const x = from.x + CARD.width / 2;
    return { line: `M${x},${from.y + CARD.height}V${to.y}`, x, y: to.y - GAP.y / 2 };
  }
  const [start, y] = [from.x + CARD.width, to.y + CARD.height / 2];
  return { line: `M${start},${from.y + CARD.height / 2}h12V${y}H${to.x}`, x: start + GAP.x / 2 + 2, y };
}
