import { type Config, checkLimit } from '../../config.ts';
import type { InputPath } from '../../engine/errors.ts';
import type { Category } from '../../engine/hierarchy.ts';
import { checkName, refuse } from '../../ingest/document-rules.ts';
import type { CategoryDraft } from '../../store/write/category-draft.ts';
import type { Write } from '../../store/write/write.ts';
import type { Classifier } from '../registry.ts';

export function findOrCreateCategory(
  config: Config,
  categories: CategoryDraft,
  name: string,
  path: InputPath,
): Category {
  const existing = categories.labelled(name);
  return existing ?? createCategory(config, categories, name, path);
}

export function createCategory(config: Config, categories: CategoryDraft, name: string, path: InputPath): Category {
  checkLimit(config, 'maxCategories', categories.size + 1, 'Categories in a classifier', path);
  return categories.create(name);
}

/** Follows a label such as `灾害-地震` down the hierarchy, making what is missing. */
function descend(
  config: Config,
  categories: CategoryDraft,
  label: string,
  separator: string,
  path: InputPath,
): Category {
  const steps = label.split(separator).map((step) => checkName(step, path));
  let parent = findOrCreateCategory(config, categories, steps[0], path);
  for (let depth = 1; depth < steps.length; depth++) {
    const fits = (category: Category | undefined): boolean =>
      !category ||
      category.parentId === parent.id ||
      (category.parentId === null && !categories.isWithin(parent.id, category.id));
    // A category that has been renamed or merged stays where it was put.
    const former = categories.named(steps[depth]) ? undefined : categories.labelled(steps[depth]);
    if (former) {
      parent = former;
      continue;
    }
    // Names are unique, so a second 其他 under another parent goes by its whole path.
    const name = [steps[depth], steps.slice(0, depth + 1).join(separator)].find((own) => fits(categories.named(own)));
    if (name === undefined)
      refuse(`The label "${label}" does not fit the hierarchy. Move its category with updateCategory.`, path, {
        reason: 'LABEL_OUTSIDE_HIERARCHY',
        label,
      });
    const child = findOrCreateCategory(config, categories, name, path);
    if (child.name === name) categories.reshape(child.id, { parentId: parent.id });
    parent = child;
  }
  return parent;
}

export function checkLabelCount({ settings }: Classifier, labels: readonly string[], path: InputPath): void {
  if (labels.length <= 1 || settings.multiLabel) return;
  refuse('This classifier takes one label a document. Turn on its multiLabel setting to give more.', path, {
    reason: 'ONE_LABEL_ONLY',
  });
}

/** The categories of a document's labels, in rising order of id. */
export function resolveLabels(
  config: Config,
  write: Write,
  labels: readonly string[],
  path: InputPath,
  separator?: string | null,
): number[] {
  checkLabelCount(write.before, labels, path);
  const categories = labels.map((label, at) =>
    separator
      ? descend(config, write.categories, label, separator, [...path, at])
      : findOrCreateCategory(config, write.categories, label, [...path, at]),
  );
  return distinctIds(categories.map(({ id }) => id));
}

export const distinctIds = (ids: readonly number[]): number[] => [...new Set(ids)].sort((left, right) => left - right);
