import './documents.css';
import type { ReactNode } from 'react';
import type { ListedFragment } from '../generated/operations.ts';
import { roleNames } from '../locale/common.ts';
import { day } from '../locale/dates.ts';
import { percent } from '../locale/format.ts';
import { useSelections } from '../shell/address.ts';
import { CategoryName, Labels, namesOf } from '../ui/category.tsx';
import { Link } from '../ui/link.tsx';
import { t } from './messages.ts';

export type Listed = ListedFragment & { suggestion?: { name: string } | null };

/** A document's labels or prediction, its role and its date. */
export function Standing({ document }: { document: Listed }): ReactNode {
  const { role, labels, prediction, suggestion, publishedAt } = document;
  const isContradicted = suggestion
    ? !namesOf(labels).includes(suggestion.name)
    : suggestion === null && labels.length > 0;
  return (
    <span className="row small">
      {role !== 'UNLABELLED' && <Labels names={namesOf(labels)} />}
      {role === 'UNLABELLED' && prediction && (
        <span>
          <CategoryName name={prediction.category?.name} none={t.rejected} />{' '}
          {prediction.category && <span className="muted">{percent(prediction.confidence)}</span>}
        </span>
      )}
      {isContradicted && (
        <span>
          <span className="muted">{t.takenFor}</span> <CategoryName name={suggestion?.name} />
        </span>
      )}
      {role !== 'TRAINING' && <span className="muted">{roleNames[role]}</span>}
      {publishedAt && <span className="muted">{day(publishedAt)}</span>}
    </span>
  );
}

interface RowProps {
  document: Listed;
  isCurrent?: boolean;
  isDone?: boolean;
}

export function DocumentRow({ document, isCurrent, isDone }: RowProps): ReactNode {
  const { key, title, excerpt } = document;
  return (
    <li>
      <Link
        className={isDone ? 'document-row done' : 'document-row'}
        aria-current={isCurrent}
        to={{ selections: { ...useSelections(), document: key } }}
      >
        <span className="clipped" lang="zh">
          {title && <strong>{title} </strong>}
          <span className={title ? 'muted' : undefined}>{excerpt}</span>
        </span>
        <Standing document={document} />
      </Link>
    </li>
  );
}
