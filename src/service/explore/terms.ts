import { checkLimit } from '../../config.ts';
import { normalise } from '../../engine/text/normalise.ts';
import { storable } from '../../ingest/document-rules.ts';
import type { Selection } from '../../store/document-filter.ts';
import type { StoredDocument } from '../../store/document-rows.ts';
import type { TrendPoint, TrendQuery } from '../../store/documents.ts';
import { countTerms, pageTerms, type Term } from '../../store/terms.ts';
import { sliceWhole } from './documents.ts';
import type { DocumentFilter } from './filter.ts';
import { decodeCursor, type Page, type PageRequest, toPage } from './pages.ts';
import type { Reader } from './reader.ts';

export interface Context {
  document: StoredDocument;
  before: string;
  match: string;
  after: string;
}

const CONTEXT_CHARACTERS = 30;

/** The selected documents that hold the term. A search that matches nothing still does. */
export const holding = (selection: Selection, { id }: Term): Selection =>
  selection.termIds?.length === 0 ? selection : { ...selection, termIds: [...(selection.termIds ?? []), id] };

export async function segment(reader: Reader, text: string): Promise<string[]> {
  checkLimit(reader.services.config, 'maxDocumentCharacters', text.length, 'Characters in a text', ['text']);
  return (await reader.tokens({ text })).map(({ term }) => term);
}

export async function listTerms(
  { services, classifier }: Reader,
  typed: string,
  request: PageRequest,
): Promise<Page<Term>> {
  const { session } = services.database;
  const prefix = normalise(typed);
  const after = decodeCursor<[string]>(
    'terms',
    request.after,
    ([text]) => typeof text === 'string' && text === storable(text),
  );
  const terms = await pageTerms(session, classifier.id, prefix, after?.[0] ?? '', request.first + 1);
  const total = (): number | Promise<number> =>
    prefix ? countTerms(session, classifier.id, prefix) : classifier.termCount;
  return toPage('terms', terms, request, ({ text }) => [text], total);
}

export async function termTrend(
  reader: Reader,
  term: Term,
  interval: TrendQuery['interval'],
  filter?: DocumentFilter | null,
): Promise<TrendPoint[]> {
  return reader.trend({ interval, selection: holding(await reader.counted(filter), term) });
}

export async function termContexts(
  reader: Reader,
  term: Term,
  filter: DocumentFilter | null | undefined,
  first: number,
): Promise<Context[]> {
  const ids = await reader.arrivals({
    selection: holding(await reader.counted(filter), term),
    isNewestFirst: true,
    limit: first,
  });
  const contexts = ids.map(async (id): Promise<Context[]> => {
    const document = await reader.document(id);
    const tokens = document ? (await reader.tokens(document)).filter((token) => token.term === term.text) : [];
    const token = tokens.find(({ field }) => field === 'TEXT') ?? tokens[0];
    if (!document || !token) return [];
    const { start, end, field } = token;
    const text = field === 'TEXT' ? document.text : (document.title ?? '');
    const before = sliceWhole(text, start - CONTEXT_CHARACTERS, start);
    return [
      { document, before, match: text.slice(start, end), after: sliceWhole(text, end, end + CONTEXT_CHARACTERS) },
    ];
  });
  return (await Promise.all(contexts)).flat();
}
