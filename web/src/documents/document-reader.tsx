import { FileX, FlaskConical, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { codeOf } from '../api/client.ts';
import { useAnswer } from '../api/hooks.ts';
import { DocumentTextDocument, DocumentVerdictDocument, type VerdictFragment } from '../generated/operations.ts';
import { select } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { ScoreBars } from '../try/score-bars.tsx';
import { likeliest, wholeText } from '../try/verdict.ts';
import { Button } from '../ui/button.tsx';
import { CategoryName } from '../ui/category.tsx';
import { Dialog, useDialog } from '../ui/dialog.tsx';
import { Empty } from '../ui/empty.tsx';
import { Link } from '../ui/link.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { MarkedText } from '../ui/marked-text.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { Standing } from './document-row.tsx';
import { Facts, type FullDocument } from './facts.tsx';
import { ForgetDialog } from './forget-dialog.tsx';
import { LabelSection, type Turn } from './label-section.tsx';
import { t } from './messages.ts';

const SCORES = 3;

interface Handling {
  turn?: Turn;
  onForgotten(): void;
}

interface ReadingProps extends Handling {
  document: FullDocument;
  verdict?: VerdictFragment;
}

function Opinion({ document, verdict, turn }: ReadingProps): ReactNode {
  if (turn?.suggestion !== undefined) {
    return (
      <>
        <h3>{t.unlearnedSays}</h3>
        <CategoryName name={turn.suggestion?.name} />
      </>
    );
  }
  if (!verdict?.scores.length) return null;
  return (
    <>
      <h3>{document.role === 'TRAINING' ? t.learnedSays : t.modelSays}</h3>
      <ScoreBars scores={verdict.scores.slice(0, SCORES)} />
    </>
  );
}

function Reading(props: ReadingProps): ReactNode {
  const { document, verdict, turn, onForgotten } = props;
  const { key, title, text } = document;
  const forgetting = useDialog();
  // No evidence for a suspect: the model has learned its label, and would only argue for it.
  const evidence = (turn?.suggestion === undefined && verdict?.evidence) || [];
  useShortcuts(turn ? { x: forgetting.open } : {});
  return (
    <>
      <Standing document={document} />
      <div className="prose" lang="zh">
        {title && (
          <h2>
            <MarkedText text={title} evidence={evidence} field="TITLE" />
          </h2>
        )}
        <MarkedText text={text} evidence={evidence} />
      </div>
      <LabelSection document={document} turn={turn && { ...turn, likely: [...turn.likely, ...likeliest(verdict)] }} />
      <Opinion {...props} />
      <h3>{t.details}</h3>
      <Facts document={document} />
      <div className="row">
        <Link className="button" to={{ view: 'try', selections: { text: wholeText(document) } }}>
          <FlaskConical />
          {t.tryIt}
        </Link>
        <Button icon={Trash2} onClick={forgetting.open}>
          {t.forget}
        </Button>
      </div>
      {forgetting.isOpen && (
        <ForgetDialog which={{ keys: [key] }} onForgotten={onForgotten} onClose={forgetting.close} />
      )}
    </>
  );
}

export function DocumentReader({ documentKey: key, ...handling }: Handling & { documentKey: string }): ReactNode {
  const variables = { classifier: useClassifier().name, key };
  const answer = useAnswer(DocumentTextDocument, variables, 'write', { gcTime: 0 });
  // A query of its own, so that the text shows before anything is trained. In a queue it is never refreshed, since it
  // decides which digit means which category.
  const judged = useAnswer(DocumentVerdictDocument, variables, handling.turn ? 'never' : 'write', { gcTime: 0 });
  // Without the verdict the digits would stand for other categories, so a failure waits for another try.
  if (!judged.data && codeOf(judged.error) !== 'NOT_TRAINED') return <Loaded answer={judged}>{() => null}</Loaded>;
  return (
    <Loaded answer={answer}>
      {({ classifier }) =>
        classifier?.document ? (
          <Reading
            document={classifier.document}
            verdict={judged.data?.classifier?.document?.classification}
            {...handling}
          />
        ) : (
          <Empty icon={FileX} title={t.gone} />
        )
      }
    </Loaded>
  );
}

export function DocumentDrawer({ documentKey }: { documentKey: string }): ReactNode {
  const close = (): void => select({ document: undefined });
  return (
    <Dialog title={t.document} shape="drawer" onClose={close}>
      <DocumentReader key={documentKey} documentKey={documentKey} onForgotten={close} />
    </Dialog>
  );
}
