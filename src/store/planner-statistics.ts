import type { ClientBase } from 'pg';
import { Prisma } from './generated/client.ts';

// ANALYZE copies sample values into pg_statistic, where they outlive their rows, for good if the table is left empty.
// So only numbers, times, flags and enums are sampled. Changing a column to its own type is how a table's owner
// drops the samples already taken; it rewrites nothing, but resets the collation and storage.
const STATEMENTS = `
  SELECT CASE WHEN c.oid <> owner.oid THEN format('ALTER INDEX %s ALTER %s SET STATISTICS 0', c.oid::regclass, attnum)
    ELSE format('ALTER TABLE %s ALTER %I SET STATISTICS 0', c.oid::regclass, attname) ||
      CASE WHEN EXISTS (SELECT FROM pg_stats s WHERE (s.schemaname, s.tablename, s.attname) = ($1, c.relname, a.attname))
      THEN format(', ALTER %1$I TYPE %2$s %3$s, ALTER %1$I SET STORAGE %4$s', attname, format_type(atttypid, atttypmod),
        'COLLATE ' || nullif(attcollation, 0)::regcollation::text,
        CASE attstorage WHEN 'p' THEN 'PLAIN' WHEN 'e' THEN 'EXTERNAL' WHEN 'm' THEN 'MAIN' ELSE 'EXTENDED' END)
      ELSE '' END END AS statement
  FROM pg_class c
  JOIN pg_namespace n ON n.oid = c.relnamespace AND n.nspname = $1
  LEFT JOIN pg_index i ON i.indexrelid = c.oid
  JOIN pg_class owner ON owner.oid = coalesce(i.indrelid, c.oid) AND owner.relname = ANY($2)
  JOIN pg_attribute a ON attrelid = c.oid AND attnum > 0 AND NOT attisdropped
  JOIN pg_type t ON t.oid = atttypid
  JOIN pg_type item ON item.oid = CASE t.typcategory WHEN 'A' THEN t.typelem ELSE t.oid END
  WHERE attstattarget IS DISTINCT FROM 0 AND item.typcategory NOT IN ('N', 'D', 'T', 'B', 'E')
    AND coalesce(i.indkey[attnum - 1], 0) = 0`;

/** The statements that keep users' text out of the planner's statistics, for every column that still needs one. */
export async function textSamplingFixes(client: Pick<ClientBase, 'query'>, schema: string): Promise<string[]> {
  const { rows } = await client.query(STATEMENTS, [schema, Object.values(Prisma.ModelName)]);
  return rows.map(({ statement }) => statement);
}
