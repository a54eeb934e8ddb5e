import { BellPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { WatchesDocument } from '../generated/operations.ts';
import { useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/card.tsx';
import { useDialog } from '../ui/dialog.tsx';
import { ErrorNote } from '../ui/error-note.tsx';
import { Link } from '../ui/link.tsx';
import { t } from './messages.ts';
import { WatchDialog } from './watch-dialog.tsx';
import { WatchDrawer } from './watch-drawer.tsx';
import { POLL_MS, WatchSummary } from './watch-summary.tsx';

export function WatchesCard(): ReactNode {
  const selections = useSelections();
  const answer = useAnswer(WatchesDocument, { classifier: useClassifier().name }, 'write', {
    refetchInterval: POLL_MS,
  });
  const watches = answer.data?.classifier?.watches ?? [];
  const creating = useDialog();
  return (
    <Card title={t.watches} hint={t.hint}>
      <ErrorNote error={answer.error} />
      {watches.length > 0 && (
        <ul className="document-list">
          {watches.map((watch) => (
            <li key={watch.id}>
              <Link className="document-row" to={{ selections: { ...selections, watch: watch.id } }}>
                <strong className="clipped">{watch.name}</strong>
                <WatchSummary {...watch} />
              </Link>
            </li>
          ))}
        </ul>
      )}
      <Button icon={BellPlus} onClick={creating.open}>
        {t.create}
      </Button>
      {creating.isOpen && <WatchDialog onClose={creating.close} />}
      {selections.watch && <WatchDrawer key={selections.watch} id={selections.watch} />}
    </Card>
  );
}
