import type { Corpus } from '../../corpus.ts';
import { stratifiedFolds } from '../../evaluation/folds.ts';
import { foldGroups } from '../../reprints/fold-groups.ts';
import type { Suspect } from '../method.ts';
import { applyBalance, leniencyFor } from './balance.ts';
import { blend, calibrate, scoreFolds } from './calibrate.ts';
import type { LinearDocument } from './examples.ts';
import { type Problem, poseProblem } from './feature-sums.ts';
import { floorAt } from './relevance.ts';
import type { LinearCalibration } from './snapshot.ts';
import { type Svm, scoreRow } from './svm.ts';
import { lengthOf } from './vocabulary.ts';

/** A row's scores from a model that had not learned it. */
interface Unlearned {
  index: number;
  scores: Float64Array;
}

const FOLDS = 5;
// A document that changed the weights by less than this was classified rightly without it, and is no suspect.
const LARGE_STEP = 0.5;

/** The rows whose own category loses to another or to the off-topic floor, the furthest behind first. */
function rank(
  problem: Problem & { categories: number[] },
  documents: readonly LinearDocument[],
  { balance, relevance }: LinearCalibration,
  rows: readonly Unlearned[],
): Suspect[] {
  const ranked = rows
    .map(({ index, scores: plain }) => {
      const own = problem.labels[index];
      const scores = balance ? applyBalance(plain.slice(), balance) : plain;
      const length = lengthOf(problem.matrix.row(index));
      const floor = relevance ? floorAt(relevance, length, balance ? leniencyFor(scores, balance) : 1) : -Infinity;
      const overFloor = Math.max(...plain) - floor;
      let rival = -1;
      for (let column = 0; column < scores.length; column++)
        if (!own.includes(column) && (rival < 0 || scores[column] > scores[rival])) rival = column;
      const lead = Math.min(...own.map((column) => scores[column])) - (scores[rival] ?? -Infinity);
      return {
        id: documents[index].id,
        suggestion: overFloor < 0 || rival < 0 ? null : problem.categories[rival],
        margin: own.length === 0 ? -overFloor : Math.min(lead, overFloor),
      };
    })
    .filter(({ margin }) => margin < 0);
  return ranked.sort((left, right) => left.margin - right.margin).map(({ id, suggestion }) => ({ id, suggestion }));
}

/** The training documents that models fitted without them answer otherwise, by cross-validation. */
export function rankSuspects({ documents, categoryIds, settings }: Corpus): Suspect[] {
  const problem = poseProblem(documents);
  if (problem.columns < 2) return [];
  const parts = scoreFolds(problem, stratifiedFolds(problem.labels, FOLDS, FOLDS, foldGroups(documents)));
  const calibration = calibrate(problem, settings.multiLabel, parts);
  const rows = parts.map((part) => ({ index: part.index, scores: blend(part, calibration.bayesShare) }));
  return withSuggestedIds(rank(problem, documents, calibration, rows), categoryIds);
}

export const withSuggestedIds = (suspects: readonly Suspect[], categoryIds: readonly number[]): Suspect[] =>
  suspects.map(({ id, suggestion }) => ({ id, suggestion: suggestion === null ? null : categoryIds[suggestion] }));

/**
 * The same from one fitted SVM, by taking each document's own steps out of its scores. That costs almost nothing, and on
 * articles finds as many as a cross-validation; on headlines, fewer. A text that was learned in passages is left out.
 */
export function estimateSuspects(
  problem: Problem & { categories: number[] },
  examples: readonly LinearDocument[],
  calibration: LinearCalibration,
  { weights, steps, factors }: Svm,
): Suspect[] {
  const { columns } = problem;
  const rows: Unlearned[] = [];
  for (const [index, { id }] of examples.entries()) {
    if (examples[index - 1]?.id === id || examples[index + 1]?.id === id) continue;
    const own = steps.subarray(index * columns, (index + 1) * columns).map((step) => step / factors[index]);
    if (!own.some((step) => Math.abs(step) >= LARGE_STEP)) continue;
    rows.push({ index, scores: scoreRow(problem, weights, index).map((score, column) => score - own[column]) });
  }
  return rank(problem, examples, calibration, rows);
}
