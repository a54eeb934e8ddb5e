export type Method = 'LINEAR' | 'WEIGHTED_BAYES' | 'BAYES' | 'TREE';
export const METHODS: readonly Method[] = ['LINEAR', 'WEIGHTED_BAYES', 'BAYES', 'TREE'];

export type Outcome = 'ACCEPTED' | 'OFF_TOPIC' | 'LOW_CONFIDENCE' | 'NO_EVIDENCE' | 'FAILED_LEAF';

/** What a method makes of a text, before any threshold. */
export interface Verdict {
  categories: readonly number[];
  /** One for each of `categories`. */
  probabilities: readonly number[];
  /** The method's own reason to give no category. */
  refusal: 'OFF_TOPIC' | 'NO_EVIDENCE' | 'FAILED_LEAF' | null;
  /** Each probability stands alone, so several categories may be accepted. */
  isMultiLabel: boolean;
}

export interface Decision {
  outcome: Outcome;
  /** Best first. */
  accepted: readonly number[];
  confidence: number;
}

export interface Score {
  category: number;
  probability: number;
}

export type ParentOf = (category: number) => number | null;

const NONE: readonly number[] = [];

export const NO_EVIDENCE: Verdict = {
  categories: NONE,
  probabilities: NONE,
  refusal: 'NO_EVIDENCE',
  isMultiLabel: false,
};

/** Best first; of equals, the earlier. */
export function rankScores({ categories, probabilities }: Verdict): Score[] {
  return categories
    .map((category, at) => ({ category, probability: probabilities[at] }))
    .sort((left, right) => right.probability - left.probability);
}

/** Applies the reject threshold λ. */
export function decide(verdict: Verdict, minConfidence: number, parentOf: ParentOf): Decision {
  const { categories, probabilities, refusal } = verdict;
  let best = 0;
  for (let at = 1; at < probabilities.length; at++) if (probabilities[at] > probabilities[best]) best = at;
  const confidence = probabilities.length > 0 ? probabilities[best] : 0;
  if (refusal) return { outcome: refusal, accepted: NONE, confidence };

  if (verdict.isMultiLabel) {
    const passed = rankScores(verdict).filter((score, place) => place === 0 || score.probability >= minConfidence);
    return { outcome: 'ACCEPTED', accepted: passed.map((score) => score.category), confidence };
  }
  if (confidence >= minConfidence) return { outcome: 'ACCEPTED', accepted: [categories[best]], confidence };
  return acceptParent(verdict, minConfidence, parentOf) ?? { outcome: 'LOW_CONFIDENCE', accepted: NONE, confidence };
}

/** The narrowest category whose own probability and its descendants' together reach the threshold. */
function acceptParent(
  { categories, probabilities }: Verdict,
  minConfidence: number,
  parentOf: ParentOf,
): Decision | null {
  if (categories.every((category) => parentOf(category) === null)) return null;
  const totals = new Map<number, number>();
  for (const [at, own] of categories.entries()) {
    for (let category: number | null = own; category !== null; category = parentOf(category)) {
      totals.set(category, (totals.get(category) ?? 0) + probabilities[at]);
    }
  }
  const passed = [...totals].filter(([, total]) => total >= minConfidence);
  const parents = new Set(passed.map(([category]) => parentOf(category)));
  const [best] = passed.filter(([category]) => !parents.has(category)).sort((left, right) => right[1] - left[1]);
  return best ? { outcome: 'ACCEPTED', accepted: [best[0]], confidence: Math.min(1, best[1]) } : null;
}
