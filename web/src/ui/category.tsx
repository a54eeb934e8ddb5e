import { type ComponentProps, type ReactNode, useCallback, useId, useMemo, useState } from 'react';
import { common } from '../locale/common.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Field } from './fields.tsx';

const COLOURS = 12;
export const NO_COLOUR = 'var(--faint)';

export const colourAt = (index: number): string => `var(--series-${index % COLOURS})`;

export const namesOf = (named: readonly { name: string }[]): string[] => named.map(({ name }) => name);

/** A category has the same colour in every view. */
export function useColours(): (category: string | null | undefined) => string {
  const { categories } = useClassifier();
  const colours = useMemo(() => new Map(categories.map(({ name }, at) => [name, colourAt(at)])), [categories]);
  return useCallback((category) => colours.get(category ?? '') ?? NO_COLOUR, [colours]);
}

export function Swatch({ colour, children }: { colour: string; children: ReactNode }): ReactNode {
  return (
    <span className="swatch">
      <i style={{ background: colour }} />
      <bdi>{children}</bdi>
    </span>
  );
}

export function CategoryName({ name, none = common.offTopic }: { name?: string | null; none?: string }): ReactNode {
  return <Swatch colour={useColours()(name)}>{name ?? none}</Swatch>;
}

export function Labels({ names, none }: { names: readonly string[]; none?: string }): ReactNode {
  return names.length === 0 ? (
    <CategoryName none={none} />
  ) : (
    names.map((name) => <CategoryName key={name} name={name} />)
  );
}

const fold = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\s/g, '');

/** The category that a typed name means, whatever its case, width and spaces. Otherwise the name of a new one. */
export function useMeant(): (typed: string) => { name: string; isNew: boolean } {
  const names = namesOf(useClassifier().categories);
  return (typed) => {
    const name = typed.trim();
    const known = names.includes(name) ? name : names.find((other) => fold(other) === fold(name));
    return { name: known ?? name, isNew: name !== '' && known === undefined };
  };
}

/** Suggests the existing categories. */
export function CategoryInput(props: ComponentProps<'input'>): ReactNode {
  const { categories } = useClassifier();
  const list = useId();
  return (
    <>
      <input list={list} autoComplete="off" {...props} />
      <datalist id={list}>
        {categories.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

/** A form's field that gives the category meant, and says so when that would be a new one. */
export function CategoryField(props: { name: string; label: string; hint: string; defaultValue?: string }): ReactNode {
  const [typed, setTyped] = useState(props.defaultValue ?? '');
  const { name, isNew } = useMeant()(typed);
  return (
    <>
      <Field label={props.label} hint={isNew ? common.newCategory(name) : props.hint}>
        <CategoryInput value={typed} onChange={({ target }) => setTyped(target.value)} />
      </Field>
      <input type="hidden" name={props.name} value={name} />
    </>
  );
}
