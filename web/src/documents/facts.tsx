import { Fragment, type ReactNode } from 'react';
import type { DocumentTextQuery } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { moment } from '../locale/dates.ts';
import { Link, OutsideLink } from '../ui/link.tsx';
import { t } from './messages.ts';
import { fieldsOf } from './metadata-filter.tsx';

export type FullDocument = NonNullable<NonNullable<DocumentTextQuery['classifier']>['document']>;

/** Each plain value leads to the other documents that have it. */
function Metadata({ metadata }: { metadata: unknown }): ReactNode {
  const fields = fieldsOf(metadata);
  if (fields.length === 0) return JSON.stringify(metadata);
  return fields.map(([field, value]) => (
    <div key={field}>
      <span className="muted">{field}: </span>
      {typeof value === 'object' || value === '' ? (
        JSON.stringify(value)
      ) : (
        <Link to={{ view: 'documents', selections: { field, value: String(value) } }}>{String(value)}</Link>
      )}
    </div>
  ));
}

export function Facts({ document }: { document: FullDocument }): ReactNode {
  const { key, url, source, publishedAt, storedAt, story, metadata } = document;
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
    [
      t.story,
      story.size > 1 && (
        <Link key="story" to={{ view: 'documents', selections: { story: story.id } }}>
          {common.documentCount(story.size)}
        </Link>
      ),
    ],
    [t.published, publishedAt && moment(publishedAt)],
    [t.stored, moment(storedAt)],
    [t.key, key],
    [t.metadata, metadata !== null && <Metadata key="metadata" metadata={metadata} />],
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
