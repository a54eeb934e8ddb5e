import './evaluation.css';
import { Play, Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction, useAnswer } from '../api/hooks.ts';
import { AnalysesDocument, EvaluateDocument } from '../generated/operations.ts';
import { isActive, JobOutlook } from '../jobs/job-progress.tsx';
import { select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { viewNames } from '../shell/messages.ts';
import { PromotionNote } from '../shell/promotion-note.tsx';
import { Button } from '../ui/button.tsx';
import { PageHeading } from '../ui/card.tsx';
import { Empty, Untrained } from '../ui/empty.tsx';
import { ErrorNote } from '../ui/error-note.tsx';
import { Select } from '../ui/fields.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { t } from './messages.ts';
import { Results } from './results.tsx';
import { TuningCard } from './tuning-card.tsx';

// No subscription announces a job that was started elsewhere.
const POLL_MS = 10_000;
const FOLDS = Object.fromEntries([3, 5, 10].map((count) => [count, t.folds(count)]));

export default function EvaluationView(): ReactNode {
  const { name: classifier, documentCount } = useClassifier();
  const { folds = '' } = useSelections();
  const answer = useAnswer(AnalysesDocument, { classifier }, 'write', { refetchInterval: POLL_MS });
  const evaluate = useAction(EvaluateDocument);
  const { evaluations = [], tunings = [] } = answer.data?.classifier ?? {};
  const latest = evaluations.find(({ state }) => state === 'SUCCEEDED');
  if (documentCount === 0) return <Untrained />;
  return (
    <>
      <PageHeading title={viewNames.evaluation} hint={t.hint}>
        <Select
          aria-label={t.testOn}
          value={folds}
          none={t.heldOutIfAny}
          options={FOLDS}
          onChange={(folds) => select({ folds }, 'replace')}
        />
        <Button
          look="primary"
          icon={Play}
          disabled={evaluate.isPending || evaluations.some(isActive)}
          onClick={() => evaluate.mutate({ classifier, folds: Number(folds) || null })}
        >
          {t.run}
        </Button>
      </PageHeading>
      <PromotionNote />
      <ErrorNote error={evaluate.error} />
      <Loaded answer={answer}>
        {() => (
          <>
            <JobOutlook job={evaluations[0]} />
            {latest ? <Results job={latest} /> : <Empty icon={Target} title={t.none} hint={t.noneHint} />}
            <TuningCard jobs={tunings} />
          </>
        )}
      </Loaded>
    </>
  );
}
