import { memo, type ReactNode } from 'react';
import { edgeBetween, type Place } from './layout.ts';
import type { Path, TreeNode } from './tree-data.ts';

// The tree counts no further than this.
const MOST_WORDS = 6;

function rangeName({ min, max }: { min: number; max: number }): string {
  if (max === MOST_WORDS) return `≥ ${min}`;
  return min === max ? `${min}` : `${min}–${max}`;
}

interface Props {
  root: TreeNode;
  places: ReadonlyMap<TreeNode, Place>;
  path: Path;
}

/** An edge is wider the more documents take it. */
export const Edges = memo(
  ({ root, places, path }: Props): ReactNode => (
    <svg className="tree-edges" aria-hidden="true">
      {[...places.values()].map((place) => {
        const { parent, data } = place.node;
        const from = parent && places.get(parent);
        if (!from || !data.branch) return null;
        const { line, x, y } = edgeBetween(from, place);
        return (
          <g key={data.id} className={path.has(place.node) ? 'lit' : undefined}>
            <path d={line} strokeWidth={1 + 6 * Math.sqrt(data.documentCount / root.data.documentCount)} />
            <rect x={x - 17} y={y - 9} width={34} height={18} rx={9} />
            <text x={x} y={y}>
              {rangeName(data.branch)}
            </text>
          </g>
        );
      })}
    </svg>
  ),
);
