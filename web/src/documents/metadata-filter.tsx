import { type ReactNode, useId } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { type DocumentFilter, FieldValuesDocument, SomeMetadataDocument } from '../generated/operations.ts';
import { whole } from '../locale/format.ts';
import { select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { ErrorNote } from '../ui/error-note.tsx';
import { Field } from '../ui/fields.tsx';
import { useTypedSelection } from '../ui/typed-selection.ts';
import { t } from './messages.ts';

export const fieldsOf = (metadata: unknown): [string, unknown][] =>
  typeof metadata === 'object' && !Array.isArray(metadata) ? Object.entries(metadata ?? {}) : [];

/** Suggests the fields that the newest documents have. */
export function MetadataFields(): ReactNode {
  const list = useId();
  const newest = useAnswer(SomeMetadataDocument, { classifier: useClassifier().name }, 'settle').data?.classifier;
  const names = new Set(newest?.documents.nodes.flatMap(({ metadata }) => fieldsOf(metadata).map(([name]) => name)));
  return (
    <>
      <Field label={t.field}>
        <input list={list} autoComplete="off" {...useTypedSelection('field', 'value')} />
      </Field>
      <Field label={t.value}>
        <input disabled={!useSelections().field} {...useTypedSelection('value')} />
      </Field>
      <datalist id={list}>
        {[...names].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

/** The chosen field's commonest values among the documents that the rest of the filter chooses. */
export function MetadataValues({
  field,
  filter: { metadata: _, ...filter },
}: {
  field: string;
  filter: DocumentFilter;
}): ReactNode {
  const { value: chosen } = useSelections();
  const answer = useAnswer(FieldValuesDocument, { classifier: useClassifier().name, field, filter }, 'settle');
  return (
    <fieldset className="chips" aria-label={field}>
      <ErrorNote error={answer.error} />
      {answer.data?.classifier?.countsBy.map(({ value, documentCount }) => (
        <button
          key={value}
          type="button"
          className={value === chosen ? 'chip lit' : 'chip'}
          aria-pressed={value === chosen}
          onClick={() => select({ value: value === chosen ? undefined : value })}
        >
          <span className="clipped">{value}</span> <span className="muted">{whole(documentCount)}</span>
        </button>
      ))}
    </fieldset>
  );
}
