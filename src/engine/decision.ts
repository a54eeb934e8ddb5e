import type { Settings } from './settings.ts';

export type Outcome = 'ACCEPTED' | 'OFF_TOPIC' | 'LOW_CONFIDENCE' | 'NO_EVIDENCE' | 'FAILED_LEAF';

/** What a method makes of a text, before any threshold. */
export interface Verdict {
  categories: readonly number[];
  /** One for each of `categories`. */
  probabilities: readonly number[];
  /** From 0 to 1: how likely the text is to belong to any category. */
  relevance: number;
  /** The method's own reason to give no category. */
  refusal: 'NO_EVIDENCE' | 'FAILED_LEAF' | null;
  /** Each probability stands alone, so several categories may be accepted. */
  isMultiLabel: boolean;
}

export type Thresholds = Pick<Settings, 'minConfidence' | 'minRelevance'>;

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

/** Pairs of a category and its parent, children before their parents. */
export type Links = readonly (readonly [number, number])[];

const NONE: readonly number[] = [];
// Up to this many are quicker to pick out than to sort for.
const FEW_SCORES = 16;

export const NO_EVIDENCE: Verdict = {
  categories: NONE,
  probabilities: NONE,
  relevance: 0,
  refusal: 'NO_EVIDENCE',
  isMultiLabel: false,
};

/** The best `first`, best first; of equals, the earlier. */
export function rankScores({ categories, probabilities }: Verdict, first: number = categories.length): Score[] {
  if (first > FEW_SCORES) {
    const all = categories.map((category, at) => ({ category, probability: probabilities[at] }));
    return all.sort((left, right) => right.probability - left.probability).slice(0, first);
  }
  const ranked: Score[] = [];
  for (let at = 0; at < categories.length; at++) {
    const probability = probabilities[at];
    let place = ranked.length;
    while (place > 0 && ranked[place - 1].probability < probability) place--;
    if (place >= first) continue;
    ranked.splice(place, 0, { category: categories[at], probability });
    if (ranked.length > first) ranked.pop();
  }
  return ranked;
}

/**
 * The verdict of a model that is older than the categories. `successorOf` gives the category that one has become, or
 * nothing where it can no longer be the answer.
 */
export function carryOver(verdict: Verdict, successorOf: (category: number) => number | undefined): Verdict {
  if (verdict.categories.every((category) => successorOf(category) === category)) return verdict;
  const shares = new Map<number, number>();
  for (const [at, category] of verdict.categories.entries()) {
    const successor = successorOf(category);
    if (successor === undefined) continue;
    const [held, own] = [shares.get(successor) ?? 0, verdict.probabilities[at]];
    shares.set(successor, verdict.isMultiLabel ? Math.max(held, own) : held + own);
  }
  const refusal = verdict.refusal ?? (shares.size === 0 ? 'FAILED_LEAF' : null);
  return { ...verdict, refusal, categories: [...shares.keys()], probabilities: [...shares.values()] };
}

/** Applies the thresholds: first on relevance, and then λ. Every answer, served or evaluated, is decided here. */
export function decide(verdict: Verdict, { minConfidence, minRelevance }: Thresholds, links: Links = []): Decision {
  const { categories, probabilities, refusal } = verdict;
  let best = 0;
  let confidence = 0;
  for (let at = 0; at < probabilities.length; at++) {
    if (probabilities[at] <= confidence) continue;
    confidence = probabilities[at];
    best = at;
  }
  if (refusal) return { outcome: refusal, accepted: NONE, confidence };
  if (verdict.relevance < minRelevance || categories.length === 0)
    return { outcome: 'OFF_TOPIC', accepted: NONE, confidence };

  if (verdict.isMultiLabel) {
    let passing = 0;
    for (let at = 0; at < probabilities.length; at++) if (probabilities[at] >= minConfidence) passing++;
    const accepted = passing > 1 ? rankScores(verdict, passing).map(({ category }) => category) : [categories[best]];
    return { outcome: 'ACCEPTED', accepted, confidence };
  }
  if (confidence >= minConfidence) return { outcome: 'ACCEPTED', accepted: [categories[best]], confidence };
  return acceptParent(verdict, minConfidence, links) ?? { outcome: 'LOW_CONFIDENCE', accepted: NONE, confidence };
}

/** The narrowest category whose own probability and its descendants' together reach the threshold. */
function acceptParent({ categories, probabilities }: Verdict, minConfidence: number, links: Links): Decision | null {
  if (links.length === 0) return null;
  const totals = new Map(categories.map((category, at) => [category, probabilities[at]]));
  const tooWide = new Set<number>();
  for (const [child, parent] of links) {
    const total = totals.get(child) ?? 0;
    totals.set(parent, (totals.get(parent) ?? 0) + total);
    if (total >= minConfidence) tooWide.add(parent);
  }
  const [best] = [...totals]
    .filter(([category, total]) => total >= minConfidence && !tooWide.has(category))
    .sort((left, right) => right[1] - left[1]);
  return best ? { outcome: 'ACCEPTED', accepted: [best[0]], confidence: Math.min(1, best[1]) } : null;
}
