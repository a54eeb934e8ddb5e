import type { Hierarchy } from '../../engine/hierarchy.ts';
import type { Session } from '../../store/database.ts';
import type { DocumentState, Role } from '../../store/document-rows.ts';
import { pinnedDocuments } from '../../store/history/past-documents.ts';
import type { Version } from '../../store/versions.ts';
import { distinctIds } from '../write/labels.ts';

/**
 * A state with labels that the version has; undefined if it has none of them. Labels differ only where forgetting a
 * source has put an older state in the place of the version's own, and its category had been merged by then.
 */
export function labelledFor(version: Version, present: Hierarchy, state: DocumentState): DocumentState | undefined {
  const inVersion = (id: number): number | never[] =>
    (version.categories.get(id) ?? version.categories.get(present.get(id)?.id ?? id))?.id ?? [];
  const categories = distinctIds(state.categories.flatMap(inVersion));
  return categories.length > 0 || state.categories.length === 0 ? { ...state, categories } : undefined;
}

/** A version's documents, less those forgotten since, a page at a time. */
export async function* versionDocuments(
  session: Session,
  version: Version,
  present: Hierarchy,
  roles: readonly Role[],
): AsyncGenerator<DocumentState[]> {
  for await (const page of pinnedDocuments(session, version.classifierId, version.revision, roles))
    yield page.flatMap((state) => labelledFor(version, present, state) ?? []);
}
