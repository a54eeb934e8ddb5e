import type { Written } from './writer.ts';

/** What a write did, as the API tells it. The schema describes the fields. */
export interface Change {
  id: string | null;
  revision: number;
  keys: readonly string[];
  added: number;
  updated: number;
  unchanged: number;
  removed: number;
  relabelled: number;
  withdrawn: number;
  erased: number;
  unrestorable: number;
  kept: readonly string[];
  newCategories: readonly string[];
}

/** The counts are those of the write's entry in the history, unless its result gives others. */
export function toChange({ result, classifier, change }: Written<Partial<Change>>): Change {
  const { id = null, added = 0, updated = 0, removed = 0, relabelled = 0 } = change ?? {};
  const nothing = { keys: [], unchanged: 0, withdrawn: 0, erased: 0, unrestorable: 0, kept: [], newCategories: [] };
  return { id, revision: classifier.revision, added, updated, removed, relabelled, ...nothing, ...result };
}
