import type { ReactNode } from 'react';
import { useAction } from '../api/hooks.ts';
import { MergeCategoriesDocument, type SummaryFragment, UpdateCategoryDocument } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { useClassifier } from '../shell/classifier.ts';
import { CategoryField, namesOf } from '../ui/category.tsx';
import { Field, Select } from '../ui/fields.tsx';
import { FormDialog, listOf } from '../ui/form.tsx';
import { t } from './messages.ts';

export type Category = SummaryFragment['categories'][number];

export function EditCategoryDialog({ category, onClose }: { category: Category; onClose(): void }): ReactNode {
  const { name: classifier } = useClassifier();
  const { name } = category;
  const update = useAction(UpdateCategoryDocument, onClose);
  const before = {
    parent: category.parent?.name ?? '',
    description: category.description ?? '',
    seedWords: category.seedWords.join(', '),
  };

  // Only what was edited is sent, so that someone else's change to another field stands.
  function save({ newName, ...values }: Record<string, string>): void {
    const edited = <Value,>(field: keyof typeof before, value: Value): Value | undefined =>
      values[field] === before[field] ? undefined : value;
    update.mutate({
      classifier,
      name,
      newName,
      parent: edited('parent', values.parent || null),
      description: edited('description', values.description || null),
      seedWords: edited('seedWords', listOf(values.seedWords, /[,，、]/)),
    });
  }

  return (
    <FormDialog title={t.edit(name)} submit={common.save} action={update} onSubmit={save} onClose={onClose}>
      <Field label={common.name}>
        <input name="newName" defaultValue={name} required autoComplete="off" />
      </Field>
      <CategoryField name="parent" label={t.parent} hint={t.parentHint} defaultValue={before.parent} />
      <Field label={t.description} hint={t.descriptionHint}>
        <textarea name="description" rows={2} defaultValue={before.description} />
      </Field>
      <Field label={t.seedWords} hint={t.seedWordsHint}>
        <input name="seedWords" defaultValue={before.seedWords} autoComplete="off" />
      </Field>
    </FormDialog>
  );
}

export function MergeCategoryDialog({ name, onClose }: { name: string; onClose(): void }): ReactNode {
  const { name: classifier, categories } = useClassifier();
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
        <Select name="into" required none={t.choose} options={namesOf(categories).filter((other) => other !== name)} />
      </Field>
    </FormDialog>
  );
}
