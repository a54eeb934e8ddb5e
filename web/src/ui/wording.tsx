import type { ReactNode } from 'react';
import type { Values } from '../api/client.ts';
import { common } from '../locale/common.ts';
import { locale } from '../locale/language.ts';
import { reasons } from '../locale/reasons.ts';

export interface Remark {
  message: string;
  reason?: string;
  values?: Values;
}

/** Something that the server said. Without a known reason there is only its English, which the Chinese page folds away. */
export function Wording({ remark: { message, reason = '', values = {} } }: { remark: Remark }): ReactNode {
  const worded = reasons[reason]?.(values);
  if (worded || locale === 'en') return worded ?? message;
  return (
    <details className="original">
      <summary>{common.serverSays}</summary>
      <span lang="en">{message}</span>
    </details>
  );
}
