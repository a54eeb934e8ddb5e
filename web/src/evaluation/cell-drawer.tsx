import type { ReactNode } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { DocumentDrawer } from '../documents/document-reader.tsx';
import { DocumentRow } from '../documents/document-row.tsx';
import { CellDocument, type Method } from '../generated/operations.ts';
import { select, useSelections } from '../shell/address.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { t } from './messages.ts';

/** The documents of one cell of the confusion matrix. The address names the cell, and has its count as `cell`. */
export function CellDrawer({ id, method }: { id: string; method: Method }): ReactNode {
  const { cell, expected, predicted, document } = useSelections();
  const answer = useAnswer(CellDocument, { id, expected, predicted }, 'settle');
  const result = answer.data?.job?.result;
  const scores = result?.__typename === 'Evaluation' ? result.methods : [];
  const documents =
    scores.find((score) => score.method === method)?.served?.cell.flatMap((one) => one.document ?? []) ?? [];
  return (
    <>
      <Dialog
        title={`${expected ?? t.noLabel} → ${predicted ?? t.noAnswer}`}
        shape="drawer"
        onClose={() => select({ cell: undefined, expected: undefined, predicted: undefined })}
      >
        <Loaded answer={answer}>
          {() => (
            <>
              <p className="muted">{t.cellHint(documents.length, Number(cell))}</p>
              <ul className="document-list">
                {documents.map((one) => (
                  <DocumentRow key={one.key} document={one} />
                ))}
              </ul>
            </>
          )}
        </Loaded>
      </Dialog>
      {document && <DocumentDrawer documentKey={document} />}
    </>
  );
}
