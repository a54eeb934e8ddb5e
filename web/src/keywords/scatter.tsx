import * as Plot from '@observablehq/plot';
import { type ReactNode, useCallback } from 'react';
import { common } from '../locale/common.ts';
import { select } from '../shell/address.ts';
import { NO_COLOUR, useColours } from '../ui/category.tsx';
import { Chart, type Drawing } from '../ui/chart.tsx';
import { t } from './messages.ts';
import {
  LABEL_GAP,
  LABEL_SIZE,
  labelOffsets,
  type Point,
  pointsOf,
  type Side,
  withRoomForLabel,
} from './scatter-points.ts';

const HEIGHT = 560;
const MARGINS = { marginTop: 28, marginRight: 24, marginBottom: 40, marginLeft: 44 };
const INSET = 10;
const TICKS = [0, 0.01, 0.03, 0.1, 0.2, 0.5, 1];

export function Scatter({ own, rival }: { own: Side; rival: Side }): ReactNode {
  const colourOf = useColours();
  const [ownColour, rivalColour] = [colourOf(own.name), colourOf(rival.name)];

  const draw = useCallback(
    (width: number): Drawing => {
      const points = pointsOf(own, rival);
      const most = Math.max(0.01, ...points.flatMap(({ x, y }) => [x, y]));
      // Nearly logarithmic, yet with a place for the terms that one side lacks.
      const constant = Math.max(0.01, 2 / Math.min(own.documentCount, rival.documentCount));
      const scale: Plot.ScaleOptions = { type: 'symlog', constant, domain: [0, most] };
      const axis = {
        ...scale,
        grid: true,
        tickSize: 0,
        tickFormat: '.0%',
        ticks: TICKS.filter((tick) => tick === 0 || (tick >= constant && tick <= most)),
      };
      const xRange = [MARGINS.marginLeft + INSET, width - MARGINS.marginRight - INSET];
      const yRange = [HEIGHT - MARGINS.marginBottom - INSET, MARGINS.marginTop + INSET];
      const [x, y] = [xRange, yRange].map((range) => Plot.scale({ x: { ...scale, range } }));
      const labelled = withRoomForLabel(points, (point) => [x.apply(point.x), y.apply(point.y)], width + 12);
      // A label answers to the pointer along its whole length.
      const alongLabels = labelled.flatMap((point) =>
        labelOffsets(point.term).map((offset) => ({ ...point, x: x.invert?.(x.apply(point.x) + offset) })),
      );
      const places = [...points, ...alongLabels];
      const fill = ({ lean }: Point): string => (lean > 0 ? ownColour : lean < 0 ? rivalColour : NO_COLOUR);
      const title = (point: Point): string =>
        `${point.term}\n${own.name}: ${common.documentCount(point.own)}\n${rival.name}: ${common.documentCount(point.rival)}`;
      return {
        ...MARGINS,
        targets: places.map(({ x, y, term }) => ({ x, y, label: term, pick: () => select({ term }) })),
        x: { ...axis, range: xRange, label: t.shareOf(rival.name) },
        y: { ...axis, range: yRange, label: t.shareOf(own.name) },
        color: { type: 'identity' },
        opacity: { type: 'identity' },
        marks: [
          Plot.line(
            [
              [0, 0],
              [most, most],
            ],
            { strokeDasharray: '3 4', strokeWidth: 1, strokeOpacity: 0.5 },
          ),
          Plot.dot(points, {
            x: 'x',
            y: 'y',
            r: 2.8,
            fill,
            fillOpacity: ({ lean }: Point) => 0.4 + 0.6 * Math.abs(lean),
          }),
          Plot.text(labelled, {
            x: 'x',
            y: 'y',
            text: 'term',
            textAnchor: 'start',
            dx: LABEL_GAP,
            fontSize: LABEL_SIZE,
            fill: ({ lean }: Point) => (lean === 0 ? 'var(--muted)' : 'var(--ink)'),
            stroke: 'var(--surface)',
            strokeWidth: 3,
          }),
          Plot.tip(places, Plot.pointer({ x: 'x', y: 'y', title, fontSize: LABEL_SIZE })),
        ],
      };
    },
    [own, rival, ownColour, rivalColour],
  );

  return <Chart label={`${own.name} / ${rival.name}`} height={HEIGHT} draw={draw} />;
}
