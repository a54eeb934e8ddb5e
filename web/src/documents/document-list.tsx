import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { SearchX, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { keyOf } from '../api/cache.ts';
import { request } from '../api/client.ts';
import { type DocumentFilter, DocumentsDocument } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/card.tsx';
import { useDialog } from '../ui/dialog.tsx';
import { Empty } from '../ui/empty.tsx';
import { Select } from '../ui/fields.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { DocumentDrawer } from './document-reader.tsx';
import { DocumentRow } from './document-row.tsx';
import { isFiltered } from './filters.tsx';
import { ForgetDialog } from './forget-dialog.tsx';
import { t } from './messages.ts';

export function DocumentList({ filter }: { filter: DocumentFilter }): ReactNode {
  const { order, document } = useSelections();
  const orderBy = order === 'OLDEST' ? ('OLDEST' as const) : undefined;
  const variables = { classifier: useClassifier().name, filter, orderBy };
  const answer = useInfiniteQuery({
    // A search is costly, since it ranks all its matches, so it is read again only after a settle.
    queryKey: keyOf(filter.search ? 'settle' : 'write', DocumentsDocument, variables),
    queryFn: async ({ pageParam: after, signal }) =>
      (await request(DocumentsDocument, { ...variables, after }, signal)).classifier?.documents ?? null,
    initialPageParam: null as string | null,
    getNextPageParam: (page) => (page?.pageInfo.hasNextPage ? page.pageInfo.endCursor : null),
    placeholderData: keepPreviousData,
  });
  const forgetting = useDialog();
  const count = answer.data?.pages[0]?.totalCount ?? 0;
  const documents = new Map(answer.data?.pages.flatMap((page) => page?.nodes ?? []).map((one) => [one.key, one]));

  const actions = (
    <>
      {isFiltered(filter) && (
        <Button icon={Trash2} disabled={answer.isPlaceholderData} onClick={forgetting.open}>
          {t.forgetMatches}
        </Button>
      )}
      <Select
        aria-label={t.order}
        value={orderBy ?? ''}
        none={filter.search ? t.relevant : t.newest}
        options={{ OLDEST: t.oldest }}
        onChange={(order) => select({ order })}
      />
    </>
  );
  return (
    <>
      <Loaded answer={answer}>
        {() =>
          count === 0 ? (
            <Empty icon={SearchX} title={isFiltered(filter) ? t.none : t.noneStored} />
          ) : (
            <Card title={common.documentCount(count)} actions={actions}>
              <ul className="document-list">
                {[...documents.values()].map((one) => (
                  <DocumentRow key={one.key} document={one} />
                ))}
              </ul>
              {answer.hasNextPage && (
                <Button disabled={answer.isFetchingNextPage} onClick={() => answer.fetchNextPage()}>
                  {common.showMore}
                </Button>
              )}
            </Card>
          )
        }
      </Loaded>
      {forgetting.isOpen && <ForgetDialog which={{ filter }} onClose={forgetting.close} />}
      {document && <DocumentDrawer documentKey={document} />}
    </>
  );
}
