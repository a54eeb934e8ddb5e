import { type CategoryText, isDescribed } from '../../category-text.ts';
import { fitLinear } from '../linear/fit-linear.ts';
import { LinearModel } from '../linear/linear-model.ts';
import type { LinearSnapshot } from '../linear/snapshot.ts';
import type { PartScores } from './blend.ts';
import type { Example } from './example.ts';
import { fitMeanings } from './meanings.ts';
import { project, type Vector } from './vectors.ts';

// With this many documents, the characters of a category's name have nothing to add.
const ENOUGH_DOCUMENTS = 25;

/** The categories whose names and descriptions the characters learn. */
export const spelledOut = <Category extends CategoryText & { documentCount: number }>(
  categories: readonly Category[],
): Category[] => categories.filter((category) => isDescribed(category) || category.documentCount < ENOUGH_DOCUMENTS);

/** The parts of a model, fitted to the same documents and names. */
export class Learner {
  readonly characters: LinearSnapshot;
  readonly meanings: Vector[];
  readonly #names: readonly Vector[];
  readonly #model: LinearModel;

  constructor(names: readonly Example[], documents: readonly Example[], multiLabel: boolean) {
    const learned = new Set(documents.flatMap(({ columns }) => columns));
    const spelled = names.filter(({ isSpelled }, column) => isSpelled || !learned.has(column));
    const descriptions = spelled.map(({ id, text, categories }) => ({ id, text, categories }));
    this.characters = { ...fitLinear([...documents, ...spelled], multiLabel), descriptions };
    this.#model = new LinearModel(this.characters);
    const examples = [...names, ...documents];
    this.meanings = fitMeanings(
      examples,
      examples.map(({ columns }) => columns),
      names.length,
    );
    this.#names = names.map(({ vector }) => vector);
  }

  relevance(example: Example): number {
    return this.#model.classify(example, false).relevance;
  }

  score(example: Example): PartScores {
    return {
      characters: this.#model.scores(example).scores,
      meaning: project(example.vector, this.meanings),
      names: project(example.vector, this.#names),
      columns: example.columns,
    };
  }
}
