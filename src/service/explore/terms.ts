import { checkLimit } from '../../config.ts';
import { normalise } from '../../engine/text/normalise.ts';
import { storable } from '../../ingest/document-rules.ts';
import type { Selection } from '../../store/document-filter.ts';
import type { TrendPoint, TrendQuery } from '../../store/documents.ts';
import { countTerms, pageTerms, type Term } from '../../store/terms.ts';
import type { DocumentFilter } from './filter.ts';
import { decodeCursor, type Page, type PageRequest, toPage } from './pages.ts';
import type { Reader } from './reader.ts';

/** The selected documents that hold the term. */
export const holding = (selection: Selection, { id }: Term): Selection => ({ ...selection, termId: id });

export async function segment(reader: Reader, text: string): Promise<string[]> {
  checkLimit(reader.services.config, 'maxDocumentCharacters', text.length, 'Characters in a text', ['text']);
  return Array.from(await reader.documents.tokens({ text }), ({ term }) => term);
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
  return reader.filters.trend({ interval, selection: holding(await reader.filters.counted(filter), term) });
}
