import type { Outcome } from '../decision.ts';
import { type Answer, isSameSet, type Rubric } from './answers.ts';
import { isServedRight } from './meter.ts';

export type Effect = 'FIXED' | 'BROKEN' | 'STILL_WRONG';

interface GivenAnswer {
  outcome: Outcome;
  categories: string[];
  confidence: number;
}

export interface Difference {
  documentId: number;
  effect: Effect;
  expected: string[];
  from: GivenAnswer;
  to: GivenAnswer;
}

export interface Differences {
  fixed: number;
  broken: number;
  stillWrong: number;
  differences: Difference[];
}

const LISTED_AN_EFFECT = 1000;

function effectOf(from: Answer, to: Answer): Effect {
  if (isServedRight(from)) return 'BROKEN';
  return isServedRight(to) ? 'FIXED' : 'STILL_WRONG';
}

/** The documents that two models give different categories: the broken first, and of those the most confident. */
export function findDifferences(from: readonly Answer[], to: readonly Answer[], { names }: Rubric): Differences {
  const named = (categories: readonly number[]): string[] => categories.map((number) => names[number]);
  const given = ({ outcome, accepted, confidence }: Answer): GivenAnswer => ({
    outcome,
    categories: named(accepted),
    confidence,
  });
  const found: Record<Effect, Difference[]> = { BROKEN: [], FIXED: [], STILL_WRONG: [] };
  for (const [at, before] of from.entries()) {
    if (isSameSet(before.accepted, to[at].accepted)) continue;
    const effect = effectOf(before, to[at]);
    const { documentId, expected } = before;
    found[effect].push({ documentId, effect, expected: named(expected), from: given(before), to: given(to[at]) });
  }
  return {
    fixed: found.FIXED.length,
    broken: found.BROKEN.length,
    stillWrong: found.STILL_WRONG.length,
    differences: Object.values(found).flatMap((list) =>
      list.sort((left, right) => right.to.confidence - left.to.confidence).slice(0, LISTED_AN_EFFECT),
    ),
  };
}
