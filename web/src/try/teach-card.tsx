import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAction } from '../api/hooks.ts';
import { ForgetDocument, LearnDocument } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/card.tsx';
import { ErrorNote } from '../ui/error-note.tsx';
import { LabelPicker } from '../ui/label-picker.tsx';
import { announce } from '../ui/toast.tsx';
import { t } from './messages.ts';

export function TeachCard({ text, likely }: { text: string; likely: string[] }): ReactNode {
  const { name: classifier, categories } = useClassifier();
  const [labels, setLabels] = useState<string[]>();
  // Only a document that was added here may be forgotten without asking.
  const [addedKeys, setAddedKeys] = useState<string[]>();
  const learn = useAction(LearnDocument, ({ learn: { added, keys } }, variables) => {
    const learned = [variables.labels].flat();
    announce(t.learned(learned.join(', ') || common.offTopic));
    setLabels(learned);
    if (added > 0) setAddedKeys(keys);
  });
  const forget = useAction(ForgetDocument, () => {
    setLabels(undefined);
    setAddedKeys(undefined);
  });
  // The buttons keep their places when learning changes the ranking.
  const offered = categories.map(({ name }) => name).filter((name) => likely.includes(name));
  const undo = addedKeys && (
    <Button icon={Undo2} disabled={forget.isPending} onClick={() => forget.mutate({ classifier, keys: addedKeys })}>
      {t.undo}
    </Button>
  );
  return (
    <Card title={t.teach} hint={t.teachHint} actions={undo}>
      <LabelPicker
        likely={offered}
        current={labels}
        isBusy={learn.isPending}
        onLabel={(chosen) => learn.mutate({ classifier, text, labels: chosen })}
      />
      <ErrorNote error={learn.error ?? forget.error} />
    </Card>
  );
}
