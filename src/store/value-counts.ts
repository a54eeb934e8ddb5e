import type { Session } from './database.ts';
import { METADATA, type Selection, selecting } from './document-filter.ts';

/** The documents that have one value, and the same labels or else the same predicted category. */
export interface ValueCell {
  value: string;
  categories: number[];
  documentCount: number;
}

/** The cells of the `limit` commonest values of a metadata field, commonest first. */
export function countByValue(
  session: Session,
  selection: Selection,
  field: string,
  limit: number,
): Promise<ValueCell[]> {
  return session.$queryRaw`
    WITH cells AS MATERIALIZED (
      SELECT ${METADATA} ->> ${field}::text AS value, count(*)::int AS "documentCount",
        CASE WHEN p."categoryId" IS NULL THEN d."categoryIds" ELSE ARRAY[p."categoryId"] END AS categories
      FROM "Document" d LEFT JOIN "Prediction" p ON p."classifierId" = d."classifierId" AND p."documentId" = d.id
      WHERE ${selecting(selection)} AND d.metadata IS NOT NULL GROUP BY 1, 3
    ), commonest AS (
      SELECT value, sum("documentCount") AS total FROM cells WHERE value IS NOT NULL
      GROUP BY value ORDER BY total DESC, value COLLATE "C" LIMIT ${limit}
    )
    SELECT value, categories, "documentCount" FROM commonest JOIN cells USING (value) ORDER BY total DESC, value COLLATE "C"`;
}
