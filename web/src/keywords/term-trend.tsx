import * as Plot from '@observablehq/plot';
import { memo, type ReactNode } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { type Interval, TermTrendDocument, type TermTrendQuery } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { oneOf, select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Chart } from '../ui/chart.tsx';
import { Segments } from '../ui/fields.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { chartDay, dateFormat, timeAxis } from '../ui/time-axis.ts';
import { intervalNames, t } from './messages.ts';

const BUCKETS = { MONTH: 'month', WEEK: 'monday', DAY: 'day' } as const;

function drawTrend({ classifier }: TermTrendQuery, interval: Interval, width: number): Plot.PlotOptions {
  const points = (classifier?.usage?.trend ?? []).map(({ start, documentCount }) => ({
    start: chartDay(start),
    documentCount,
  }));
  const format = dateFormat(interval);
  const title = ({ start, documentCount }: (typeof points)[number]): string =>
    `${format(start)}\n${common.documentCount(documentCount)}`;
  const most = Math.max(...points.map(({ documentCount }) => documentCount));
  return {
    marginTop: 8,
    marginRight: 40,
    marginBottom: 24,
    x: timeAxis(
      points.map(({ start }) => start),
      interval,
      width,
    ),
    y: { label: null, grid: true, tickSize: 0, ticks: Math.min(3, most), tickFormat: 'd' },
    marks: [
      // The outline keeps a bar visible when it is narrower than a pixel.
      Plot.rectY(points, {
        x: 'start',
        y: 'documentCount',
        interval: BUCKETS[interval],
        inset: 0,
        fill: 'var(--accent)',
        fillOpacity: 0.6,
        stroke: 'var(--accent)',
        title,
        tip: true,
      }),
    ],
  };
}

const TrendChart = memo(
  ({ data, interval }: { data: TermTrendQuery; interval: Interval }): ReactNode => (
    <Chart label={t.trend} height={130} draw={(width) => drawTrend(data, interval, width)} />
  ),
);

export function TermTrend({ term }: { term: string }): ReactNode {
  const interval = oneOf(Object.keys(BUCKETS) as Interval[], useSelections().interval);
  const answer = useAnswer(TermTrendDocument, { classifier: useClassifier().name, term, interval }, 'settle');
  const hasDates = Boolean(answer.data?.classifier?.usage?.trend.length);
  return (
    <>
      <div className="row apart">
        <h3>{t.trend}</h3>
        {hasDates && (
          <Segments
            label={t.trend}
            options={intervalNames}
            value={interval}
            onChange={(interval) => select({ interval }, 'replace')}
          />
        )}
      </div>
      <Loaded answer={answer}>
        {(data) => (hasDates ? <TrendChart data={data} interval={interval} /> : <p className="muted">{t.noTrend}</p>)}
      </Loaded>
    </>
  );
}
