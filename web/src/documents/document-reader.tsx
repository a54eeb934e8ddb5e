import { FileX, FlaskConical, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction, useAnswer } from '../api/hooks.ts';
import {
  DocumentTextDocument,
  DocumentVerdictDocument,
  LabelDocument,
  type VerdictFragment,
} from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { select } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { ScoreBars } from '../try/score-bars.tsx';
import { likeliest } from '../try/verdict.ts';
import { Button } from '../ui/button.tsx';
import { namesOf } from '../ui/category.tsx';
import { Dialog, useDialog } from '../ui/dialog.tsx';
import { Empty } from '../ui/empty.tsx';
import { ErrorNote } from '../ui/error-note.tsx';
import { LabelPicker } from '../ui/label-picker.tsx';
import { Link } from '../ui/link.tsx';
import { Loaded, Spinner } from '../ui/loaded.tsx';
import { MarkedText } from '../ui/marked-text.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { announce } from '../ui/toast.tsx';
import { Standing } from './document-row.tsx';
import { Facts, type FullDocument } from './facts.tsx';
import { ForgetDialog } from './forget-dialog.tsx';
import { t } from './messages.ts';

const SCORES = 3;

interface Handling {
  /** In a queue, keys work, and these categories come first. */
  queue?: { likely: string[] };
  onLabelled?(): void;
  onForgotten(): void;
}

function Reading({
  document,
  verdict,
  queue,
  onLabelled,
  onForgotten,
}: Handling & { document: FullDocument; verdict?: VerdictFragment }): ReactNode {
  const { name: classifier } = useClassifier();
  const { key, title, text, role } = document;
  const forgetting = useDialog();
  const label = useAction(LabelDocument, (_, { labels }) => {
    announce(t.labelled([labels].flat().join(', ') || common.offTopic));
    onLabelled?.();
  });
  const evidence = verdict?.evidence ?? [];
  useShortcuts(queue ? { x: forgetting.open } : {});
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
      <h3>{t.label}</h3>
      <LabelPicker
        likely={queue && [...queue.likely, ...likeliest(verdict)]}
        current={role === 'UNLABELLED' ? undefined : namesOf(document.labels)}
        hasShortcuts={Boolean(queue)}
        isBusy={label.isPending}
        onLabel={(labels) => label.mutate({ classifier, key, labels })}
      />
      <ErrorNote error={label.error} />
      {verdict && verdict.scores.length > 0 && (
        <>
          <h3>{t.modelSays}</h3>
          <ScoreBars scores={verdict.scores.slice(0, SCORES)} />
        </>
      )}
      <h3>{t.details}</h3>
      <Facts document={document} />
      <div className="row">
        <Link className="button" to={{ view: 'try', selections: { text: title ? `${title}\n${text}` : text } }}>
          <FlaskConical />
          {t.tryIt}
        </Link>
        <Button icon={Trash2} onClick={forgetting.open}>
          {t.forget}
        </Button>
      </div>
      {forgetting.isOpen && (
        <ForgetDialog which={{ keys: [key] }} count={1} onForgotten={onForgotten} onClose={forgetting.close} />
      )}
    </>
  );
}

export function DocumentReader({ documentKey: key, ...handling }: Handling & { documentKey: string }): ReactNode {
  const variables = { classifier: useClassifier().name, key };
  const answer = useAnswer(DocumentTextDocument, variables, 'write');
  // Apart from the text, which can be read before anything is trained. In a queue it orders the keys, so it stays put.
  const judged = useAnswer(DocumentVerdictDocument, variables, handling.queue ? 'never' : 'write', { gcTime: 0 });
  if (judged.isPending) return <Spinner />;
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
