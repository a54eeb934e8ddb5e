import * as Plot from '@observablehq/plot';
import type { ReactNode } from 'react';
import type { Method } from '../generated/operations.ts';
import { decimal, percent } from '../locale/format.ts';
import { settingNames } from '../overview/messages.ts';
import { select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Card, Figures } from '../ui/card.tsx';
import { Chart, type Drawing } from '../ui/chart.tsx';
import { ApplyButton } from './apply-button.tsx';
import { MethodName, methodColour } from './methods-card.tsx';

/** The two shares that one value of a threshold gives. */
export interface Point {
  value: number;
  x: number | null;
  y: number | null;
}

interface Props {
  title: string;
  hint: string;
  setting: 'minConfidence' | 'minRelevance';
  /** The selection that holds the value being tried. */
  selection: string;
  axes: Record<'value' | 'x' | 'y', string>;
  curves: Map<Method, Point[]>;
  method: Method;
}

const drawable = (points: Point[]): Point[] => points.filter(({ x, y }) => x !== null && y !== null);

/** Chooses a threshold by what it would gain and lose. */
export function TradeOffCard({ title, hint, setting, selection, axes, curves, method }: Props): ReactNode {
  const { settings } = useClassifier();
  const wanted = Number(useSelections()[selection] ?? settings[setting]);
  const points = curves.get(method) ?? [];
  const distance = ({ value }: Point): number => Math.abs(value - wanted);
  const chosen = points.reduce((nearest, other) => (distance(other) < distance(nearest) ? other : nearest));
  const choose = ({ value }: Point): void => select({ [selection]: String(value) }, 'replace');

  function draw(): Drawing {
    const at = { x: 'x', y: 'y' };
    const axis = { grid: true, nice: true, tickSize: 0, ticks: 5, tickFormat: '~%' };
    return {
      marginLeft: 46,
      x: { ...axis, label: axes.x },
      y: { ...axis, label: axes.y },
      targets: drawable(points).map((point) => ({ x: point.x ?? 0, y: point.y ?? 0, pick: () => choose(point) })),
      marks: [
        [...curves].map(([own, curve]) =>
          Plot.line(drawable(curve), {
            ...at,
            stroke: methodColour(own),
            strokeWidth: own === method ? 2.5 : 1.2,
            strokeOpacity: own === method ? 1 : 0.6,
          }),
        ),
        Plot.dot(drawable([chosen]), {
          ...at,
          r: 6,
          fill: methodColour(method),
          stroke: 'var(--surface)',
          strokeWidth: 2,
        }),
        Plot.tip(
          drawable(points),
          Plot.pointer({ ...at, title: ({ value }: Point) => `${axes.value} ${decimal(value)}` }),
        ),
      ],
    };
  }

  return (
    <Card title={title} hint={hint}>
      <Chart label={`${axes.y} / ${axes.x}`} height={230} draw={draw} />
      <div className="row small">
        {[...curves.keys()].map((own) => (
          <MethodName key={own} method={own} />
        ))}
      </div>
      <input
        type="range"
        aria-label={settingNames[setting]}
        aria-valuetext={decimal(chosen.value)}
        max={points.length - 1}
        value={points.indexOf(chosen)}
        onChange={({ target }) => choose(points[target.valueAsNumber])}
      />
      <Figures
        figures={[
          [axes.value, decimal(chosen.value)],
          [axes.y, percent(chosen.y)],
          [axes.x, percent(chosen.x)],
        ]}
      />
      <ApplyButton setting={setting} value={chosen.value} />
    </Card>
  );
}
