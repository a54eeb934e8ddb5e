import type { Session } from './database.ts';
import { type Selection, selecting } from './document-filter.ts';

/** Documents with the same labels, or else with the same prediction. */
export interface UsageGroup {
  isUnlabelled: boolean;
  categories: number[];
  documents: number;
  /** Of the selection's term, if it has one. */
  occurrences: number;
}

export function groupUsage(session: Session, selection: Selection): Promise<UsageGroup[]> {
  return session.$queryRaw`
    SELECT d.role = 'UNLABELLED' AS "isUnlabelled", array_remove(d."categoryIds" || p."categoryId", NULL) AS categories,
      count(*)::int AS documents,
      coalesce(sum(d."termCounts"[array_position(d."termIds", ${selection.termId ?? -1}::int)]), 0)::int AS occurrences
    FROM "Document" d LEFT JOIN "Prediction" p ON p."classifierId" = d."classifierId" AND p."documentId" = d.id
    WHERE ${selecting(selection)} GROUP BY 1, 2`;
}
