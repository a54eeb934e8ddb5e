import { largest } from '../../evaluation/calibration.ts';
import { FeatureMatrix } from '../linear/feature-matrix.ts';
import { CharacterVotes } from './character-votes.ts';
import type { Example } from './example.ts';
import type { Labels } from './meanings.ts';
import { Ridge } from './ridge.ts';
import { addRow, evenOut, mix, sharesOf, sumByColumn, type Table, toShares } from './shares.ts';
import { project, type Vector } from './vectors.ts';

const ROUNDS = 8;
const SHARPNESS = 6;
const LABEL_WEIGHT = 2;
const PENALTY = 10;
// Guessing needs only a rough idea of how the vectors vary.
const RIDGE_SAMPLE = 2500;
const SAY = { characters: 1.5, vectors: 0.7, start: 0.25 };
// How far the categories' totals are evened out. With none, a large category swallows the rest; with all, it is split
// up.
const EVENING = { characters: 0.7, vectors: 0.3 };
const KEPT_SHARE = 0.9;

/** Guesses labels for a pool of unlabelled texts by label propagation. The pool comes last in `examples`. */
export class Guesser {
  readonly #columns: number;
  readonly #vectors: Vector[];
  readonly #votes: CharacterVotes;
  readonly #ridge: Ridge;

  constructor(examples: readonly Example[], columns: number, matrix = new FeatureMatrix(examples, columns)) {
    this.#columns = columns;
    this.#vectors = examples.map(({ vector }) => vector);
    this.#votes = new CharacterVotes(matrix, examples.length);
    this.#ridge = new Ridge(this.#vectors, PENALTY, RIDGE_SAMPLE);
  }

  /**
   * A label for each text of the pool, except the least sure tenth of each category. `start` has the pool's scores from
   * a model of the `known` labels.
   */
  guess(known: Labels, start: Table): Labels {
    const byColumn = Array.from({ length: this.#columns }, (): { at: number; lead: number }[] => []);
    for (const [at, scores] of this.#spread(known, start).entries()) {
      const best = largest(scores);
      const column = scores.indexOf(best);
      byColumn[column].push({ at, lead: best - largest(scores.with(column, Number.NEGATIVE_INFINITY)) });
    }
    const guesses = start.map((): number[] | undefined => undefined);
    for (const [column, members] of byColumn.entries()) {
      const surest = members.sort((a, b) => b.lead - a.lead).slice(0, Math.ceil(KEPT_SHARE * members.length));
      for (const { at } of surest) guesses[at] = [column];
    }
    return guesses;
  }

  /**
   * In each round, a text is scored from the other texts' current shares, once by characters and once by vectors: each
   * finds links that the other misses. Mixing in `start` keeps the scores from drifting.
   */
  #spread(labels: Labels, start: Table): Table {
    const known = labels.map((own) => sharesOf(own ?? [], this.#columns, LABEL_WEIGHT));
    const pool = this.#vectors.slice(known.length);
    const leverage = this.#ridge.meanLeverage(pool);
    let scores = start;
    for (let round = 0; round < ROUNDS; round++) {
      const shares = [...known, ...mix([scores, SHARPNESS]).map(toShares)];
      const byCharacters = this.#votes.count(evenOut(shares, EVENING.characters), known.length);
      const targets = evenOut(shares, EVENING.vectors);
      const weights = sumByColumn(this.#vectors, targets).map((sum) => this.#ridge.solve(sum));
      const byVectors = pool.map((vector, at) =>
        addRow(project(vector, weights), targets[known.length + at], -leverage),
      );
      scores = mix([byCharacters, SAY.characters], [byVectors, SAY.vectors], [start, SAY.start]);
    }
    return scores;
  }
}
