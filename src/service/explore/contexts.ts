import DataLoader from 'dataloader';
import { SearchQuery } from '../../engine/search/search-query.ts';
import { normaliseLocated } from '../../engine/text/normalise.ts';
import type { Token } from '../../engine/text/segmenter.ts';
import type { Selection } from '../../store/document-filter.ts';
import type { StoredDocument } from '../../store/document-rows.ts';
import type { Term } from '../../store/terms.ts';
import type { Search } from '../threads/segment-worker.ts';
import { sliceWhole } from './documents.ts';
import type { DocumentFilter } from './filter.ts';
import type { Reader } from './reader.ts';
import { holding } from './terms.ts';

export interface Context {
  document: StoredDocument;
  before: string;
  match: string;
  after: string;
}

interface Wanted {
  document: StoredDocument;
  term: string;
}

const CONTEXT_CHARACTERS = 30;

/** Reads each document once, however many of its terms are wanted. */
async function findOccurrences(
  { services, classifier }: Reader,
  wanted: readonly Wanted[],
): Promise<(Token | undefined)[]> {
  const searches = new Map<number, Search>();
  for (const { document, term } of wanted) {
    const search = searches.get(document.id) ?? { title: document.title, text: document.text, terms: [] };
    search.terms.push(term);
    searches.set(document.id, search);
  }
  const found = await services.segmenting.find(await services.registry.dictionary(classifier), [...searches.values()]);
  const byDocument = new Map([...searches.keys()].map((id, at) => [id, found[at]]));
  return wanted.map(({ document, term }) => byDocument.get(document.id)?.get(term));
}

type Place = Pick<Token, 'field' | 'start' | 'end'>;
type Finder = (document: StoredDocument) => Promise<Place | undefined> | Place | undefined;

export function termFinder(reader: Reader, { text: term }: Term): Finder {
  const occurrences = reader.memo(
    ['occurrences'],
    () => new DataLoader((wanted: readonly Wanted[]) => findOccurrences(reader, wanted)),
  );
  return (document) => occurrences.load({ document, term });
}

/** Finds the first word of a search. */
export function phraseFinder(search: string): Finder {
  const [word] = new SearchQuery(search).words;
  function findIn(field: Place['field'], written: string): Place | undefined {
    const { text, offsets } = normaliseLocated(written);
    const at = word.indexIn(text);
    return at < 0 ? undefined : { field, start: offsets[at], end: offsets[at + word.length - 1] + 1 };
  }
  return ({ title, text }) => findIn('TITLE', title ?? '') ?? findIn('TEXT', text);
}

export async function contextsIn(
  reader: Reader,
  selection: Selection,
  find: Finder,
  first: number,
): Promise<Context[]> {
  const ids = await reader.filters.arrivals({ selection, isNewestFirst: true, limit: first });
  const contexts = ids.map(async (id): Promise<Context[]> => {
    const document = await reader.documents.byId(id);
    const place = document && (await find(document));
    if (!document || !place) return [];
    const { start, end, field } = place;
    const text = field === 'TEXT' ? document.text : (document.title ?? '');
    const before = sliceWhole(text, start - CONTEXT_CHARACTERS, start);
    return [
      { document, before, match: text.slice(start, end), after: sliceWhole(text, end, end + CONTEXT_CHARACTERS) },
    ];
  });
  return (await Promise.all(contexts)).flat();
}

export async function termContexts(
  reader: Reader,
  term: Term,
  filter: DocumentFilter | null | undefined,
  first: number,
): Promise<Context[]> {
  return contextsIn(reader, holding(await reader.filters.counted(filter), term), termFinder(reader, term), first);
}
