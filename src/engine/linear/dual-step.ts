import type { Weights } from './weights.ts';

/** 1/(2C) of the squared hinge, for a document's own categories and for the others. */
export interface Slack {
  own: number;
  other: number;
}

// Leaving slight violations alone keeps most α at zero, which makes many categories cheap.
const TOLERANCE = 0.05;

let scores = new Float64Array(0);

/**
 * One step of dual coordinate descent (Hsieh et al., 2008) on the loaded row, for every category at once.
 * `alphas` holds α·y from `offset`; the step keeps w = Σ α·y·x/‖x‖, where `factor` is 1/‖x‖.
 */
export function dualStep(
  weights: Weights,
  factor: number,
  ownColumns: readonly number[],
  alphas: Float32Array,
  offset: number,
  slack: Slack,
): void {
  const { columns } = weights;
  if (scores.length < columns) scores = new Float64Array(columns);
  weights.score(factor, scores);
  const soleColumn = ownColumns.length === 1 ? ownColumns[0] : -1;
  for (let column = 0; column < columns; column++) {
    const isOwn = soleColumn < 0 ? ownColumns.includes(column) : column === soleColumn;
    const sign = isOwn ? 1 : -1;
    const softness = isOwn ? slack.own : slack.other;
    const alpha = sign * alphas[offset + column];
    const gradient = sign * scores[column] - 1 + softness * alpha;
    if (gradient > -TOLERANCE && (alpha === 0 || gradient < TOLERANCE)) continue;
    const next = Math.fround(Math.max(0, alpha - gradient / (1 + softness)));
    alphas[offset + column] = sign * next;
    weights.add(column, sign * (next - alpha) * factor);
  }
}
