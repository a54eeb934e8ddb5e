import * as Plot from '@observablehq/plot';
import type { ReactNode } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { type Interval, TermTrendDocument, type TermTrendQuery } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { locale } from '../locale/language.ts';
import { oneOf, select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Chart } from '../ui/chart.tsx';
import { Segments } from '../ui/fields.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { intervalNames, t } from './messages.ts';

const BUCKETS = { MONTH: 'month', WEEK: 'monday', DAY: 'day' } as const;

function drawTrend({ timeZone, classifier }: TermTrendQuery, interval: Interval): Plot.PlotOptions {
  // The buckets are the server's calendar days, which are drawn as UTC days wherever the browser is.
  const calendar = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short' });
  const points = (classifier?.term?.trend ?? []).map(({ start, documentCount }) => ({
    start: new Date(calendar.format(new Date(start))),
    documentCount,
  }));
  const { format } = new Intl.DateTimeFormat(locale, {
    timeZone: 'UTC',
    year: 'numeric',
    month: 'short',
    day: interval === 'MONTH' ? undefined : 'numeric',
  });
  const title = ({ start, documentCount }: (typeof points)[number]): string =>
    `${format(start)}\n${common.documentCount(documentCount)}`;
  const most = Math.max(...points.map(({ documentCount }) => documentCount));
  const ticks = points.filter((_, at) => at % Math.ceil(points.length / 4) === 0).map(({ start }) => start);
  return {
    marginTop: 8,
    marginBottom: 24,
    x: { type: 'utc', label: null, ticks, tickFormat: format },
    y: { label: null, grid: true, tickSize: 0, ticks: Math.min(3, most), tickFormat: 'd' },
    marks: [
      Plot.rectY(points, {
        x: 'start',
        y: 'documentCount',
        interval: BUCKETS[interval],
        fill: 'var(--accent)',
        title,
        tip: true,
      }),
    ],
  };
}

export function TermTrend({ term }: { term: string }): ReactNode {
  const interval = oneOf(Object.keys(BUCKETS) as Interval[], useSelections().interval);
  const answer = useAnswer(TermTrendDocument, { classifier: useClassifier().name, term, interval }, 'settle');
  const hasDates = Boolean(answer.data?.classifier?.term?.trend.length);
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
        {(data) =>
          hasDates ? (
            <Chart label={t.trend} height={130} draw={() => drawTrend(data, interval)} />
          ) : (
            <p className="muted">{t.noTrend}</p>
          )
        }
      </Loaded>
    </>
  );
}
