import type { Config } from '../../config.ts';
import type { InputPath } from '../../engine/errors.ts';
import type { Category } from '../../engine/hierarchy.ts';
import { checkName, refuse, storable } from '../../ingest/document-rules.ts';
import type { CategoryDraft } from '../../store/write/category-draft.ts';
import { createCategory } from './labels.ts';

/** Null clears a field, and one that is absent stays. */
export interface CategoryFields {
  parent?: string | null;
  description?: string | null;
  seedWords?: readonly string[] | null;
}

const MAX_DESCRIPTION = 1000;
const MAX_SEED_WORDS = 100;

function checkDescription(description: string, path: InputPath): string | null {
  if (description.length > MAX_DESCRIPTION)
    refuse(`A description has at most ${MAX_DESCRIPTION} characters. Store a longer text as a document.`, path);
  return storable(description).trim() || null;
}

function checkSeedWords(words: readonly string[], path: InputPath): string[] {
  if (words.length > MAX_SEED_WORDS) refuse(`A category has at most ${MAX_SEED_WORDS} seed words.`, path);
  return [...new Set(words.map((word, at) => checkName(word, [...path, at])))];
}

export function setFields(
  config: Config,
  categories: CategoryDraft,
  { id, name }: Category,
  { parent, description, seedWords }: CategoryFields,
  path: InputPath,
): void {
  if (description !== undefined)
    categories.reshape(id, { description: checkDescription(description ?? '', [...path, 'description']) });
  if (seedWords !== undefined)
    categories.reshape(id, { seedWords: checkSeedWords(seedWords ?? [], [...path, 'seedWords']) });
  if (parent === null) categories.reshape(id, { parentId: null });
  if (typeof parent !== 'string') return;
  const parentPath = [...path, 'parent'];
  const parentName = checkName(parent, parentPath);
  const above = categories.named(parentName) ?? createCategory(config, categories, parentName, parentPath);
  if (categories.isWithin(above.id, id))
    refuse(`That would make a cycle: "${above.name}" is "${name}" or lies below it.`, parentPath, {
      reason: 'CATEGORY_CYCLE',
    });
  categories.reshape(id, { parentId: above.id });
}
