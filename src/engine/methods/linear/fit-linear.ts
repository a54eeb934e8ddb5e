import type { Content } from '../../text/normalise.ts';
import { addBayesWeights } from './bayes-weights.ts';
import { calibrate } from './calibrate.ts';
import { FeatureMatrix } from './feature-matrix.ts';
import type { Problem } from './feature-sums.ts';
import { emptySnapshot, type LinearSnapshot } from './snapshot.ts';
import { fitSvm, type Svm } from './svm.ts';
import { lengthOf } from './vocabulary.ts';

const USUAL_QUANTILE = 0.95;

export interface LinearDocument extends Content {
  id: number;
  categories: readonly number[];
}

/** Gives the categories columns in rising order. */
export function poseProblem(documents: readonly LinearDocument[]): Problem & { categories: number[] } {
  const categories = [...new Set(documents.flatMap((document) => document.categories))].sort((a, b) => a - b);
  const columnOf = new Map(categories.map((category, column) => [category, column]));
  return {
    categories,
    columns: categories.length,
    matrix: new FeatureMatrix(documents, categories.length),
    labels: documents.map((document) => document.categories.map((category) => columnOf.get(category) as number)),
  };
}

/** Equal documents in equal order give an equal snapshot. */
export function fitLinear(documents: readonly LinearDocument[], multiLabel: boolean): LinearSnapshot {
  if (documents.length === 0) return emptySnapshot();
  const problem = poseProblem(documents);
  const calibration = calibrate(problem, multiLabel);
  const rows = [...documents.keys()];
  const svm = fitSvm(problem, rows);
  if (calibration.bayesShare > 0) addBayesWeights(problem, rows, svm, calibration.bayesShare);
  for (let id = 0; id < svm.support.length; id++) svm.weights.tighten(id);

  const lengths = Int32Array.from(rows, (index) => lengthOf(problem.matrix.row(index))).sort();
  const categoryDocuments = new Int32Array(problem.columns);
  for (const columns of problem.labels) for (const column of columns) categoryDocuments[column]++;
  return {
    calibration,
    unknownScale: svm.weights.unknownScale,
    usualLength: lengths[Math.floor(USUAL_QUANTILE * lengths.length)],
    categories: Int32Array.from(problem.categories),
    categoryDocuments,
    keys: problem.matrix.keys,
    support: svm.support,
    weights: svm.weights.cells,
    documentIds: Int32Array.from(documents, (document) => document.id),
    ...sparseLessons(svm),
  };
}

function sparseLessons({
  steps: dense,
  factors,
  weights,
}: Svm): Pick<LinearSnapshot, `lesson${'Starts' | 'Columns' | 'Steps'}`> {
  const lessonStarts = new Int32Array(factors.length + 1);
  const columns: number[] = [];
  const steps: number[] = [];
  for (let index = 0; index < factors.length; index++) {
    for (let column = 0; column < weights.columns; column++) {
      const step = dense[index * weights.columns + column];
      if (step === 0) continue;
      columns.push(column);
      steps.push(step);
    }
    lessonStarts[index + 1] = columns.length;
  }
  return { lessonStarts, lessonColumns: new Int32Array(columns), lessonSteps: new Float32Array(steps) };
}
