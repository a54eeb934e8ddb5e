import { type ReactNode, useState } from 'react';
import { useAction } from '../api/hooks.ts';
import { DeleteClassifierDocument } from '../generated/operations.ts';
import { go } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Field } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form.tsx';
import { t } from './messages.ts';

export function DeleteDialog({ onClose }: { onClose(): void }): ReactNode {
  const { name: classifier } = useClassifier();
  const [typed, setTyped] = useState('');
  const remove = useAction(DeleteClassifierDocument, () => go({ classifier: '' }, 'replace'));
  return (
    <FormDialog
      title={t.delete}
      submit={t.delete}
      action={remove}
      isDestructive
      isIncomplete={typed !== classifier}
      onSubmit={() => remove.mutate({ classifier })}
      onClose={onClose}
    >
      <p>{t.deleteWarning}</p>
      <Field label={t.typeName(classifier)}>
        <input value={typed} onChange={({ target }) => setTyped(target.value)} autoComplete="off" />
      </Field>
    </FormDialog>
  );
}
