import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ApiError } from '../api/client.ts';
import { useWork } from '../api/hooks.ts';
import { common } from '../locale/common.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNote } from '../ui/error-note.tsx';
import { LabelPicker } from '../ui/label-picker.tsx';
import type { FullDocument } from './facts.tsx';
import { decide, isAlike, type Labelling, labelList, labellingOf, type Step } from './labelling.ts';
import { t } from './messages.ts';

/** A document's place in a queue, where keys work. */
export interface Turn {
  /** The categories to offer first. */
  likely: string[];
  /** As it was listed, or as this reviewer left it. */
  seen: Labelling;
  /** For a suspect: what a model that had not learned it says. Null is off topic. */
  suggestion?: { name: string } | null;
  isPaused: boolean;
  onStep(step: Step): void;
}

export function LabelSection({ document, turn }: { document: FullDocument; turn?: Turn }): ReactNode {
  const { name: classifier } = useClassifier();
  const [step, setStep] = useState<Step>();
  const label = useWork(
    (labels: string[]): Promise<Step> => decide(classifier, document.key, seen, labels),
    turn?.onStep ?? setStep,
  );
  const undo = useWork(
    (last: Step) => last.undo(),
    () => setStep(undefined),
  );
  const present = labellingOf(document);
  // A refusal has shown what the other reviewer chose, so a second choice overrules it knowingly.
  const refused = label.error instanceof ApiError && label.error.reason === 'LABELLED_MEANWHILE' && label.error.values;
  const seen: Labelling = refused ? (refused as unknown as Labelling) : (turn?.seen ?? present);
  const isTaken = label.isIdle && present.role !== 'UNLABELLED' && !isAlike(seen, present);
  return (
    <>
      <div className="row apart">
        <h3>{t.label}</h3>
        {step && (
          <Button look="quiet" icon={Undo2} disabled={undo.isPending} onClick={() => undo.mutate(step)}>
            {common.undo}
          </Button>
        )}
      </div>
      {isTaken && <p className="note">{t.taken(labelList(present.labels))}</p>}
      <LabelPicker
        key={JSON.stringify(turn?.seen ?? present)}
        likely={turn?.likely}
        current={present.role === 'UNLABELLED' ? undefined : present.labels}
        hasShortcuts={Boolean(turn)}
        isPaused={turn?.isPaused}
        isBusy={label.isPending}
        onLabel={label.mutate}
      />
      <ErrorNote error={label.error ?? undo.error} />
    </>
  );
}
