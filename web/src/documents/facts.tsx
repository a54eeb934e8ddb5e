import { Fragment, type ReactNode } from 'react';
import type { DocumentTextQuery } from '../generated/operations.ts';
import { moment } from '../locale/format.ts';
import { Link, OutsideLink } from '../ui/link.tsx';
import { t } from './messages.ts';

export type FullDocument = NonNullable<NonNullable<DocumentTextQuery['classifier']>['document']>;

export function Facts({ document }: { document: FullDocument }): ReactNode {
  const { key, url, source, publishedAt, storedAt, metadata } = document;
  const facts: [string, ReactNode][] = [
    [t.url, url && <OutsideLink key="url" url={url} />],
    [
      t.source,
      source && (
        <Link key="source" to={{ view: 'documents', selections: { source } }}>
          {source}
        </Link>
      ),
    ],
    [t.published, publishedAt && moment(publishedAt)],
    [t.stored, moment(storedAt)],
    [t.key, key],
    [t.metadata, metadata !== null && JSON.stringify(metadata)],
  ];
  return (
    <dl className="facts">
      {facts
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}
