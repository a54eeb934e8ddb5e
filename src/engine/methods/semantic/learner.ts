import { type CategoryText, isDescribed } from '../../category-text.ts';
import { fitLinear } from '../linear/fit-linear.ts';
import { LinearModel } from '../linear/linear-model.ts';
import type { LinearSnapshot } from '../linear/snapshot.ts';
import type { PartScores } from './blend.ts';
import type { Example } from './example.ts';
import { Ridge } from './ridge.ts';
import { evenOut, sharesOf } from './shares.ts';
import { addTo, mean, project, type Vector } from './vectors.ts';

const EVENING = 0.5;
// With this many documents a category, the characters of its name have nothing to add.
const ENOUGH_DOCUMENTS = 25;

/** The categories whose names and descriptions the characters learn. */
export const spelledOut = <Category extends CategoryText & { documentCount: number }>(
  categories: readonly Category[],
): Category[] => categories.filter((category) => isDescribed(category) || category.documentCount < ENOUGH_DOCUMENTS);

/** The parts of a model, fitted to the same documents and names. */
export class Learner {
  readonly characters: LinearSnapshot;
  /** By column. They sum to zero, so that a vector moves the scores apart and not up. */
  readonly meanings: Vector[];
  readonly #names: readonly Vector[];
  readonly #model: LinearModel;

  constructor(names: readonly Example[], documents: readonly Example[], multiLabel: boolean) {
    const examples = [...names, ...documents];
    const learned = new Set(documents.flatMap(({ columns }) => columns));
    const spelled = names.filter(({ isSpelled }, column) => isSpelled || !learned.has(column));
    const descriptions = spelled.map(({ id, text, categories }) => ({ id, text, categories }));
    this.characters = { ...fitLinear([...documents, ...spelled], multiLabel), descriptions };
    this.#model = new LinearModel(this.characters);
    const targets = examples.map(({ columns }) => sharesOf(columns, names.length));
    const weights = new Ridge(examples.map(({ vector }) => vector)).fit(evenOut(targets, EVENING));
    const middle = mean(weights);
    this.meanings = weights.map((each) => addTo(each, middle, -1));
    this.#names = names.map(({ vector }) => vector);
  }

  relevance(example: Example): number {
    return this.#model.classify(example, false).relevance;
  }

  score(examples: readonly Example[]): PartScores[] {
    return examples.map((example) => ({
      characters: this.#model.scores(example).scores,
      meaning: project(example.vector, this.meanings),
      names: project(example.vector, this.#names),
      columns: example.columns,
    }));
  }
}
