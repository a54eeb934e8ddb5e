import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAction } from '../api/hooks.ts';
import { type CategoryInput, DefineCategoriesDocument, DeleteCategoryDocument } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { type Category, EditCategoryDialog } from '../overview/category-dialogs.tsx';
import { t as overview } from '../overview/messages.ts';
import { useClassifier } from '../shell/classifier.ts';
import { IconButton } from '../ui/button.tsx';
import { Card } from '../ui/card.tsx';
import { CategoryName, useMeant } from '../ui/category.tsx';
import { ErrorNote } from '../ui/error-note.tsx';
import { Field } from '../ui/fields.tsx';
import { Form, listOf } from '../ui/form.tsx';
import { t } from './messages.ts';

const EXAMPLE = '地震：震级，震源，余震\n火灾：起火，消防';

export function NameCard(): ReactNode {
  const { name: classifier, categories } = useClassifier();
  const meant = useMeant();
  const [typed, setTyped] = useState('');
  const [editing, setEditing] = useState<Category>();
  const define = useAction(DefineCategoriesDocument, () => setTyped(''));
  const remove = useAction(DeleteCategoryDocument);

  /** A line that names a category again adds to its words. */
  function toCategory(line: string): CategoryInput {
    const [first, ...rest] = line.split(/[:：]/);
    const { name } = meant(first);
    const known = categories.find((category) => category.name === name)?.seedWords ?? [];
    return { name, seedWords: [...new Set([...known, ...listOf(rest.join(' '))])] };
  }

  return (
    <Card title={t.nameStep}>
      {categories.length > 0 && (
        <ul className="divided named">
          {categories.map((category) => (
            <li key={category.name}>
              <CategoryName name={category.name} />
              <span className="muted small clipped">{category.seedWords.join('、') || category.description}</span>
              <span className="muted small figure">{common.documentCount(category.documentCount)}</span>
              <IconButton icon={Pencil} label={overview.edit(category.name)} onClick={() => setEditing(category)} />
              <IconButton
                icon={Trash2}
                label={common.deleteTitle(category.name)}
                disabled={category.documentCount > 0 || remove.isPending}
                onClick={({ detail: clicks }) => clicks < 2 && remove.mutate({ classifier, name: category.name })}
              />
            </li>
          ))}
        </ul>
      )}
      <ErrorNote error={remove.error} />
      <Form
        action={define}
        submit={t.addCategories}
        isIncomplete={!typed.trim()}
        onSubmit={() => define.mutate({ classifier, categories: listOf(typed, /\n/).map(toCategory) })}
      >
        <Field label={t.newCategories} hint={t.newCategoriesHint}>
          <textarea
            rows={3}
            lang="zh"
            placeholder={EXAMPLE}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
      </Form>
      {editing && <EditCategoryDialog category={editing} onClose={() => setEditing(undefined)} />}
    </Card>
  );
}
