import { phraseAround } from '../../engine/new-words/phrases.ts';
import type { Token } from '../../engine/text/segmenter.ts';
import type { Selection } from '../../store/document-filter.ts';
import type { DocumentFilter } from '../explore/filter.ts';
import type { Keyword } from '../explore/keywords.ts';
import type { Reader } from '../explore/reader.ts';
import { holding } from '../explore/terms.ts';

export interface DescribingKeyword extends Keyword {
  /** The documents that it describes. Without it, all. */
  among?: Selection;
}

const SAMPLED_DOCUMENTS = 10;
const CHARACTERS_A_DOCUMENT = 3000;

export const describing = (keywords: readonly Keyword[], among: Selection): DescribingKeyword[] =>
  keywords.map((keyword) => ({ ...keyword, among }));

export async function describingCategory(
  reader: Reader,
  keywords: readonly Keyword[],
  { id }: { id: number },
  filter: DocumentFilter | null | undefined,
): Promise<DescribingKeyword[]> {
  return describing(keywords, {
    ...(await reader.filters.counted(filter)),
    countedIn: reader.classifier.categories.family(id),
  });
}

async function tokensOf(reader: Reader, id: number): Promise<Token[]> {
  const document = await reader.documents.byId(id);
  if (!document) return [];
  return [
    ...(await reader.documents.tokens({ title: document.title, text: document.text.slice(0, CHARACTERS_A_DOCUMENT) })),
  ];
}

export async function phraseOf(reader: Reader, { term, among }: DescribingKeyword): Promise<string> {
  const selection = holding(among ?? { classifierId: reader.classifier.id }, term);
  const ids = await reader.filters.arrivals({ selection, isNewestFirst: true, limit: SAMPLED_DOCUMENTS });
  const documents = await Promise.all(ids.map((id) => reader.memo(['phraseTokens', id], () => tokensOf(reader, id))));
  return phraseAround(term.text, documents);
}
