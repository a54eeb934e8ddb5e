import type { ReactNode } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { DocumentDrawer } from '../documents/document-reader.tsx';
import { DocumentRow } from '../documents/document-row.tsx';
import { type Method, NeighboursDocument } from '../generated/operations.ts';
import { useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Card } from '../ui/card.tsx';
import { t } from './messages.ts';

export function NeighboursCard({ text, method }: { text: string; method: Method }): ReactNode {
  const { document: opened } = useSelections();
  const answer = useAnswer(NeighboursDocument, { classifier: useClassifier().name, text, method }, 'settle');
  const examples = (!answer.isPlaceholderData && answer.data?.classify[0].examples) || [];
  return (
    <>
      {examples.length > 0 && (
        <Card title={t.neighbours}>
          <ul className="document-list">
            {examples.map(({ document }) => (
              <DocumentRow key={document.key} document={document} />
            ))}
          </ul>
        </Card>
      )}
      {opened && <DocumentDrawer documentKey={opened} />}
    </>
  );
}
