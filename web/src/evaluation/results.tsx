import type { ReactNode } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { EvaluationResultDocument, type JobStatusFragment, type Method } from '../generated/operations.ts';
import { common, methodNames } from '../locale/common.ts';
import { moment } from '../locale/format.ts';
import { select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Segments } from '../ui/fields.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { ConfusionCard } from './confusion-card.tsx';
import { t } from './messages.ts';
import { MethodsCard } from './methods-card.tsx';
import { MistakesDrawer } from './mistakes-drawer.tsx';
import { ThresholdCard } from './threshold-card.tsx';

export function Results({ job: { id, createdAt } }: { job: JobStatusFragment }): ReactNode {
  const { revision: current } = useClassifier();
  const { method, expected } = useSelections();
  return (
    <Loaded answer={useAnswer(EvaluationResultDocument, { id }, 'never')}>
      {({ job }) => {
        if (job?.result?.__typename !== 'Evaluation') return null;
        const { methods: scores, folds, documentCount, revision } = job.result;
        const score = scores.find((one) => one.method === method) ?? scores[0];
        const names = Object.fromEntries(scores.map((one) => [one.method, methodNames[one.method]])) as Record<
          Method,
          string
        >;
        const basis = [common.documentCount(documentCount), folds ? t.folds(folds) : t.heldOut, moment(createdAt)];
        if (revision < current) basis.push(t.outdated);
        return (
          <>
            <MethodsCard scores={scores} basis={basis.join(' · ')} />
            <div className="row">
              <Segments
                label={common.method}
                options={names}
                value={score.method}
                onChange={(method) => select({ method })}
              />
            </div>
            <div className="columns major-minor level">
              <ConfusionCard score={score} isHeldOut={!folds} />
              <ThresholdCard scores={scores} score={score} />
            </div>
            {expected && <MistakesDrawer id={id} method={score.method} expected={expected} />}
          </>
        );
      }}
    </Loaded>
  );
}
