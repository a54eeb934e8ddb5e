import * as Plot from '@observablehq/plot';
import { Play } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useAction } from '../api/hooks.ts';
import {
  type AnalysesQuery,
  type Method,
  type SettingsInput,
  type Tunable,
  TuneDocument,
  type TunedFragment,
} from '../generated/operations.ts';
import { isActive, JobOutlook } from '../jobs/job-progress.tsx';
import { compact, percent } from '../locale/format.ts';
import { settingNames } from '../overview/messages.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/card.tsx';
import { Chart } from '../ui/chart.tsx';
import { ErrorNote } from '../ui/error-note.tsx';
import { ApplyButton } from './apply-button.tsx';
import { t } from './messages.ts';
import { MethodName, methodColour } from './methods-card.tsx';

type Jobs = NonNullable<AnalysesQuery['classifier']>['tunings'];

const TUNABLES: { setting: Tunable; name: keyof SettingsInput; method: Method }[] = [
  { setting: 'THETA', name: 'theta', method: 'TREE' },
  { setting: 'ALPHA', name: 'alpha', method: 'WEIGHTED_BAYES' },
  { setting: 'CF_THRESHOLD', name: 'cfThreshold', method: 'WEIGHTED_BAYES' },
  { setting: 'FEATURE_LIMIT', name: 'featureLimit', method: 'WEIGHTED_BAYES' },
];

function drawCurve({ points, best }: TunedFragment, colour: string): Plot.PlotOptions {
  const at = { x: 'value', y: 'accuracy' };
  const title = ({ accuracy, featureCount }: (typeof points)[number]): string =>
    `${percent(accuracy)}\n${t.features(featureCount)}`;
  return {
    marginTop: 10,
    marginRight: 4,
    marginBottom: 24,
    marginLeft: 44,
    x: {
      type: 'point',
      label: null,
      tickSize: 0,
      tickFormat: (value: number) => (value < 1000 ? String(value) : compact(value)),
    },
    y: { label: null, grid: true, nice: true, tickSize: 0, ticks: 4, tickFormat: percent },
    marks: [
      Plot.line(points, { ...at, stroke: colour }),
      Plot.dot(points, { ...at, r: 2.5, fill: colour, title, tip: true }),
      Plot.dot(
        points.filter(({ value }) => value === best),
        { ...at, r: 6, stroke: colour },
      ),
    ],
  };
}

const Curve = memo(
  ({ label, result, method }: { label: string; result: TunedFragment; method: Method }): ReactNode => (
    <Chart label={label} height={170} draw={() => drawCurve(result, methodColour(method))} />
  ),
);

export function TuningCard({ jobs }: { jobs: Jobs }): ReactNode {
  const { name: classifier } = useClassifier();
  const tune = useAction(TuneDocument);
  const results = jobs.flatMap(({ result }) => (result?.__typename === 'Tuning' ? result : []));
  return (
    <Card title={t.tuning} hint={t.tuningHint}>
      <ErrorNote error={tune.error} />
      <JobOutlook job={jobs.findLast(isActive) ?? jobs[0]} />
      <div className="grid tunings">
        {TUNABLES.map(({ setting, name, method }) => {
          const result = results.find((one) => one.setting === setting);
          return (
            <fieldset key={setting} className="stack tight" aria-label={settingNames[name]}>
              <div className="row apart">
                <strong>{settingNames[name]}</strong>
                <span className="muted small">
                  <MethodName method={method} />
                </span>
              </div>
              {result ? (
                <Curve label={`${t.accuracy} / ${settingNames[name]}`} result={result} method={method} />
              ) : (
                <p className="untuned muted">{t.notTuned}</p>
              )}
              {result && !result.isCurrent && <p className="note small">{t.outdatedCurve}</p>}
              <div className="row">
                <Button icon={Play} disabled={tune.isPending} onClick={() => tune.mutate({ classifier, setting })}>
                  {t.tune}
                </Button>
                {result && <ApplyButton setting={name} value={result.best} />}
              </div>
            </fieldset>
          );
        })}
      </div>
    </Card>
  );
}
