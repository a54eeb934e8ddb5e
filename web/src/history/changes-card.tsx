import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { PAGE_ITEMS } from '../api/client.ts';
import { useAnswer, useWork } from '../api/hooks.ts';
import { ChangesDocument, type EntryFragment } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { moment } from '../locale/dates.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/card.tsx';
import { FormDialog } from '../ui/form.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { countNames, kindNames, t } from './messages.ts';
import { undoChange } from './undo.tsx';

function Summary({ entry }: { entry: EntryFragment }): ReactNode {
  const counts = (['added', 'updated', 'removed'] as const).filter((count) => entry[count] > 0);
  return (
    <div>
      <strong>{kindNames[entry.kind]}</strong> {counts.map((count) => countNames[count](entry[count])).join(' · ')}
      <p className="muted small">{[moment(entry.at), ...entry.sources].join(' · ')}</p>
    </div>
  );
}

/** It asks first, since the list moves as others write. */
function UndoDialog({ entry, onClose }: { entry: EntryFragment; onClose(): void }): ReactNode {
  const { name } = useClassifier();
  const undo = useWork((id: string) => undoChange(name, id), onClose);
  return (
    <FormDialog
      title={t.undoTitle}
      submit={common.undo}
      action={undo}
      onSubmit={() => undo.mutate(entry.id)}
      onClose={onClose}
    >
      <Summary entry={entry} />
      <p>{t.undoHint}</p>
    </FormDialog>
  );
}

export function ChangesCard(): ReactNode {
  const { name: classifier, settings } = useClassifier();
  const [first, setFirst] = useState(12);
  const [undoing, setUndoing] = useState<EntryFragment>();
  const answer = useAnswer(ChangesDocument, { classifier, first }, 'write');
  const entries = answer.data?.classifier?.history ?? [];
  return (
    <Card title={t.changes} hint={t.changesHint(settings.historyDays)}>
      <Loaded answer={answer}>
        {() => (
          <ul className="divided">
            {entries.length === 0 && <li className="muted">{t.noChanges}</li>}
            {entries.map((entry) => (
              <li key={entry.id} className="with-actions">
                <Summary entry={entry} />
                {entry.undoneBy && <span className="chip">{t.isUndone}</span>}
                {entry.undoable && (
                  <Button icon={Undo2} onClick={() => setUndoing(entry)}>
                    {common.undo}
                  </Button>
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {entries.length === first && first < PAGE_ITEMS && (
        <Button look="quiet" onClick={() => setFirst(Math.min(4 * first, PAGE_ITEMS))}>
          {common.showMore}
        </Button>
      )}
      {undoing && <UndoDialog entry={undoing} onClose={() => setUndoing(undefined)} />}
    </Card>
  );
}
