import type { ReactNode } from 'react';
import { useAction } from '../api/hooks.ts';
import { MergeCategoriesDocument, UpdateCategoryDocument } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { useClassifier } from '../shell/classifier.ts';
import { CategoryInput } from '../ui/category.tsx';
import { Field } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form.tsx';
import { t } from './messages.ts';

interface Props {
  name: string;
  onClose(): void;
}

export function EditCategoryDialog({ name, parent, onClose }: Props & { parent?: string }): ReactNode {
  const { name: classifier } = useClassifier();
  const update = useAction(UpdateCategoryDocument, onClose);
  return (
    <FormDialog
      title={t.edit(name)}
      submit={common.save}
      action={update}
      onSubmit={(values) => update.mutate({ classifier, name, newName: values.name, parent: values.parent || null })}
      onClose={onClose}
    >
      <Field label={common.name}>
        <input name="name" defaultValue={name} required autoComplete="off" />
      </Field>
      <Field label={t.parent} hint={t.parentHint}>
        <CategoryInput name="parent" defaultValue={parent} />
      </Field>
    </FormDialog>
  );
}

export function MergeCategoryDialog({ name, onClose }: Props): ReactNode {
  const { name: classifier } = useClassifier();
  const merge = useAction(MergeCategoriesDocument, onClose);
  return (
    <FormDialog
      title={t.mergeTitle(name)}
      submit={t.merge}
      action={merge}
      isDestructive
      onSubmit={({ into }) => merge.mutate({ classifier, from: [name], into })}
      onClose={onClose}
    >
      <p>{t.mergeWarning}</p>
      <Field label={t.into}>
        <CategoryInput name="into" required />
      </Field>
    </FormDialog>
  );
}
