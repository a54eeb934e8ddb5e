import type { ReactNode } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { DocumentDrawer } from '../documents/document-reader.tsx';
import { DocumentRow } from '../documents/document-row.tsx';
import { type Method, MistakesDocument } from '../generated/operations.ts';
import { select, useSelections } from '../shell/address.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { t } from './messages.ts';

export function MistakesDrawer({ id, method, expected }: { id: string; method: Method; expected: string }): ReactNode {
  const { predicted, document } = useSelections();
  const answer = useAnswer(MistakesDocument, { id, expected, predicted }, 'settle');
  const result = answer.data?.job?.result;
  const scores = result?.__typename === 'Evaluation' ? result.methods : [];
  const mistakes = scores.find((score) => score.method === method)?.mistakes ?? [];
  const documents = mistakes.flatMap(({ document, predicted: [name] }) =>
    document ? { ...document, suggestion: name ? { name } : null } : [],
  );
  return (
    <>
      <Dialog
        title={predicted ? t.takenFor(expected, predicted) : t.mistakesIn(expected)}
        shape="drawer"
        onClose={() => select({ expected: undefined, predicted: undefined })}
      >
        <Loaded answer={answer}>
          {() => (
            <>
              <p className="muted">{documents.length > 0 ? t.mistakesHint : t.noMistakes}</p>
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
