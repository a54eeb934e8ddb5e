import type { ReactNode } from 'react';
import type { Method, ScoredFragment } from '../generated/operations.ts';
import { common, METHODS, methodNames } from '../locale/common.ts';
import { percent } from '../locale/format.ts';
import { Meter } from '../ui/bars.tsx';
import { Card } from '../ui/card.tsx';
import { colourAt, Swatch } from '../ui/category.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { t } from './messages.ts';

export const methodColour = (method: Method): string => colourAt(METHODS.indexOf(method));

export function MethodName({ method }: { method: Method }): ReactNode {
  return <Swatch colour={methodColour(method)}>{methodNames[method]}</Swatch>;
}

const COLUMNS: Column<ScoredFragment>[] = [
  { title: common.method, cell: ({ method }) => <MethodName method={method} /> },
  {
    title: t.accuracy,
    hint: t.accuracyHint,
    look: 'wide',
    cell: ({ method, accuracy }) => (
      <span className="row">
        <Meter share={accuracy} colour={methodColour(method)} />
        <strong className="figure" style={{ minWidth: '6ch' }}>
          {percent(accuracy)}
        </strong>
      </span>
    ),
  },
  { title: t.served, hint: t.servedHint, look: 'figure', cell: ({ served }) => percent(served?.accuracy) },
  { title: t.macroF1, look: 'figure', cell: ({ macroF1 }) => percent(macroF1) },
  { title: t.coverage, hint: t.coverageHint, look: 'figure', cell: ({ coverage }) => percent(coverage) },
  { title: t.acceptedAccuracy, look: 'figure', cell: ({ acceptedAccuracy }) => percent(acceptedAccuracy) },
  { title: t.calibration, hint: t.calibrationHint, look: 'figure', cell: (score) => percent(score.calibrationError) },
];

export function MethodsCard({ scores, basis }: { scores: ScoredFragment[]; basis: string }): ReactNode {
  return (
    <Card title={t.methods} hint={basis}>
      <Table rows={scores} keyOf={({ method }) => method} columns={COLUMNS} />
    </Card>
  );
}
