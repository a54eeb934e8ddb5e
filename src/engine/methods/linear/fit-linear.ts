import { calibrationFolds } from '../../evaluation/folds.ts';
import { charactersOf } from '../../text/normalise.ts';
import { addBayesWeights } from './bayes-weights.ts';
import { calibrate, scoreFolds } from './calibrate.ts';
import { examplesOf, type LinearDocument } from './examples.ts';
import { columnSizes, poseProblem } from './feature-sums.ts';
import { emptySnapshot, type LinearSnapshot } from './snapshot.ts';
import { estimateSuspects } from './suspects.ts';
import { fitSvm, type Svm } from './svm.ts';
import { lengthOf } from './vocabulary.ts';

export type { LinearDocument };

// From this much text, a cross-validation would keep the caller waiting, so the fit finds the suspects itself.
const MUCH_TEXT = 4_000_000;

/** Equal documents in equal order give an equal snapshot. */
export function fitLinear(documents: readonly LinearDocument[], multiLabel: boolean): LinearSnapshot {
  if (documents.length === 0) return emptySnapshot();
  const { examples, groups } = examplesOf(documents);
  const problem = poseProblem(examples);
  const calibration = calibrate(problem, multiLabel, scoreFolds(problem, calibrationFolds(problem.labels, groups)));
  const rows = [...examples.keys()];
  const svm = fitSvm(problem, rows);
  const isLarge = examples.reduce((sum, example) => sum + charactersOf(example), 0) >= MUCH_TEXT;
  const suspects = isLarge ? estimateSuspects(problem, examples, calibration, svm) : undefined;
  if (calibration.bayesShare > 0) addBayesWeights(problem, rows, svm, calibration.bayesShare);
  for (let id = 0; id < svm.support.length; id++) svm.weights.tighten(id);

  return {
    calibration,
    suspects,
    unknownScale: svm.weights.unknownScale,
    meanLength: rows.reduce((sum, index) => sum + lengthOf(problem.matrix.row(index)), 0) / rows.length,
    categories: Int32Array.from(problem.categories),
    categoryDocuments: columnSizes(problem),
    keys: problem.matrix.keys,
    support: svm.support,
    weights: svm.weights.cells,
    documentIds: new Int32Array(examples.map(({ id }) => id)),
    ...sparseSteps(svm),
  };
}

function sparseSteps({
  steps: dense,
  factors,
  weights,
}: Svm): Pick<LinearSnapshot, 'stepStarts' | 'stepColumns' | 'steps'> {
  const stepStarts = new Int32Array(factors.length + 1);
  const columns: number[] = [];
  const steps: number[] = [];
  for (let index = 0; index < factors.length; index++) {
    for (let column = 0; column < weights.columns; column++) {
      const step = dense[index * weights.columns + column];
      if (step === 0) continue;
      columns.push(column);
      steps.push(step);
    }
    stepStarts[index + 1] = columns.length;
  }
  return { stepStarts, stepColumns: new Int32Array(columns), steps: new Float32Array(steps) };
}
