import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiError } from '../api/client.ts';
import { recentImports } from '../api/upload.ts';
import { stateNames } from '../jobs/messages.ts';
import { useClassifier } from '../shell/classifier.ts';
import { ErrorNote } from '../ui/error-note.tsx';
import { summaryOf } from './messages.ts';

// No subscription announces an import.
const POLL_MS = 3000;
const SHOWN = 2;

/** From the server, so that they are still there after a reload. */
export function RecentImports(): ReactNode {
  const { name: classifier } = useClassifier();
  const { data: imports } = useQuery({
    queryKey: ['write', 'imports', classifier],
    queryFn: () => recentImports(classifier),
    refetchInterval: POLL_MS,
  });
  if (!imports?.length) return null;
  const shown = imports.filter(({ state }, at) => at < SHOWN || state !== 'SUCCEEDED');
  return (
    <ul className="divided">
      {shown.map(({ id, name, state, report, error }) => (
        <li key={id} className="stack tight">
          <div className="row apart">
            <span className="clipped">{name}</span>
            <span className={state === 'RUNNING' ? 'chip lit' : 'chip'}>{stateNames[state]}</span>
          </div>
          {(state !== 'RUNNING' || report.change) && <p className="muted small">{summaryOf(report)}</p>}
          <ErrorNote error={error ? new ApiError(error) : null} />
        </li>
      ))}
    </ul>
  );
}
