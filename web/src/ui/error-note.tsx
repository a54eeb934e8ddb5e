import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { codeOf, credentials } from '../api/client.ts';
import { common, errorTitles } from '../locale/common.ts';
import { Button } from './button.tsx';
import { Signal } from './signal.ts';
import { Wording } from './wording.tsx';

export const isAskingForKey = new Signal(false);

export function ErrorNote({ error, children }: { error: Error | null; children?: ReactNode }): ReactNode {
  if (!error) return null;
  const code = codeOf(error);
  return (
    <div className="error-note" role="alert">
      <CircleAlert />
      <div>
        {code && <strong>{errorTitles[code] ?? errorTitles.OTHER}</strong>}
        <div>{code ? <Wording remark={error} /> : error.message}</div>
      </div>
      {code === 'FORBIDDEN' && credentials().authorization ? (
        <Button onClick={() => isAskingForKey.set(true)}>{common.changeKey}</Button>
      ) : (
        children
      )}
    </div>
  );
}
