import { CheckCheck, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { refresh } from '../api/cache.ts';
import { PAGE_ITEMS } from '../api/client.ts';
import { useAnswer, useWork } from '../api/hooks.ts';
import { type DocumentFilter, type DocumentOrder, QueueDocument } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { address, select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/card.tsx';
import { namesOf } from '../ui/category.tsx';
import { Empty } from '../ui/empty.tsx';
import { ErrorNote } from '../ui/error-note.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { DocumentReader } from './document-reader.tsx';
import { DocumentRow, type Listed } from './document-row.tsx';
import type { Step } from './labelling.ts';
import { t } from './messages.ts';
import { nextOpen, useQueueRows } from './queue-rows.ts';

// Longer than a slow double click, and shorter than reading a headline.
const PAUSE_MS = 900;

const moveTo = (key?: string): void => select({ document: key }, 'replace');

interface WorkProps {
  documents: Listed[];
  /** How many more there are than were listed. */
  unlisted: number;
  onMore?(): void;
  onNextBatch(): void;
}

/** Keeps the second half of a double click from landing on the next document. */
function usePauseAfterClick(): [isPaused: boolean, onClick: () => void, onMoved: () => void] {
  const [isPaused, setPaused] = useState(false);
  const wasClicked = useRef(false);
  useEffect(() => {
    if (!isPaused) return;
    const pause = setTimeout(() => setPaused(false), PAUSE_MS);
    return () => clearTimeout(pause);
  }, [isPaused]);
  function onMoved(): void {
    setPaused(wasClicked.current);
    wasClicked.current = false;
  }
  return [isPaused, () => Object.assign(wasClicked, { current: true }), onMoved];
}

function Work({ documents, unlisted, onMore, onNextBatch }: WorkProps): ReactNode {
  const [steps, setSteps] = useState<Step[]>([]);
  const [forgotten, setForgotten] = useState<string[]>([]);
  const rows = useQueueRows(documents, steps, forgotten);
  const { document: chosen } = useSelections();
  const current = rows.find(({ key }) => key === chosen) ?? nextOpen(rows);
  const at = current ? rows.indexOf(current) : rows.length;
  const list = useRef<HTMLUListElement>(null);
  const [isPaused, onClick, onMoved] = usePauseAfterClick();
  const undo = useWork(
    // Waits for the labels to be read again, or the undone document would seem to be labelled by someone else.
    (step: Step) => step.undo().then(() => refresh('write')),
    (_, step) => {
      setSteps((before) => before.filter((other) => other !== step));
      moveTo(step.key);
    },
  );
  const last = steps.findLast(({ key }) => rows.some((row) => row.key === key));
  const undoLast = last && !undo.isPending ? () => undo.mutate(last) : undefined;
  const moveBy = (offset: number) => (): void => rows[at + offset] && moveTo(rows[at + offset].key);

  useShortcuts({ j: moveBy(1), k: moveBy(-1), u: undoLast });
  useEffect(() => {
    // Puts the current document in the address, so that it stays open whatever other reviewers do.
    if (current && current.key !== chosen) moveTo(current.key);
  });
  useEffect(() => {
    // Only the list scrolls: in a narrow window the page must stay on the document.
    const row = list.current?.children[at] as HTMLElement | undefined;
    if (row) list.current?.scrollTo({ top: row.offsetTop - list.current.clientHeight / 3 });
  }, [at]);

  function finish(key: string): void {
    onMoved();
    // The reviewer may have moved on while it was being saved.
    if (key === address.value.selections.document) moveTo(nextOpen(rows, key)?.key);
  }

  const undoButton = (
    <Button icon={Undo2} disabled={!undoLast} onClick={undoLast}>
      {common.undo}
    </Button>
  );
  return (
    <div className="columns minor-major queue">
      <Card title={t.left(unlisted + rows.filter(({ doneBy }) => !doneBy).length)} actions={undoButton}>
        <ErrorNote error={undo.error} />
        <ul ref={list} className="document-list">
          {rows.map((row) => (
            <DocumentRow
              key={row.key}
              document={row.present}
              isCurrent={row === current}
              isDone={Boolean(row.doneBy)}
            />
          ))}
        </ul>
        {onMore && <Button onClick={onMore}>{common.showMore}</Button>}
        <p className="muted small">
          <kbd>j</kbd> <kbd>k</kbd> {t.moveKeys} · <kbd>0</kbd>–<kbd>9</kbd> {t.labelKeys} · <kbd>u</kbd> {t.undoKeys} ·{' '}
          <kbd>x</kbd> {t.forgetKeys}
        </p>
      </Card>
      <article className="card stack" aria-label={t.document} onClickCapture={onClick}>
        {current ? (
          <DocumentReader
            key={current.key}
            documentKey={current.key}
            turn={{
              likely: namesOf([current.listed.suggestion ?? [], current.listed.labels].flat()),
              suggestion: current.listed.suggestion,
              seen: current.seen,
              isPaused,
              onStep(step) {
                setSteps((before) => [...before, step]);
                finish(step.key);
              },
            }}
            onForgotten={() => {
              setForgotten([...forgotten, current.key]);
              finish(current.key);
            }}
          />
        ) : (
          <Empty icon={CheckCheck} title={unlisted > 0 ? t.batchDone : t.queueDone}>
            <Button look="primary" disabled={isPaused} onClick={onNextBatch}>
              {unlisted > 0 ? t.nextBatch : t.lookAgain}
            </Button>
          </Empty>
        )}
      </article>
    </div>
  );
}

interface Props {
  filter: DocumentFilter;
  orderBy: DocumentOrder;
  batch?: number;
}

/** The list keeps its order while it is worked on, so that a key never lands on a document that just moved in. */
export function Queue({ filter, orderBy, batch = 50 }: Props): ReactNode {
  const [first, setFirst] = useState(batch);
  const isSuspects = orderBy === 'SUSPECT_LABEL';
  const { name: classifier, revision } = useClassifier();
  const answer = useAnswer(QueueDocument, { classifier, filter, orderBy, first, isSuspects }, 'never', {
    gcTime: 0,
  });
  const { nodes = [], totalCount = 0 } = answer.data?.classifier?.documents ?? {};
  const unlisted = totalCount - nodes.length;
  const { refetch } = answer;
  const isEmpty = answer.isSuccess && totalCount === 0;
  // An empty list has no order to keep, so it follows writes.
  useEffect(() => {
    if (isEmpty) refetch();
  }, [revision, isEmpty]);
  return (
    <Loaded answer={answer} waiting={isSuspects ? t.crossValidating : undefined}>
      {() =>
        totalCount === 0 ? (
          <Empty icon={CheckCheck} title={isSuspects ? t.noSuspects : t.queueDone} />
        ) : (
          <Work
            documents={nodes}
            unlisted={unlisted}
            onMore={unlisted > 0 && first + batch <= PAGE_ITEMS ? () => setFirst(first + batch) : undefined}
            onNextBatch={() => refetch()}
          />
        )
      }
    </Loaded>
  );
}
