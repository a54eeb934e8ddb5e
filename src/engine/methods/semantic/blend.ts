import { fitCorrection, fitSigmoid, fitTemperature, type Trial } from '../../evaluation/calibration.ts';
import type { LinearCalibration } from '../linear/snapshot.ts';
import { addRow } from './shares.ts';

/**
 * The weights of two scores that are added to the characters': the one learned from vectors, and the likeness to each
 * name.
 */
export interface Blend {
  meaning: number;
  names: number;
}

/** What the parts of a model said of a text that they had not learned, and its true columns. */
export interface PartScores {
  characters: Float64Array;
  meaning: Float64Array;
  names: Float64Array;
  columns: readonly number[];
}

export type Calibration = Pick<LinearCalibration, 'temperature' | 'correction' | 'sigmoid'>;

export const CHARACTERS_ALONE: Blend = { meaning: 0, names: 0 };

const FACTORS = [0, 0.5, 2];
// Another blend must save this many mistakes times √trials, since a smaller gain may be chance.
const REQUIRED_GAIN = 0.1;
// A right answer that leads by only this much counts as about a quarter of a mistake.
const NARROW_LEAD = 0.04;

export const blended = ({ characters, meaning, names }: PartScores, blend: Blend): Float64Array =>
  addRow(addRow(characters.slice(), meaning, blend.meaning), names, blend.names);

const trialsOf = (parts: readonly PartScores[], blend: Blend): Trial[] =>
  parts.map((part) => ({ scores: blended(part, blend), columns: part.columns }));

export function calibrate(parts: readonly PartScores[], blend: Blend, prior: Calibration): Calibration {
  const trials = trialsOf(parts, blend);
  const { temperature } = fitTemperature(trials, prior.temperature);
  const { slope, intercept } = fitSigmoid(trials, prior.sigmoid);
  return { temperature, correction: fitCorrection(trials, temperature), sigmoid: { slope, intercept } };
}

/** Counts the texts in which a wrong category beats a right one. Near ties count in part, which steadies a small count. */
export function countMistakes(parts: readonly PartScores[], blend: Blend): number {
  let mistakes = 0;
  for (const { scores, columns } of trialsOf(parts, blend)) {
    if (columns.length === 0) continue;
    const own = Math.min(...columns.map((column) => scores[column]));
    for (const column of columns) scores[column] = Number.NEGATIVE_INFINITY;
    mistakes += 1 / (1 + Math.exp((own - Math.max(...scores)) / NARROW_LEAD));
  }
  return mistakes;
}

/** Leaves `usual` only for a blend that the trials clearly prefer. Zero is a choice for both parts. */
export function chooseBlend(parts: readonly PartScores[], usual: Blend): { blend: Blend; mistakes: number } {
  const margin = REQUIRED_GAIN * Math.sqrt(parts.length);
  let best = { blend: usual, mistakes: countMistakes(parts, usual) };
  for (const part of ['names', 'meaning'] as const) {
    const before = best;
    for (const factor of FACTORS) {
      const blend = { ...before.blend, [part]: factor * usual[part] };
      const mistakes = countMistakes(parts, blend);
      if (mistakes < Math.min(best.mistakes, before.mistakes - margin)) best = { blend, mistakes };
    }
  }
  return best;
}
