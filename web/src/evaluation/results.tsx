import type { ReactNode } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { EvaluationResultDocument, type JobStatusFragment, type Method } from '../generated/operations.ts';
import { common, methodNames } from '../locale/common.ts';
import { moment } from '../locale/dates.ts';
import { select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Segments } from '../ui/fields.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { CellDrawer } from './cell-drawer.tsx';
import { ConfusionCard } from './confusion-card.tsx';
import { t } from './messages.ts';
import { MethodsCard } from './methods-card.tsx';
import { ConfidenceCard, RelevanceCard } from './threshold-cards.tsx';

export function Results({ job: { id, createdAt } }: { job: JobStatusFragment }): ReactNode {
  const { revision: current } = useClassifier();
  const { method, cell } = useSelections();
  return (
    <Loaded answer={useAnswer(EvaluationResultDocument, { id }, 'never')}>
      {({ job }) => {
        if (job?.result?.__typename !== 'Evaluation') return null;
        const { methods: scores, folds, documentCount, revision, version, reprintCount } = job.result;
        const score = scores.find((one) => one.method === method) ?? scores[0];
        const names = Object.fromEntries(scores.map((one) => [one.method, methodNames[one.method]])) as Record<
          Method,
          string
        >;
        const basis = [common.documentCount(documentCount), folds ? t.folds(folds) : t.heldOut, moment(createdAt)];
        if (version) basis.push(t.ofVersion(version));
        else if (revision < current) basis.push(t.outdated);
        return (
          <>
            <MethodsCard scores={scores} basis={basis.join(' · ')} />
            {Boolean(reprintCount) && <p className="note">{t.reprints(reprintCount ?? 0)}</p>}
            <div className="row">
              <Segments
                label={common.method}
                options={names}
                value={score.method}
                onChange={(method) => select({ method })}
              />
            </div>
            {score.served ? (
              <>
                <ConfusionCard method={score.method} served={score.served} />
                <div className="columns level">
                  <ConfidenceCard scores={scores} score={score} />
                  <RelevanceCard scores={scores} score={score} />
                </div>
              </>
            ) : (
              <p className="note">{t.evaluateAgain}</p>
            )}
            {cell && <CellDrawer id={id} method={score.method} />}
          </>
        );
      }}
    </Loaded>
  );
}
