import { type PlotOptions, plot } from '@observablehq/plot';
import { type ReactNode, useEffect, useRef, useState } from 'react';

/** A place in a chart's own units, and what a click or a tap on it does. */
export interface Target {
  x: number;
  y: number;
  /** The text of its label, which also picks it. */
  label?: string;
  pick(): void;
}

export type Drawing = PlotOptions & { targets?: Target[] };

interface Props {
  label: string;
  height: number;
  /** A new function draws the chart anew, which takes away the tip under the pointer. */
  draw(width: number): Drawing;
}

// As far as Plot's tips reach.
const REACH = 40;

/** The target nearest to the click. Plot's own pointer follows only movement, which a tap does not have. */
function targetOf(event: MouseEvent, figure: ReturnType<typeof plot>, targets: Target[]): Target | undefined {
  const clicked = (event.target as Element).closest('[aria-label="text"] text')?.textContent;
  if (clicked) return targets.find(({ label }) => label === clicked);
  const { left, top } = figure.getBoundingClientRect();
  const [xScale, yScale] = [figure.scale('x'), figure.scale('y')];
  const distances = targets.map(({ x, y }) =>
    Math.hypot(left + xScale?.apply(x) - event.clientX, top + yScale?.apply(y) - event.clientY),
  );
  return targets[distances.indexOf(Math.min(REACH, ...distances))];
}

/** An Observable Plot as wide as its container. */
export function Chart({ label, height, draw }: Props): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(Math.floor(contentRect.width)));
    observer.observe(ref.current as Element);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (width === 0) return;
    const { targets, ...options } = draw(width);
    const figure = plot({ width, height, marginTop: 28, marginBottom: 40, ...options });
    if (targets) {
      // Capturing comes before Plot's own handler, which would pin the tip in place.
      figure.addEventListener('pointerdown', (event) => event.stopImmediatePropagation(), true);
      figure.addEventListener('click', (event) => targetOf(event as MouseEvent, figure, targets)?.pick());
    }
    ref.current?.replaceChildren(figure);
  }, [width, height, draw]);

  return <div ref={ref} className="chart" role="img" aria-label={label} style={{ height }} />;
}
