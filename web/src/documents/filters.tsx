import { ListFilter } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { DocumentFilter } from '../generated/operations.ts';
import { common, roleNames } from '../locale/common.ts';
import { wholeDate } from '../locale/dates.ts';
import { type Selections, select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { outcomeNames } from '../try/messages.ts';
import { Button } from '../ui/button.tsx';
import { namesOf } from '../ui/category.tsx';
import { Field, Select } from '../ui/fields.tsx';
import { useTypedSelection } from '../ui/typed-selection.ts';
import { t } from './messages.ts';
import { MetadataFields, MetadataValues } from './metadata-filter.tsx';

const TYPED = { source: 'text', site: 'text', publishedFrom: 'date', publishedBefore: 'date' } as const;
const RARE = ['predicted', 'outcome', ...Object.keys(TYPED)];
const CONDITIONS = ['search', 'category', 'role', 'story', ...RARE];
const METADATA = ['field', 'value'];

/** The selections have the names of the filter's fields, but for `metadata`, which is a `field` and a `value`. */
export function filterOf(selections: Selections): DocumentFilter {
  const dates = {
    publishedFrom: wholeDate(selections.publishedFrom),
    publishedBefore: wholeDate(selections.publishedBefore),
  };
  const given = Object.entries({ ...selections, ...dates });
  const { field, value } = selections;
  return {
    ...Object.fromEntries(given.filter(([name, value]) => CONDITIONS.includes(name) && value?.trim())),
    ...(field && value && { metadata: { [field]: value } }),
  };
}

export const isFiltered = (filter: DocumentFilter): boolean => Object.keys(filter).length > 0;

function TypedCondition({ name }: { name: keyof typeof TYPED }): ReactNode {
  return (
    <Field label={t[name]}>
      <input type={TYPED[name]} {...useTypedSelection(name)} />
    </Field>
  );
}

export function Filters({ list }: { list: string }): ReactNode {
  const selections = useSelections();
  const names = namesOf(useClassifier().categories);
  const [isUnfolded, setUnfolded] = useState(false);
  // The rarer filters unfold while one is in use, so that none is hidden.
  const hasRare = [...RARE, ...METADATA].some((name) => selections[name]);
  if (hasRare && !isUnfolded) setUnfolded(true);
  const chosen = (name: string): { value: string; onChange(value: string): void } => ({
    value: selections[name] ?? '',
    onChange: (value) => select({ [name]: value }),
  });
  const clear = (): void => select(Object.fromEntries([...CONDITIONS, ...METADATA].map((name) => [name, undefined])));
  return (
    <search className="stack">
      <div className="row filters">
        <input type="search" aria-label={t.search} placeholder={t.search} {...useTypedSelection('search')} />
        {list !== 'review' && (
          <Select aria-label={common.category} none={t.anyCategory} options={names} {...chosen('category')} />
        )}
        {list === 'all' && <Select aria-label={t.role} none={t.anyRole} options={roleNames} {...chosen('role')} />}
        {selections.story && <span className="chip lit">{t.oneStory}</span>}
        <Button
          icon={ListFilter}
          aria-expanded={isUnfolded}
          disabled={hasRare}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {t.moreFilters}
        </Button>
        {(hasRare || isFiltered(filterOf(selections))) && (
          <Button look="quiet" onClick={clear}>
            {t.clear}
          </Button>
        )}
      </div>
      {isUnfolded && (
        <div className="grid more-filters">
          <Field label={t.predicted}>
            <Select none={t.anyCategory} options={names} {...chosen('predicted')} />
          </Field>
          <Field label={t.outcome}>
            <Select none={t.anyOutcome} options={outcomeNames} {...chosen('outcome')} />
          </Field>
          {(Object.keys(TYPED) as (keyof typeof TYPED)[]).map((name) => (
            <TypedCondition key={name} name={name} />
          ))}
          <MetadataFields />
        </div>
      )}
      {selections.field && <MetadataValues field={selections.field} filter={filterOf(selections)} />}
    </search>
  );
}
