import { editBetween, exampleId } from '../../category-text.ts';
import type { Category } from '../../hierarchy.ts';
import { seededRandom, shuffle } from '../../random.ts';
import type { Model, TrainingText } from '../method.ts';
import type { LinearModel } from './linear-model.ts';
import type { LinearSnapshot } from './snapshot.ts';
import { withSuggestedIds } from './suspects.ts';

const MANY_DOCUMENTS = 100;

/** A snapshot that was fitted under the categories' numbers, under the ids that edits will name them by. */
export function withCategoryIds(snapshot: LinearSnapshot, categoryIds: readonly number[]): LinearSnapshot {
  const descriptions = snapshot.descriptions ?? [];
  const ids = new Map(descriptions.map(({ id, categories }) => [id, exampleId(categoryIds[categories[0]])]));
  return {
    ...snapshot,
    categories: snapshot.categories.map((number) => categoryIds[number]),
    suspects: snapshot.suspects && withSuggestedIds(snapshot.suspects, categoryIds),
    documentIds: snapshot.documentIds.map((id) => ids.get(id) ?? id),
    descriptions: descriptions.map(({ text, categories: [number] }) => ({
      id: exampleId(categoryIds[number]),
      text,
      categories: [categoryIds[number]],
    })),
  };
}

/** How a model follows writes: to documents, and to the categories that `describe` turns into examples. */
export function follower(
  model: LinearModel,
  snapshot: LinearSnapshot,
  describe: (categories: readonly Category[]) => TrainingText[],
): Required<Model>['update'] {
  let learned = snapshot.descriptions ?? [];
  return (edit) => {
    const wanted = edit.classifier ? describe(edit.classifier.categories.answers) : learned;
    const described = editBetween(learned, wanted);
    learned = wanted;
    const added = [...edit.added, ...described.added];
    const removed = [...edit.removed, ...described.removed];
    if (added.length + removed.length === 0) return [];
    return [
      ...removed.map((document) => () => model.forget(document)),
      () => model.expect(added.flatMap((document) => document.categories)),
      // Files often list one category after another, and learning in that order would favour the last.
      ...shuffle(added, seededRandom(1)).map((document) => () => model.learn(document, added.length > MANY_DOCUMENTS)),
    ];
  };
}
