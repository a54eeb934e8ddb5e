import type { CellVisitor, TermBag, TermCounts } from '../../statistics/term-counts.ts';

// With this many off-topic examples, their words are trusted half way.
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
  readonly #labelCount: number;
  /** Turns a number of off-topic examples into a share of them, less the doubt. */
  readonly #offTopicWeight: number;

  /** Off-topic examples are the documents that no category counts, which several labels a document would hide. */
  constructor(counts: TermCounts, isMultiLabel: boolean) {
    let labelCount = 0;
    for (let category = 0; category < counts.categoryLimit; category++)
      labelCount += counts.categoryDocuments(category);
    this.#counts = counts;
    this.#labelCount = labelCount;
    const offTopicCount = isMultiLabel ? 0 : counts.documentCount - labelCount;
    this.#offTopicWeight =
      offTopicCount > 0 ? lengthAllowance(counts, labelCount, offTopicCount) / (offTopicCount + DOUBT) : 0;
  }

  /**
   * The mean over the words of ln(share of the category's documents that hold it / share elsewhere). Elsewhere is the
   * other categories or the off-topic examples, whichever use it more, and only the latter can make it negative.
   */
  of({ ids, counts: repeats }: TermBag, category: number): number {
    const counts = this.#counts;
    const size = counts.categoryDocuments(category);
    const otherSize = Math.max(1, this.#labelCount - size);
    let own = 0;
    let labelled = 0;
    const tally: CellVisitor = (_, holder, documents) => {
      labelled += documents;
      if (holder === category) own = documents;
    };
    let sum = 0;
    let length = PADDING;
    for (let at = 0; at < ids.length; at++) {
      own = labelled = 0;
      counts.forEachCellOf(ids[at], tally);
      const inOthers = Math.min(own, (size * (labelled - own)) / otherSize);
      const offTopic = size * this.#offTopicWeight * (counts.documentFrequency(ids[at]) - labelled);
      const elsewhere = Math.max(inOthers, offTopic);
      const weight = repeats[at] === 1 ? 1 : 1 + Math.log(repeats[at]);
      if (own !== elsewhere) sum += weight * Math.log((own + 1) / (elsewhere + 1));
      length += weight;
    }
    return sum / length;
  }
}
