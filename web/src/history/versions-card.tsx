import { Pin, RotateCcw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { request } from '../api/client.ts';
import { useAction, useAnswer } from '../api/hooks.ts';
import {
  DeleteVersionDocument,
  PromoteVersionDocument,
  RevertDocument,
  type SavedFragment,
  SaveVersionDocument,
  VersionsDocument,
} from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { moment } from '../locale/dates.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Card } from '../ui/card.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { useDialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { CompareForm } from './comparison.tsx';
import { t } from './messages.ts';

// No subscription announces a version.
const POLL_MS = 10_000;

/** A null name is the present. */
function Promotion({ name, isPromoted }: { name: string | null; isPromoted: boolean }): ReactNode {
  const { name: classifier } = useClassifier();
  if (isPromoted) return <span className="chip lit">{t.answers}</span>;
  return (
    <Confirm
      title={t.promoteTitle(name ?? t.present)}
      submit={t.promote}
      hint={t.promoteHint}
      work={() => request(PromoteVersionDocument, { classifier, name })}
    >
      {(ask) => <Button onClick={ask}>{t.promote}</Button>}
    </Confirm>
  );
}

function VersionRow({ name, note, savedAt, documentCount, promoted }: SavedFragment): ReactNode {
  const target = { classifier: useClassifier().name, name };
  return (
    <li className="with-actions">
      <div>
        <strong>{name}</strong> {note}
        <p className="muted small">
          {moment(savedAt)} · {common.documentCount(documentCount)}
        </p>
      </div>
      <Promotion name={name} isPromoted={promoted} />
      <Confirm
        title={t.revertTitle(name)}
        submit={t.revert}
        hint={t.revertHint}
        work={() => request(RevertDocument, target)}
      >
        {(ask) => <IconButton icon={RotateCcw} label={t.revertTitle(name)} onClick={ask} />}
      </Confirm>
      <Confirm
        title={common.deleteTitle(name)}
        submit={common.delete}
        hint={t.deleteHint}
        isDestructive
        work={() => request(DeleteVersionDocument, target)}
      >
        {(ask) => <IconButton icon={Trash2} label={common.deleteTitle(name)} disabled={promoted} onClick={ask} />}
      </Confirm>
    </li>
  );
}

function SaveDialog({ onClose }: { onClose(): void }): ReactNode {
  const { name: classifier } = useClassifier();
  const save = useAction(SaveVersionDocument, onClose);
  return (
    <FormDialog
      title={t.save}
      submit={common.save}
      action={save}
      onSubmit={({ name, note }) => save.mutate({ classifier, name, note: note || null })}
      onClose={onClose}
    >
      <Field label={common.name}>
        <input name="name" required autoComplete="off" />
      </Field>
      <Field label={t.note}>
        <input name="note" autoComplete="off" />
      </Field>
    </FormDialog>
  );
}

export function VersionsCard(): ReactNode {
  const { name: classifier, documentCount } = useClassifier();
  const answer = useAnswer(VersionsDocument, { classifier }, 'write', { refetchInterval: POLL_MS });
  const versions = answer.data?.classifier?.versions ?? [];
  const saving = useDialog();
  const save = (
    <Button icon={Pin} onClick={saving.open}>
      {t.save}
    </Button>
  );
  return (
    <Card title={t.versions} hint={t.versionsHint} actions={save}>
      <Loaded answer={answer}>
        {() => (
          <ul className="divided">
            <li className="with-actions">
              <div>
                <strong>{t.present}</strong>
                <p className="muted small">{common.documentCount(documentCount)}</p>
              </div>
              <Promotion name={null} isPromoted={!versions.some(({ promoted }) => promoted)} />
            </li>
            {versions.map((version) => (
              <VersionRow key={version.name} {...version} />
            ))}
          </ul>
        )}
      </Loaded>
      {versions.length > 0 && <CompareForm names={versions.map(({ name }) => name)} />}
      {saving.isOpen && <SaveDialog onClose={saving.close} />}
    </Card>
  );
}
