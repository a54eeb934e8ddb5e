import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useAction } from '../api/hooks.ts';
import { subscribe } from '../api/socket.ts';
import { CancelJobDocument, type JobStatusFragment, JobUpdatedDocument } from '../generated/operations.ts';
import { percent } from '../locale/format.ts';
import { Meter } from '../ui/bars.tsx';
import { IconButton } from '../ui/button.tsx';
import { useDialog } from '../ui/dialog.tsx';
import { FormDialog } from '../ui/form.tsx';
import { Wording } from '../ui/wording.tsx';
import { kindNames, stateNames, t } from './messages.ts';

export const isActive = ({ state }: JobStatusFragment): boolean => state === 'QUEUED' || state === 'RUNNING';

/** Follows a job until it ends. */
export function JobProgress({ job }: { job: JobStatusFragment }): ReactNode {
  const { id } = job;
  const [update, setUpdate] = useState(job);
  const stopping = useDialog();
  const stop = useAction(CancelJobDocument, stopping.close);
  useEffect(() => subscribe(JobUpdatedDocument, { id }, ({ jobUpdated }) => setUpdate(jobUpdated)), [id]);
  const { kind, state, progress } = update.id === id ? update : job;
  return (
    <div className="row">
      <div
        className="row"
        style={{ flex: 1 }}
        role="progressbar"
        aria-label={kindNames[kind]}
        aria-valuenow={Math.round(100 * progress)}
      >
        <Meter share={progress} colour="var(--accent)" />
        <span className="figure muted small">{state === 'RUNNING' ? percent(progress) : stateNames[state]}</span>
      </div>
      <IconButton icon={X} label={t.stop} onClick={stopping.open} />
      {stopping.isOpen && (
        <FormDialog
          title={t.stop}
          submit={t.stop}
          action={stop}
          isDestructive
          onSubmit={() => stop.mutate({ id })}
          onClose={stopping.close}
        >
          <p>{t.stopWarning}</p>
        </FormDialog>
      )}
    </div>
  );
}

/** How the latest job of a kind is going, unless it went well. */
export function JobOutlook({ job }: { job?: JobStatusFragment }): ReactNode {
  if (job && isActive(job)) return <JobProgress job={job} />;
  return (
    job?.error && (
      <div className="error-note">
        {stateNames[job.state]} <Wording remark={{ message: job.error }} />
      </div>
    )
  );
}
