import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { request } from '../api/client.ts';
import { useWork } from '../api/hooks.ts';
import { UndoDocument } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNote } from '../ui/error-note.tsx';
import { announce } from '../ui/toast.tsx';

export async function undoChange(classifier: string, change: string): Promise<void> {
  const { kept } = (await request(UndoDocument, { classifier, change })).undo;
  announce(kept.length > 0 ? common.undoneBut(kept.length) : common.undone);
}

export function UndoButton({ change, onUndone }: { change: string; onUndone?(): void }): ReactNode {
  const { name } = useClassifier();
  const undo = useWork((id: string) => undoChange(name, id), onUndone);
  return (
    <>
      <Button icon={Undo2} disabled={undo.isPending} onClick={() => undo.mutate(change)}>
        {common.undo}
      </Button>
      <ErrorNote error={undo.error} />
    </>
  );
}
