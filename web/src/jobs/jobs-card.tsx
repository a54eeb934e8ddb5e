import { type ReactNode, useState } from 'react';
import { useAction, useAnswer } from '../api/hooks.ts';
import { JobsDocument, type ListedJobFragment, TrainDocument } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { moment } from '../locale/dates.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/card.tsx';
import { ErrorNote } from '../ui/error-note.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { CrawlSummary } from './crawl-summary.tsx';
import { isActive, JobOutlook } from './job-progress.tsx';
import { kindNames, stateNames, t } from './messages.ts';

// No subscription announces a new job.
const POLL_MS = 4000;
const FIRST_SHOWN = 4;

function JobRow({ job }: { job: ListedJobFragment }): ReactNode {
  return (
    <li className="stack tight">
      <div className="row apart">
        <span className="row">
          {kindNames[job.kind]} <span className="muted small">{moment(job.createdAt)}</span>
        </span>
        <span className={isActive(job) ? 'chip lit' : 'chip'}>{stateNames[job.state]}</span>
      </div>
      <CrawlSummary job={job} />
      <JobOutlook job={job} />
    </li>
  );
}

export function JobsCard(): ReactNode {
  const { name: classifier, revision, settledRevision } = useClassifier();
  const answer = useAnswer(JobsDocument, { classifier }, 'write', { refetchInterval: POLL_MS });
  const train = useAction(TrainDocument);
  const [showsAll, setShowsAll] = useState(false);
  const jobs = answer.data?.classifier?.jobs ?? [];
  const shown = jobs.filter((job, at) => showsAll || at < FIRST_SHOWN || isActive(job));
  const settle = (
    <Button disabled={train.isPending} onClick={() => train.mutate({ classifier })}>
      {t.train}
    </Button>
  );
  return (
    <Card title={t.jobs} actions={revision > settledRevision && settle}>
      <ErrorNote error={train.error} />
      <Loaded answer={answer}>
        {() => (
          <ul className="divided">
            {jobs.length === 0 && <li className="muted">{t.noJobs}</li>}
            {shown.map((job) => (
              <JobRow key={job.id} job={job} />
            ))}
          </ul>
        )}
      </Loaded>
      {shown.length < jobs.length && (
        <Button look="quiet" onClick={() => setShowsAll(true)}>
          {common.showMore}
        </Button>
      )}
    </Card>
  );
}
