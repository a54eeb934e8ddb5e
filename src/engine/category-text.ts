import type { Edit, TrainingText } from './methods/method.ts';

/** What people have said that a category means. */
export interface CategoryText {
  id: number;
  name: string;
  description: string | null;
  seedWords: readonly string[];
}

export const isDescribed = ({ description, seedWords }: CategoryText): boolean =>
  description !== null || seedWords.length > 0;

/** No stored document has a negative id. */
export const exampleId = (category: number): number => -1 - category;

/** The same as a document, for a model of characters to learn. */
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
