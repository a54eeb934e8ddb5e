import type { StoredDocument } from '../../store/document-rows.ts';
import type { Term } from '../../store/terms.ts';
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

const CONTEXT_CHARACTERS = 30;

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
