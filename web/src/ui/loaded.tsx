import type { ReactNode } from 'react';
import { codeOf } from '../api/client.ts';
import { common } from '../locale/common.ts';
import { Button } from './button.tsx';
import { Untrained } from './empty.tsx';
import { ErrorNote } from './error-note.tsx';

export function Spinner({ label = common.loading }: { label?: string }): ReactNode {
  return (
    <p className="spinner" aria-busy="true">
      {label}
    </p>
  );
}

interface Props<Data> {
  answer: { data: Data | undefined; error: Error | null; isPlaceholderData: boolean; refetch(): unknown };
  waiting?: string;
  children: (data: Data) => ReactNode;
}

/** Shows an answer, or why there is none. An answer that is about to be replaced is dimmed. */
export function Loaded<Data>({ answer, waiting, children }: Props<Data>): ReactNode {
  const { data, error } = answer;
  if (codeOf(error) === 'NOT_TRAINED') return <Untrained />;
  return (
    <>
      <ErrorNote error={error}>
        <Button onClick={() => answer.refetch()}>{common.retry}</Button>
      </ErrorNote>
      {data === undefined ? (
        !error && <Spinner label={waiting} />
      ) : (
        <div className="loaded stack" aria-busy={answer.isPlaceholderData}>
          {children(data)}
        </div>
      )}
    </>
  );
}
