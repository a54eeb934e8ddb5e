import type { ReactNode } from 'react';
import { go, oneOf, useSelections } from '../shell/address.ts';
import { viewNames } from '../shell/messages.ts';
import { PageHeading } from '../ui/card.tsx';
import { Segments } from '../ui/fields.tsx';
import { DocumentList } from './document-list.tsx';
import { Filters, filterOf } from './filters.tsx';
import { listHints, listNames, t } from './messages.ts';
import { Queue } from './queue.tsx';

const QUEUE_ORDERS = { review: 'LEAST_CONFIDENT', suspects: 'SUSPECT_LABEL' } as const;

export default function DocumentsView(): ReactNode {
  const selections = useSelections();
  const list = oneOf(['all', 'review', 'suspects'], selections.list);
  const filter = filterOf(selections);
  return (
    <>
      <PageHeading title={viewNames.documents} hint={listHints[list]}>
        <Segments label={t.list} options={listNames} value={list} onChange={(list) => go({ selections: { list } })} />
      </PageHeading>
      <Filters list={list} />
      {list === 'all' ? (
        <DocumentList filter={filter} />
      ) : (
        <Queue key={JSON.stringify([list, filter])} filter={filter} orderBy={QUEUE_ORDERS[list]} />
      )}
    </>
  );
}
