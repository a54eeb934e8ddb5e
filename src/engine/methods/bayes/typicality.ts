import type { TermBag, TermCounts } from '../../statistics/term-counts.ts';
import { TermTable } from './term-table.ts';

// Added to the number of off-topic examples, so that a word's share of a few of them counts for less.
const DOUBT = 10;
// As if every text had this many more words that say nothing, so that one lucky word does not carry a short one.
const PADDING = 5;

/** Long texts hold more of every word, so off-topic examples count for less where they are longer than the rest. */
function lengthAllowance(counts: TermCounts, labelCount: number, offTopicCount: number): number {
  let labelledTerms = 0;
  let allTerms = 0;
  counts.forEachCell((_term, _category, documents) => {
    labelledTerms += documents;
  });
  for (let term = 0; term < counts.termLimit; term++) allTerms += counts.documentFrequency(term);
  return Math.min(1, labelledTerms / labelCount / (Math.max(1, allTerms - labelledTerms) / offTopicCount));
}

/**
 * How typical a text's words are of a category. Bayes' rule only shares a text out among the categories, and so cannot
 * say that it fits none. Build a new one whenever the counts change.
 */
export class Typicality {
  readonly #counts: TermCounts;
  /** A term's weight is its share of the off-topic examples, and its lift what it says for a category. */
  readonly #table: TermTable;

  /**
   * Off-topic examples are counted as all documents less the categories' totals. With `multiLabel` that fails, so none
   * is.
   */
  constructor(counts: TermCounts, isMultiLabel: boolean) {
    let labelCount = 0;
    for (let category = 0; category < counts.categoryLimit; category++)
      labelCount += counts.categoryDocuments(category);
    const offTopicCount = isMultiLabel ? 0 : counts.documentCount - labelCount;
    const shareOfOne =
      offTopicCount > 0 ? lengthAllowance(counts, labelCount, offTopicCount) / (offTopicCount + DOUBT) : 0;
    // Shared by the two callbacks: the table calls `weight` for a term just before its `lift`s.
    let labelled = 0;
    this.#counts = counts;
    this.#table = new TermTable(counts, {
      weight(term) {
        labelled = 0;
        counts.forEachCellOf(term, (_term, _category, documents) => {
          labelled += documents;
        });
        return shareOfOne * (counts.documentFrequency(term) - labelled);
      },
      lift(category, documents, _occurrences, offTopicShare) {
        const size = counts.categoryDocuments(category);
        const inOthers = Math.min(documents, (size * (labelled - documents)) / Math.max(1, labelCount - size));
        return Math.log((documents + 1) / (Math.max(inOthers, size * offTopicShare) + 1));
      },
    });
  }

  /**
   * The mean over the words of ln(share of the category's documents that hold it / share elsewhere). Elsewhere is the
   * other categories or the off-topic examples, whichever use it more, and only the latter can make it negative.
   */
  of({ ids, counts: repeats }: TermBag, category: number): number {
    const { termLimit } = this.#counts;
    const size = this.#counts.categoryDocuments(category);
    const table = this.#table;
    let sum = 0;
    let length = PADDING;
    for (let at = 0; at < ids.length; at++) {
      const term = ids[at];
      const weight = repeats[at] === 1 ? 1 : 1 + Math.log(repeats[at]);
      length += weight;
      if (term < termLimit) sum += weight * (table.lift(term, category) ?? -Math.log1p(size * table.weight(term)));
    }
    return sum / length;
  }
}
