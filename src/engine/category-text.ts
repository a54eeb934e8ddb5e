import type { Edit, TrainingText } from './methods/method.ts';

/** A category's name, description and seed words. */
export interface CategoryText {
  id: number;
  name: string;
  description: string | null;
  seedWords: readonly string[];
}

export const isDescribed = ({ description, seedWords }: CategoryText): boolean =>
  description !== null || seedWords.length > 0;

/** The id of the example that is made from a category's text. It is negative, so no stored document has it. */
export const exampleId = (category: number): number => -1 - category;

/** A category's text as a training document, for LINEAR to learn. */
export const asExample = ({ id, name, description, seedWords }: CategoryText): TrainingText => ({
  id: exampleId(id),
  text: [name, description ?? [], seedWords].flat().join('，'),
  categories: [id],
});

/** A bare name says little by its characters, so it is learned only until its category has a document. */
export const categoryExamples = (categories: readonly (CategoryText & { documentCount: number })[]): TrainingText[] =>
  categories.filter((category) => isDescribed(category) || category.documentCount === 0).map(asExample);

/** What turns a model that has learned the `learned` examples into one of the `wanted`. */
export function editBetween(learned: readonly TrainingText[], wanted: readonly TrainingText[]): Edit {
  const without = (examples: readonly TrainingText[], others: readonly TrainingText[]): TrainingText[] => {
    const texts = new Map(others.map(({ id, text }) => [id, text]));
    return examples.filter(({ id, text }) => texts.get(id) !== text);
  };
  return { removed: without(learned, wanted), added: without(wanted, learned) };
}
