import type { ReactNode } from 'react';
import { codeOf } from '../api/client.ts';
import type { Method } from '../generated/operations.ts';
import { common, errorTitles, methodNames } from '../locale/common.ts';
import { percent } from '../locale/format.ts';
import { select } from '../shell/address.ts';
import { Meter } from '../ui/bars.tsx';
import { CategoryName, Labels, namesOf, useColours } from '../ui/category.tsx';
import { outcomeNames, t } from './messages.ts';
import { likeliest, useVerdict } from './verdict.ts';

export function MethodCard({ text, method, isChosen }: { text: string; method: Method; isChosen: boolean }): ReactNode {
  const { data, error } = useVerdict(text, method);
  const colourOf = useColours();
  const verdict = data?.text === text ? data.verdict : undefined;
  const accepted = namesOf(verdict?.categories ?? []);
  const [best] = likeliest(verdict);
  const fault = error && (codeOf(error) === 'NOT_TRAINED' ? t.notReady : errorTitles.OTHER);
  const instead = verdict ? outcomeNames[verdict.outcome] : (fault ?? common.loading);
  return (
    <button type="button" className="card method" aria-pressed={isChosen} onClick={() => select({ method }, 'replace')}>
      <span className="muted small">{methodNames[method]}</span>
      <strong className="row">
        {accepted.length > 0 ? <Labels names={accepted} /> : <CategoryName none={instead} />}
      </strong>
      <span className="row">
        {accepted.length === 0 && best && <span className="muted small clipped">{best}</span>}
        <Meter share={verdict?.confidence ?? 0} colour={colourOf(accepted[0])} />
        <span className="figure small">{percent(verdict?.confidence)}</span>
      </span>
    </button>
  );
}
