import { calibrationFolds, type Fold } from '../../evaluation/folds.ts';
import { foldGroups } from '../../reprints/fold-groups.ts';
import { applyBalance } from '../linear/balance.ts';
import { blend, scoreFolds } from '../linear/calibrate.ts';
import { FeatureMatrix } from '../linear/feature-matrix.ts';
import type { LinearCalibration } from '../linear/snapshot.ts';
import type { PartScores } from './blend.ts';
import type { Example } from './example.ts';
import { Guesser } from './guess.ts';
import { fitMeanings, type Labels, MEANING_PENALTY } from './meanings.ts';
import { Ridge } from './ridge.ts';
import type { Table } from './shares.ts';
import { project } from './vectors.ts';

/**
 * Cross-validation for SEMANTIC. All folds share one feature matrix.
 * Layout: rows are the labelled examples, then the names, then the pool.
 */
export class Trials {
  readonly #examples: readonly Example[];
  readonly #names: readonly Example[];
  readonly #poolRows: number[];
  readonly #matrix: FeatureMatrix;
  readonly #folds: (Fold & { labels: Labels; start?: PartScores[] })[];

  constructor(names: readonly Example[], labelled: readonly Example[], pool: readonly Example[]) {
    this.#examples = [...labelled, ...names, ...pool];
    this.#names = names;
    this.#poolRows = pool.map((_, at) => labelled.length + names.length + at);
    const all = labelled.map(({ columns }) => columns);
    this.#folds = calibrationFolds(all, foldGroups(labelled)).map((fold) => {
      const labels: (readonly number[] | undefined)[] = [...all, ...names.map(({ columns }) => columns)];
      const learned = new Set(fold.training);
      for (const row of all.keys()) if (!learned.has(row)) labels[row] = undefined;
      return { ...fold, labels };
    });
    this.#matrix = new FeatureMatrix(this.#folds.length > 0 ? this.#examples : [], names.length);
  }

  /**
   * Scores each fold's held-back documents by a model of the other labels, with `calibration`'s Bayes share and
   * balance.
   */
  ofLabels(calibration: LinearCalibration): PartScores[] {
    return this.#folds.flatMap((fold) => {
      const parts = this.#score(fold.labels, [...fold.validation, ...this.#poolRows], calibration);
      fold.start = parts.splice(fold.validation.length);
      return parts;
    });
  }

  /**
   * The same with guesses; call it after `ofLabels`. Each fold guesses afresh, or its held-back labels would leak in.
   */
  ofGuesses(calibration: LinearCalibration, toScores: (parts: PartScores[]) => Table): PartScores[] {
    if (this.#folds.length === 0) return [];
    const guesser = new Guesser(this.#examples, this.#names.length, this.#matrix);
    const ridge = new Ridge(
      this.#examples.map(({ vector }) => vector),
      MEANING_PENALTY,
    );
    return this.#folds.flatMap(({ labels, validation, start = [] }) =>
      this.#score([...labels, ...guesser.guess(labels, toScores(start))], validation, calibration, ridge),
    );
  }

  #score(
    labels: Labels,
    validation: number[],
    { bayesShare, balance }: LinearCalibration,
    ridge?: Ridge,
  ): PartScores[] {
    const examples = this.#examples;
    const columns = this.#names.length;
    const training = [...labels.keys()].filter((row) => labels[row] && examples[row].isSpelled !== false);
    const problem = { matrix: this.#matrix, columns, labels: examples.map((_, row) => labels[row] ?? []) };
    const meanings = fitMeanings(examples, labels, columns, ridge);
    const names = this.#names.map(({ vector }) => vector);
    return scoreFolds(problem, [{ training, validation }]).map((part) => {
      const { vector, columns: own } = examples[part.index];
      const scores = blend(part, bayesShare);
      const characters = balance ? applyBalance(scores, balance) : scores;
      return { characters, meaning: project(vector, meanings), names: project(vector, names), columns: own };
    });
  }
}
