import type { Thresholds, Verdict } from '../decision.ts';

/** A probability moved so that `threshold` becomes a half, by dividing their odds. */
function against(probability: number, threshold: number): number {
  const over = probability * (1 - threshold);
  return over / (over + threshold * (1 - probability)) || Number(probability >= threshold);
}

/** 1 at the threshold, falling to 0 on either side. */
const nearness = (probability: number, threshold: number): number =>
  1 - Math.abs(2 * against(probability, threshold) - 1);

/** How open the choice of category is: the runner-up is close, or a probability is near `minConfidence`. */
function categoryDoubt({ probabilities, isMultiLabel }: Verdict, minConfidence: number): number {
  let [best, second, nearest] = [0, 0, 0];
  for (const probability of probabilities) {
    second = Math.max(second, Math.min(best, probability));
    best = Math.max(best, probability);
    if (isMultiLabel) nearest = Math.max(nearest, nearness(probability, minConfidence));
  }
  if (isMultiLabel) return Math.max(nearest, 1 - best);
  // A `minConfidence` of 0.5 or less is ignored: the gap to the runner-up then says more of what a label would teach.
  return Math.max(1 - (best - second), minConfidence > 0.5 ? nearness(best, minConfidence) : 0);
}

/** From 0 to 1: how likely a label is to change the answer. Text that is plainly off topic has little doubt. */
export function doubtOf(verdict: Verdict, { minConfidence, minRelevance }: Thresholds): number {
  if (verdict.refusal === 'FAILED_LEAF') return 1;
  const onTopic = Math.min(1, 2 * against(verdict.relevance, minRelevance));
  return Math.max(nearness(verdict.relevance, minRelevance), onTopic * categoryDoubt(verdict, minConfidence));
}
