import * as Plot from '@observablehq/plot';
import type { ReactNode } from 'react';
import type { ScoredFragment } from '../generated/operations.ts';
import { decimal, percent } from '../locale/format.ts';
import { settingNames } from '../overview/messages.ts';
import { select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Card, Figures } from '../ui/card.tsx';
import { Chart } from '../ui/chart.tsx';
import { ApplyButton } from './apply-button.tsx';
import { t } from './messages.ts';
import { MethodName, methodColour } from './methods-card.tsx';

type Threshold = ScoredFragment['thresholds'][number];

const choose = ({ minConfidence }: Threshold): void => select({ lambda: String(minConfidence) }, 'replace');
const curveOf = ({ thresholds }: ScoredFragment): Threshold[] =>
  thresholds.filter(({ precision }) => precision !== null);

function drawCurves(scores: ScoredFragment[], score: ScoredFragment, chosen: Threshold): Plot.PlotOptions {
  const at = { x: 'coverage', y: 'precision' };
  const axis = { grid: true, nice: true, tickSize: 0, ticks: 5, tickFormat: '~%' };
  const title = ({ minConfidence }: Threshold): string => `λ = ${decimal(minConfidence)}`;
  return {
    marginLeft: 46,
    x: { ...axis, label: t.coverage },
    y: { ...axis, label: t.precision },
    marks: [
      scores.map((one) =>
        Plot.line(curveOf(one), {
          ...at,
          stroke: methodColour(one.method),
          strokeWidth: one === score ? 2.5 : 1.2,
          strokeOpacity: one === score ? 1 : 0.6,
        }),
      ),
      Plot.dot([chosen], { ...at, r: 6, fill: methodColour(score.method), stroke: 'var(--surface)', strokeWidth: 2 }),
      Plot.tip(curveOf(score), Plot.pointer({ ...at, title })),
    ],
  };
}

export function ThresholdCard({ scores, score }: { scores: ScoredFragment[]; score: ScoredFragment }): ReactNode {
  const { settings } = useClassifier();
  const wanted = Number(useSelections().lambda ?? settings.minConfidence);
  const { thresholds } = score;
  const distance = ({ minConfidence }: Threshold): number => Math.abs(minConfidence - wanted);
  const chosen = thresholds.reduce((nearest, other) => (distance(other) < distance(nearest) ? other : nearest));
  return (
    <Card title={t.threshold} hint={t.thresholdHint}>
      <Chart
        label={`${t.precision} / ${t.coverage}`}
        height={230}
        draw={() => drawCurves(scores, score, chosen)}
        onPick={choose}
      />
      <div className="row small">
        {scores.map(({ method }) => (
          <MethodName key={method} method={method} />
        ))}
      </div>
      <input
        type="range"
        aria-label={settingNames.minConfidence}
        aria-valuetext={decimal(chosen.minConfidence)}
        max={thresholds.length - 1}
        value={thresholds.indexOf(chosen)}
        onChange={({ target }) => choose(thresholds[target.valueAsNumber])}
      />
      <Figures
        figures={[
          ['λ', decimal(chosen.minConfidence)],
          [t.precision, percent(chosen.precision)],
          [t.coverage, percent(chosen.coverage)],
        ]}
      />
      <ApplyButton setting="minConfidence" value={chosen.minConfidence} />
    </Card>
  );
}
