import { CheckCheck } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { PAGE_ITEMS } from '../api/client.ts';
import { useAnswer } from '../api/hooks.ts';
import { type DocumentFilter, type DocumentOrder, QueueDocument } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/card.tsx';
import { namesOf } from '../ui/category.tsx';
import { Empty } from '../ui/empty.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { DocumentReader } from './document-reader.tsx';
import { DocumentRow, type Listed } from './document-row.tsx';
import { t } from './messages.ts';

const BATCH = 50;

interface WorkProps {
  documents: Listed[];
  title: string;
  onHandled(key: string): void;
  children: ReactNode;
}

function Work({ documents, title, onHandled, children }: WorkProps): ReactNode {
  const { document: chosen } = useSelections();
  const at = Math.max(
    0,
    documents.findIndex(({ key }) => key === chosen),
  );
  const { key, suggestion, labels } = documents[at];
  const list = useRef<HTMLUListElement>(null);

  const moveTo = (next?: Listed): void => next && select({ document: next.key }, 'replace');
  useShortcuts({ j: () => moveTo(documents[at + 1]), k: () => moveTo(documents[at - 1]) });
  useEffect(() => {
    // Only the list scrolls: in a narrow window the page must stay on the document.
    const row = list.current?.children[at] as HTMLElement;
    list.current?.scrollTo({ top: row.offsetTop - list.current.clientHeight / 3 });
  }, [at]);

  function finish(): void {
    moveTo(documents[at + 1] ?? documents[at - 1]);
    onHandled(key);
  }

  return (
    <div className="columns minor-major queue">
      <Card title={title}>
        <ul ref={list} className="document-list">
          {documents.map((document) => (
            <DocumentRow key={document.key} document={document} isCurrent={document.key === key} />
          ))}
        </ul>
        {children}
        <p className="muted small">
          <kbd>j</kbd> <kbd>k</kbd> {t.moveKeys} · <kbd>0</kbd>–<kbd>9</kbd> {t.labelKeys} · <kbd>x</kbd> {t.forgetKeys}
        </p>
      </Card>
      <article className="card stack" aria-label={t.document}>
        <DocumentReader
          key={key}
          documentKey={key}
          queue={{ likely: namesOf(suggestion ? [suggestion, ...labels] : labels) }}
          onLabelled={finish}
          onForgotten={finish}
        />
      </article>
    </div>
  );
}

/** The list is not refreshed while it is worked on, so that a key never lands on a document that just moved in. */
export function Queue({ filter, orderBy }: { filter: DocumentFilter; orderBy: DocumentOrder }): ReactNode {
  const [first, setFirst] = useState(BATCH);
  const [handled, setHandled] = useState<ReadonlySet<string>>(new Set());
  const answer = useAnswer(QueueDocument, { classifier: useClassifier().name, filter, orderBy, first }, 'never', {
    gcTime: 0,
  });
  const { nodes = [], totalCount = 0 } = answer.data?.classifier?.documents ?? {};
  const documents = nodes.filter(({ key }) => !handled.has(key));
  const unread = totalCount - nodes.length;
  const isSuspects = orderBy === 'SUSPECT_LABEL';
  // Every training document has a place among the suspects, so their number tells nothing.
  const title = isSuspects ? t.mostSuspect : t.left(unread + documents.length);

  const readMore = (): unknown => (first < PAGE_ITEMS ? setFirst(first + BATCH) : answer.refetch());
  const more = unread > 0 && (
    <Button disabled={answer.isFetching} onClick={readMore}>
      {common.showMore}
    </Button>
  );
  return (
    <Loaded answer={answer} waiting={isSuspects ? t.crossValidating : undefined}>
      {() =>
        documents.length === 0 ? (
          <Empty icon={CheckCheck} title={unread > 0 ? t.batchDone : t.queueDone}>
            {more}
          </Empty>
        ) : (
          <Work
            documents={documents}
            title={title}
            onHandled={(key) => setHandled((before) => new Set(before).add(key))}
          >
            {more}
          </Work>
        )
      }
    </Loaded>
  );
}
