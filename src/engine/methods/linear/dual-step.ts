import type { FeatureRow } from './vocabulary.ts';
import type { Weights } from './weights.ts';

/** 1/(2C) of the squared hinge, for a document's own categories and for the others. */
export interface Slack {
  own: number;
  other: number;
}

// Leaving slight violations alone keeps most α at zero, which makes many categories cheap.
const TOLERANCE = 0.1;
// Far above any that fitting gives. It keeps one step within what a weight can hold.
const MAX_ALPHA = 16;

/**
 * One step of dual coordinate descent (Hsieh et al., 2008) on a row, for every category at once. Returns 1/‖x‖.
 * `steps` holds the row's α·y/‖x‖ from `offset`, and the weights stay the sum of each row's steps times its x.
 */
export function dualStep(
  weights: Weights,
  row: FeatureRow,
  ownColumns: readonly number[],
  steps: Float32Array,
  offset: number,
  slack: Slack,
): number {
  const { columns, scores } = weights;
  const factor = weights.score(row);
  if (factor === 0) return 0;
  const length = 1 / factor;
  const soleColumn = ownColumns.length === 1 ? ownColumns[0] : -1;
  for (let column = 0; column < columns; column++) {
    const isOwn = soleColumn < 0 ? ownColumns.includes(column) : column === soleColumn;
    const sign = isOwn ? 1 : -1;
    const softness = isOwn ? slack.own : slack.other;
    const step = steps[offset + column];
    const alpha = sign * step * length;
    const gradient = sign * scores[column] - 1 + softness * alpha;
    if (gradient > -TOLERANCE && (alpha === 0 || gradient < TOLERANCE)) continue;
    steps[offset + column] = sign * Math.min(MAX_ALPHA, Math.max(0, alpha - gradient / (1 + softness))) * factor;
    weights.shift(row, column, step, steps[offset + column]);
  }
  return factor;
}
