import { ListFilter } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { DocumentFilter } from '../generated/operations.ts';
import { common, roleNames } from '../locale/common.ts';
import { type Selections, select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button } from '../ui/button.tsx';
import { namesOf } from '../ui/category.tsx';
import { Field, Select } from '../ui/fields.tsx';
import { useTypedSelection } from '../ui/typed-selection.ts';
import { t } from './messages.ts';

const TYPED = { source: 'text', site: 'text', publishedFrom: 'date', publishedBefore: 'date' } as const;
const RARE = ['predicted', ...Object.keys(TYPED)];
const CONDITIONS = ['search', 'category', 'role', ...RARE];

/** The selections have the names of the filter's fields. */
export const filterOf = (selections: Selections): DocumentFilter =>
  Object.fromEntries(Object.entries(selections).filter(([name, value]) => CONDITIONS.includes(name) && value?.trim()));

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
  const [showsMore, setShowsMore] = useState(RARE.some((name) => selections[name]));
  const chosen = (name: string): { value: string; onChange(value: string): void } => ({
    value: selections[name] ?? '',
    onChange: (value) => select({ [name]: value }),
  });
  const clear = (): void => select(Object.fromEntries(CONDITIONS.map((name) => [name, undefined])));
  return (
    <search className="stack">
      <div className="row filters">
        <input type="search" aria-label={t.search} placeholder={t.search} {...useTypedSelection('search')} />
        {list !== 'review' && (
          <Select aria-label={common.category} none={t.anyCategory} options={names} {...chosen('category')} />
        )}
        {list === 'all' && <Select aria-label={t.role} none={t.anyRole} options={roleNames} {...chosen('role')} />}
        <Button icon={ListFilter} aria-expanded={showsMore} onClick={() => setShowsMore(!showsMore)}>
          {t.moreFilters}
        </Button>
        {isFiltered(filterOf(selections)) && (
          <Button look="quiet" onClick={clear}>
            {t.clear}
          </Button>
        )}
      </div>
      {showsMore && (
        <div className="grid more-filters">
          <Field label={t.predicted}>
            <Select none={t.anyCategory} options={names} {...chosen('predicted')} />
          </Field>
          {(Object.keys(TYPED) as (keyof typeof TYPED)[]).map((name) => (
            <TypedCondition key={name} name={name} />
          ))}
        </div>
      )}
    </search>
  );
}
