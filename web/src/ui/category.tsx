import { type ComponentProps, type ReactNode, useCallback, useId, useMemo } from 'react';
import { common } from '../locale/common.ts';
import { useClassifier } from '../shell/classifier.ts';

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

export function Labels({ names }: { names: readonly string[] }): ReactNode {
  return names.length === 0 ? <CategoryName /> : names.map((name) => <CategoryName key={name} name={name} />);
}

/** Suggests the existing categories, and takes a new name too. */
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
