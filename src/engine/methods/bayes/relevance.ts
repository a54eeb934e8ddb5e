import type { Trial } from '../../evaluation/calibration.ts';
import { assumedCurve, fitRelevance, type RelevanceCurve, relevanceOf } from '../linear/relevance.ts';
import { BIAS } from '../linear/weights.ts';

export interface TypicalityTrial extends Trial {
  typicality: number;
}

// LINEAR's relevance curve is reused. It corrects for length, which a mean does not need, so all texts get this one.
const LENGTH = 400;
const SOFTNESS = 0.05;

/** The curve needs a score above `BIAS`. A softplus gives one, and keeps the order. */
const toScore = (typicality: number): number => BIAS + SOFTNESS * Math.log1p(Math.exp(typicality / SOFTNESS));

/** Until a fit has measured the floor, only off-topic examples can put a text under it. */
const UNMEASURED: RelevanceCurve = { ...assumedCurve(0, LENGTH), floor: SOFTNESS / 2 };

export const fitTypicalityCurve = (trials: readonly TypicalityTrial[]): RelevanceCurve | null =>
  fitRelevance(
    trials.map(({ typicality, columns }) => ({
      scores: Float64Array.of(toScore(typicality)),
      columns,
      length: LENGTH,
    })),
  );

export const relevanceFrom = (typicality: number, curve: RelevanceCurve | null): number =>
  relevanceOf(curve ?? UNMEASURED, toScore(typicality), LENGTH);
