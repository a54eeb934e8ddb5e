import { ChevronsDownUp, ChevronsUpDown, House, ZoomIn, ZoomOut } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useCallback, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import { viewNames } from '../shell/messages.ts';
import { IconButton } from '../ui/button.tsx';
import { Edges } from './edges.tsx';
import { useExpansion } from './expansion.ts';
import { CARD, chainFrom, layOut } from './layout.ts';
import { t } from './messages.ts';
import { NodeCard } from './node-card.tsx';
import type { Path, TreeNode } from './tree-data.ts';
import { Viewport } from './viewport.ts';

const ZOOM_STEP = 1.3;

interface Props {
  root: TreeNode;
  selected: TreeNode;
  path: Path;
  onSelect(node: TreeNode): void;
}

function neighbour(node: TreeNode, key: string): TreeNode | null | undefined {
  const siblings = node.parent?.children ?? [];
  const nextSide = siblings[0] === node ? undefined : siblings[siblings.indexOf(node) + 1];
  return {
    ArrowUp: node.parent,
    ArrowLeft: node.parent,
    ArrowDown: node.children?.[0] ?? nextSide,
    ArrowRight: node.children?.[1] ?? nextSide,
  }[key];
}

export function TreeCanvas({ root, selected, path, onSelect }: Props): ReactNode {
  const { expanded, toggle, expandOnly } = useExpansion(root, selected, [...path.keys()].at(-1));
  const places = useMemo(() => layOut(root, expanded), [root, expanded]);
  const frame = useRef<HTMLFieldSetElement>(null);
  const viewport = useRef<Viewport>(null);

  useEffect(() => {
    viewport.current ??= new Viewport(frame.current as HTMLElement);
    const furthest = (axis: 'x' | 'y'): number =>
      [...places.values()].reduce((most, place) => Math.max(most, place[axis]), 0);
    viewport.current.confine(furthest('x') + CARD.width, furthest('y') + CARD.height);
  }, [places]);

  const show = useEffectEvent((node: TreeNode) => {
    const place = places.get(node);
    if (place) viewport.current?.reveal(place);
    if (!frame.current?.contains(document.activeElement)) return;
    frame.current.querySelector<HTMLElement>('[aria-current="true"]')?.focus({ preventScroll: true });
  });
  useEffect(() => show(selected), [selected]);

  // The node is selected first, or collapsing it could hide the selected one.
  const onToggle = useCallback(
    (node: TreeNode) => {
      onSelect(node);
      toggle(node);
    },
    [onSelect, toggle],
  );

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = neighbour(selected, event.key);
    if (next) onSelect(next);
    else if (event.key === 'Enter') toggle(selected);
    else if (/^[-+=]$/.test(event.key)) viewport.current?.scale(event.key === '-' ? 1 / ZOOM_STEP : ZOOM_STEP);
    else if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
  }

  function restart(nodes: Iterable<TreeNode>): void {
    expandOnly([...nodes]);
    onSelect(root);
    viewport.current?.reset();
  }

  return (
    <div className="card tree-frame">
      <fieldset ref={frame} className="tree-viewport" aria-label={viewNames.tree} onKeyDown={onKeyDown}>
        <div className="tree-drawing">
          <Edges root={root} places={places} path={path} />
          {[...places.values()].map(({ node, x, y }) => (
            <NodeCard
              key={node.id}
              node={node}
              x={x}
              y={y}
              matched={path.get(node)}
              isExpanded={expanded.has(node)}
              isSelected={node === selected}
              onSelect={onSelect}
              onToggle={onToggle}
            />
          ))}
        </div>
      </fieldset>
      <div className="card tree-tools">
        <IconButton icon={ZoomIn} label={t.zoomIn} onClick={() => viewport.current?.scale(ZOOM_STEP)} />
        <IconButton icon={ZoomOut} label={t.zoomOut} onClick={() => viewport.current?.scale(1 / ZOOM_STEP)} />
        <IconButton icon={House} label={t.toRoot} onClick={() => restart(expanded)} />
        <IconButton icon={ChevronsUpDown} label={t.expandAll} onClick={() => restart(root)} />
        <IconButton icon={ChevronsDownUp} label={t.collapseAll} onClick={() => restart(chainFrom(root))} />
      </div>
    </div>
  );
}
