import type { ReactNode } from 'react';
import type { WatchedFragment } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { percent } from '../locale/format.ts';
import { CategoryName, namesOf } from '../ui/category.tsx';
import { t } from './messages.ts';

// No subscription announces a watch, or what became of a delivery.
export const POLL_MS = 5000;

export function WatchSummary({ categories, minConfidence, webhookHost, paused, waiting }: WatchedFragment): ReactNode {
  return (
    <span className="row small">
      {categories ? namesOf(categories).map((name) => <CategoryName key={name} name={name} />) : t.anyCategory}
      {minConfidence !== null && <span className="muted">≥ {percent(minConfidence)}</span>}
      {webhookHost && <span className="muted">→ {webhookHost}</span>}
      {paused && <span className="chip warning">{common.paused}</span>}
      {waiting > 0 && <span className="chip warning">{t.waiting(waiting)}</span>}
    </span>
  );
}
