import * as Plot from '@observablehq/plot';
import { memo, type ReactNode } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { DriftDocument, type PeriodFragment } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { day } from '../locale/dates.ts';
import { percent, whole } from '../locale/format.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Card } from '../ui/card.tsx';
import { Swatch } from '../ui/category.tsx';
import { Chart } from '../ui/chart.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { chartDay, timeAxis } from '../ui/time-axis.ts';
import { t } from './messages.ts';

const LISTED_WEEKS = 5;
const CURVES = [
  { field: 'agreement', name: t.agreed, colour: 'var(--accent)' },
  { field: 'rejected', name: t.rejected, colour: 'var(--warning)' },
] as const;

const COLUMNS: Column<PeriodFragment>[] = [
  { title: t.week, cell: ({ start }) => day(start) },
  { title: common.documents, look: 'figure spare', cell: ({ documentCount }) => whole(documentCount) },
  { title: t.rejected, look: 'figure', cell: ({ rejected }) => percent(rejected) },
  { title: t.reviewed, look: 'figure', cell: ({ reviewed }) => whole(reviewed) },
  { title: t.agreed, look: 'figure', cell: ({ agreement }) => percent(agreement) },
];

function drawWeeks(weeks: PeriodFragment[], width: number): Plot.PlotOptions {
  const dayOf = ({ start }: PeriodFragment): Date => chartDay(start);
  return {
    marginTop: 8,
    marginRight: 40,
    marginBottom: 24,
    x: timeAxis(weeks.map(dayOf), 'WEEK', width),
    y: { label: null, domain: [0, 1], grid: true, tickSize: 0, ticks: 4, tickFormat: '~%' },
    marks: CURVES.map(({ field, name, colour }) => {
      const known = weeks.filter((week) => week[field] !== null);
      const title = (week: PeriodFragment): string => `${day(week.start)}\n${name} ${percent(week[field])}`;
      return [
        Plot.line(known, { x: dayOf, y: field, stroke: colour }),
        Plot.dot(known, { x: dayOf, y: field, r: 2.5, fill: colour, title, tip: true }),
      ];
    }),
  };
}

const WeeksChart = memo(
  ({ weeks }: { weeks: PeriodFragment[] }): ReactNode => (
    <Chart label={t.agreement} height={150} draw={(width) => drawWeeks(weeks, width)} />
  ),
);

export function AgreementCard(): ReactNode {
  const answer = useAnswer(DriftDocument, { classifier: useClassifier().name }, 'settle');
  const weeks = answer.data?.classifier?.drift ?? [];
  const legend = CURVES.map(({ name, colour }) => (
    <Swatch key={name} colour={colour}>
      {name}
    </Swatch>
  ));
  return (
    <Card title={t.agreement} hint={t.agreementHint}>
      <Loaded answer={answer}>
        {() =>
          weeks.length === 0 ? (
            <p className="muted">{t.noPredictions}</p>
          ) : (
            <>
              {weeks.length > 1 && <WeeksChart weeks={weeks} />}
              {weeks.length > 1 && <div className="row small">{legend}</div>}
              <Table rows={weeks.slice(-LISTED_WEEKS).reverse()} keyOf={({ start }) => start} columns={COLUMNS} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}
