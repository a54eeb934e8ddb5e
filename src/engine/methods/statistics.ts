import type { Corpus } from '../corpus.ts';
import { TermCounts } from '../statistics/term-counts.ts';
import { compareText } from '../text/normalise.ts';
import type { Fitter, TermStatistics } from './method.ts';
import { pack, unpack } from './packing.ts';

let latest: { documents: WeakRef<Corpus['documents']>; counts: TermCounts } | undefined;

/** The counts over a corpus, by category number. Methods that are fitted to it in turn share them. */
export function countsOf({ documents }: Corpus): TermCounts {
  if (latest?.documents.deref() !== documents)
    latest = { documents: new WeakRef(documents), counts: TermCounts.of(documents) };
  return latest.counts;
}

export function withVocabulary(counts: TermCounts, termText: readonly string[]): TermStatistics {
  let termIds: Map<string, number> | undefined;
  return {
    counts,
    termText,
    get termIds(): Map<string, number> {
      termIds ??= new Map(termText.flatMap((text, id) => [[text, id]]));
      return termIds;
    },
  };
}

/** Term statistics as plain data. The terms are those of training documents, in the order of their text. */
export interface FrozenStatistics {
  documentCount: number;
  categories: { id: number; documents: number }[];
  /** A line each. */
  terms: string;
  /** By term: n_j, how many categories hold it, and for each of those the category, n_ij and the occurrences. */
  cells: Int32Array;
}

export const frozenStatistics: Fitter<FrozenStatistics> = {
  format: 1,
  reads: ['terms'],

  fit(corpus) {
    const { termText, categoryIds } = corpus;
    const counts = countsOf(corpus);
    const terms = [...termText.keys()]
      .filter((term) => counts.documentFrequency(term) > 0)
      .sort((left, right) => compareText(termText[left], termText[right]));
    const cells: number[] = [];
    for (const term of terms) {
      const holders = cells.push(counts.documentFrequency(term), 0) - 1;
      counts.forEachCellOf(term, (_, category, documents, occurrences) => {
        cells[holders]++;
        cells.push(categoryIds[category], documents, occurrences);
      });
    }
    return {
      documentCount: counts.documentCount,
      categories: categoryIds.map((id, number) => ({ id, documents: counts.categoryDocuments(number) })),
      terms: terms.map((term) => termText[term]).join('\n'),
      cells: Int32Array.from(cells),
    };
  },

  encode: pack,
  decode: unpack,
};

export function thawStatistics({ documentCount, categories, terms, cells }: FrozenStatistics): TermStatistics {
  const counts = new TermCounts();
  counts.documentCount = documentCount;
  for (const { id, documents } of categories) counts.addToCategory(id, documents);
  for (let term = 0, at = 0; at < cells.length; term++) {
    counts.addToTerm(term, cells[at++]);
    for (let holders = cells[at++]; holders > 0; holders--)
      counts.addToCell(term, cells[at++], cells[at++], cells[at++]);
  }
  return withVocabulary(counts, terms.split('\n'));
}
