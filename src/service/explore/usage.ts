import type { CategoryCount } from '../../engine/methods/tree/tree-data.ts';
import { normalise } from '../../engine/text/normalise.ts';
import type { Selection } from '../../store/document-filter.ts';
import type { Term } from '../../store/terms.ts';
import { groupUsage } from '../../store/usage.ts';
import { type Context, contextsIn, phraseFinder, termFinder } from './contexts.ts';
import { requireCategory } from './filter.ts';
import type { Reader } from './reader.ts';
import { holding } from './terms.ts';

export interface Usage {
  text: string;
  term: Term | undefined;
  selection: Selection;
  documentCount: number;
  unlabelledCount: number;
  occurrences: number;
  categories: CategoryCount[];
}

const sum = <T>(items: readonly T[], size: (item: T) => number): number =>
  items.reduce((total, item) => total + size(item), 0);

async function count(reader: Reader, text: string, term?: Term): Promise<Usage | undefined> {
  const found = term ? [] : ((await reader.filters.search({ search: text }, 'text'))?.found ?? []);
  const all = { classifierId: reader.classifier.id };
  const selection = term ? holding(all, term) : { ...all, ids: found.map(({ id }) => id) };
  const groups = await groupUsage(reader.services.database.session, selection);
  if (groups.length === 0) return undefined;
  const sizes = new Map<number, number>();
  for (const { categories, documents } of groups) {
    const present = categories.flatMap((id) => reader.classifier.categories.get(id)?.id ?? []);
    for (const id of present) sizes.set(id, (sizes.get(id) ?? 0) + documents);
  }
  return {
    text,
    term,
    selection,
    documentCount: sum(groups, ({ documents }) => documents),
    unlabelledCount: sum(groups, ({ isUnlabelled, documents }) => (isUnlabelled ? documents : 0)),
    occurrences: term ? sum(groups, ({ occurrences }) => occurrences) : sum(found, ({ counts }) => Math.min(...counts)),
    categories: [...sizes]
      .sort(([left, leftSize], [right, rightSize]) => rightSize - leftSize || left - right)
      .map(([category, documentCount]) => ({ category, documentCount })),
  };
}

export async function findUsage(reader: Reader, text: string): Promise<Usage | undefined> {
  const term = await reader.terms.byText(normalise(text));
  // A term's row outlives its last document until the next settle.
  return (term && (await count(reader, text, term))) ?? count(reader, text);
}

export function usageContexts(
  reader: Reader,
  { text, term, selection }: Usage,
  category: string | null | undefined,
  first: number,
): Promise<Context[]> {
  const { classifier } = reader;
  const countedIn = category
    ? classifier.categories.family(requireCategory(classifier, category, ['category']).id)
    : undefined;
  return contextsIn(reader, { ...selection, countedIn }, term ? termFinder(reader, term) : phraseFinder(text), first);
}
