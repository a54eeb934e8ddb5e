import { Signal } from '../ui/signal.ts';

export const VIEWS = [
  'overview',
  'start',
  'try',
  'stories',
  'keywords',
  'tree',
  'documents',
  'evaluation',
  'history',
] as const;
export type View = (typeof VIEWS)[number];
export type Selections = Record<string, string | undefined>;

/** Written as `#/CLASSIFIER/VIEW?SELECTIONS`. */
export interface Address {
  classifier: string;
  view: View;
  selections: Selections;
}

// A longer selection, such as a whole article, is kept in the history entry and left out of the address.
const MAX_WRITTEN = 2000;

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function read(): Address {
  const [, classifier = '', view, query] = /^#\/([^/?]*)\/?([^?]*)(.*)/.exec(location.hash) ?? [];
  return {
    classifier: decode(classifier),
    view: VIEWS.find((known) => known === view) ?? 'overview',
    selections: history.state ?? Object.fromEntries(new URLSearchParams(query)),
  };
}

export const address = new Signal(read());
addEventListener('popstate', () => address.set(read()));

/** What is left out stays as it is, except the selections, which start empty. */
export function hrefOf(target: Partial<Address>): string {
  const { classifier, view, selections } = { ...address.value, selections: {}, ...target };
  const written = Object.entries(selections).filter(([, value]) => value && value.length <= MAX_WRITTEN);
  const query = new URLSearchParams(written as string[][]).toString();
  return `#/${encodeURIComponent(classifier)}/${view}${query && `?${query}`}`;
}

export function go(target: Partial<Address>, how: 'push' | 'replace' = 'push'): void {
  const chosen = Object.entries(target.selections ?? {}).filter(([, value]) => value);
  history[`${how}State`](Object.fromEntries(chosen), '', hrefOf(target));
  address.set(read());
}

/** Changes some selections of the current view. */
export const select = (changes: Selections, how?: 'push' | 'replace'): void =>
  go({ selections: { ...address.value.selections, ...changes } }, how);

export const useSelections = (): Selections => address.use().selections;

/** The selection if it is one of `choices`, or else the first of them. */
export const oneOf = <Choice extends string>(choices: readonly Choice[], selection: string | undefined): Choice =>
  choices.find((choice) => choice === selection) ?? choices[0];
