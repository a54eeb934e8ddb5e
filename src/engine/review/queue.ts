import type { Background } from '../statistics/profile.ts';
import { withRoom } from '../typed-arrays.ts';

/** An unlabelled document. */
export interface Candidate {
  /** As `doubtOf` gives it; 0 without a prediction. */
  doubt: number;
  terms: Int32Array;
}

export const MOST_CANDIDATES = 10_000;
const MOST_CHARACTERS = 2_500_000;
const LEAST_CANDIDATES = 200;
// A model of few labels errs even where it is sure. So with n labels, each doubt is raised by this / (this + n).
const FEW_LABELS = 10;
// What remains of a term's worth once a document that holds it is chosen.
const REPEAT_WORTH = 0.3;
// A term that no other candidate holds teaches little.
const LONE_WORTH = 0.1;
const LENGTH_POWER = 0.6;

/** How many documents the queue is chosen from, given the lengths of the most doubtful ones. */
export function countCandidates(lengths: readonly number[]): number {
  let characters = 0;
  let count = 0;
  while (
    count < Math.min(lengths.length, MOST_CANDIDATES) &&
    (count < LEAST_CANDIDATES || characters < MOST_CHARACTERS)
  )
    characters += lengths[count++];
  return count;
}

/**
 * The places of the candidates, first those whose labels would teach most. Each is in doubt, and holds terms that are
 * common among the other candidates but rare among the labelled documents and those chosen before it.
 */
export function* chooseForReview(candidates: readonly Candidate[], labelled: Background): Generator<number> {
  const worths = termWorths(candidates, labelled);
  const leastDoubt = FEW_LABELS / (FEW_LABELS + labelled.documentCount);
  // Doubt weighs more in longer texts: a headline is misjudged because its words are unknown, an article because it
  // lies between categories.
  const meanTerms = candidates.reduce((sum, { terms }) => sum + terms.length, 0) / candidates.length;
  const doubtPower = Math.min(8, 2 + meanTerms / 40);
  const factors = candidates.map(
    ({ doubt, terms }) => (doubt + leastDoubt) ** doubtPower / (terms.length + 1) ** LENGTH_POWER,
  );
  const gainOf = (at: number): number => {
    const { terms } = candidates[at];
    let sum = LONE_WORTH;
    for (let place = 0; place < terms.length; place++) sum += worths[terms[place]];
    return factors[at] * sum;
  };

  // Gains only fall, so one that is out of date is an upper bound, and only the highest need be computed again.
  const gains = candidates.map((_, at) => gainOf(at));
  const rising = (left: number, right: number): number => gains[left] - gains[right] || right - left;
  const waiting = [...candidates.keys()].sort(rising);
  for (let best = waiting.pop(); best !== undefined; best = waiting.pop()) {
    const at = best;
    gains[at] = gainOf(at);
    const place = placeAmong(waiting, (other) => rising(other, at) < 0);
    if (place < waiting.length) {
      waiting.splice(place, 0, at);
    } else {
      for (const term of candidates[at].terms) worths[term] *= REPEAT_WORTH;
      yield at;
    }
  }
}

/** By term: how many other candidates hold it, over one more than the labelled documents that do. */
function termWorths(candidates: readonly Candidate[], labelled: Background): Float64Array {
  let worths = new Float64Array(0);
  for (const { terms } of candidates) {
    for (let place = 0; place < terms.length; place++) {
      worths = withRoom(worths, terms[place] + 1);
      worths[terms[place]]++;
    }
  }
  for (let term = 0; term < worths.length; term++)
    if (worths[term] > 0) worths[term] = (worths[term] - 1 + LONE_WORTH) / (1 + labelled.documentFrequency(term));
  return worths;
}

/** How many of the sorted items come before the wanted one. */
function placeAmong(items: readonly number[], isBefore: (item: number) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}
