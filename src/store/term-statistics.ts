import { TermCounts } from '../engine/statistics/term-counts.ts';
import { inSlices } from '../time-slices.ts';
import type { Session } from './database.ts';
import { intArray, parseNumbers, type Sql, sql } from './sql.ts';

// Every batch of an import changes the rows of the same common words. So a large write only notes its changes, as a few
// arrays, and the next settle writes each row once.

/** How many consecutive term ids share a row of pending statistics. Stored rows depend on it. */
export const BLOCK_TERMS = 2000;

export const blockOf = (termId: number): number => Math.floor(termId / BLOCK_TERMS);

/** Changes to the statistics, as parallel lists. */
export class Cells {
  readonly #columns: number[][] = [[], [], [], []];

  add(term: number, category: number, documents: number, occurrences: number): void {
    const columns = this.#columns;
    columns[0].push(term);
    columns[1].push(category);
    columns[2].push(documents);
    columns[3].push(occurrences);
  }

  get isEmpty(): boolean {
    return this.#columns[0].length === 0;
  }

  get arrays(): Sql {
    const [terms, categories, documents, occurrences] = this.#columns;
    // Summed over many writes, occurrences can pass 32 bits.
    return sql`${intArray(terms)}, ${intArray(categories)}, ${intArray(documents)}, ${`{${occurrences.join()}}`}::bigint[]`;
  }
}

const inBlock = (block: number): Sql =>
  sql`"termId" >= ${block * BLOCK_TERMS} AND "termId" < ${(block + 1) * BLOCK_TERMS}`;

/** The statistics of some terms, or of all, with what is pending. A cell may be in several of these rows. */
function parts(classifierId: number, terms: Sql, blocks: Sql): Sql {
  return sql`(
    SELECT "termId", "categoryId", "documentFrequency", "termFrequency" FROM "TermStatistic"
    WHERE "classifierId" = ${classifierId} AND ${terms}
    UNION ALL
    SELECT cell.* FROM "PendingStatistics",
      unnest("termIds", "categoryIds", documents, occurrences) AS cell("termId", category, documents, occurrences)
    WHERE "classifierId" = ${classifierId} AND ${blocks} AND ${terms}) AS parts`;
}

/** A query for the statistics of these terms, or of all: a row for each term and category that has any. */
export function selectStatistics(classifierId: number, termIds?: readonly number[]): Sql {
  const wanted = termIds
    ? parts(
        classifierId,
        sql`"termId" = ANY(${intArray(termIds)})`,
        sql`block = ANY(${intArray(termIds.map(blockOf))})`,
      )
    : parts(classifierId, sql`true`, sql`true`);
  return sql`
    SELECT "termId", "categoryId", sum("documentFrequency")::int AS "documentFrequency",
      sum("termFrequency")::bigint AS "termFrequency"
    FROM ${wanted} GROUP BY 1, 2 HAVING sum("documentFrequency") <> 0 OR sum("termFrequency") <> 0`;
}

type CellColumns = Record<string, string | null>;

/** Adds the statistics of the terms below `termLimit` to `counts`. */
export async function loadCells(
  session: Session,
  classifierId: number,
  termLimit: number,
  counts: TermCounts,
): Promise<void> {
  for (let block = 0; block * BLOCK_TERMS < termLimit; block++) {
    const [page] = await session.$queryRaw<CellColumns[]>`
      SELECT array_agg("termId")::text AS terms, array_agg("categoryId")::text AS categories,
        array_agg("documentFrequency")::text AS documents, array_agg("termFrequency")::text AS occurrences
      FROM ${parts(classifierId, inBlock(block), sql`block = ${block}`)}`;
    const [terms, categories, documents, occurrences] = Object.values(page).map(parseNumbers);
    for (const [at, term] of terms.entries()) counts.addToCell(term, categories[at], documents[at], occurrences[at]);
  }
}

const insertion = (classifierId: number, cells: Cells): Sql => sql`
  INSERT INTO "TermStatistic" AS s ("classifierId", "termId", "categoryId", "documentFrequency", "termFrequency")
  SELECT ${classifierId}, * FROM unnest(${cells.arrays})`;

export async function addToStatistics(session: Session, classifierId: number, cells: Cells): Promise<void> {
  if (cells.isEmpty) return;
  const [{ emptied }] = await session.$queryRaw<{ emptied: string | null }[]>`
    WITH written AS (
      ${insertion(classifierId, cells)} ON CONFLICT ("classifierId", "termId", "categoryId") DO UPDATE SET
        "documentFrequency" = s."documentFrequency" + excluded."documentFrequency",
        "termFrequency" = s."termFrequency" + excluded."termFrequency"
      RETURNING ctid, "documentFrequency" = 0 AND "termFrequency" = 0 AS "isEmpty")
    SELECT array_agg(ctid)::text AS emptied FROM written WHERE "isEmpty"`;
  if (emptied) await session.$executeRaw`DELETE FROM "TermStatistic" WHERE ctid = ANY(${emptied}::tid[])`;
}

/** The cells' terms must all be in `block`. */
export async function addToPending(session: Session, classifierId: number, block: number, cells: Cells): Promise<void> {
  if (cells.isEmpty) return;
  await session.$executeRaw`
    INSERT INTO "PendingStatistics" ("classifierId", block, "termIds", "categoryIds", documents, occurrences)
    VALUES (${classifierId}, ${block}, ${cells.arrays})`;
}

export async function findPendingBlocks(session: Session, classifierId: number): Promise<number[]> {
  const rows = await session.$queryRaw<{ block: number }[]>`
    SELECT DISTINCT block FROM "PendingStatistics" WHERE "classifierId" = ${classifierId} ORDER BY block`;
  return rows.map(({ block }) => block);
}

/** Moves what is pending in a block to its rows. It needs the classifier's lock. */
export async function writePending(session: Session, classifierId: number, block: number): Promise<void> {
  const pending = await session.$queryRaw<CellColumns[]>`
    DELETE FROM "PendingStatistics" WHERE "classifierId" = ${classifierId} AND block = ${block}
    RETURNING "termIds"::text, "categoryIds"::text, documents::text, occurrences::text`;
  const first = block * BLOCK_TERMS;
  const sums = new TermCounts();
  await inSlices(pending, (row) => {
    const [terms, categories, documents, occurrences] = Object.values(row).map(parseNumbers);
    for (let at = 0; at < terms.length; at++)
      sums.addToCell(terms[at] - first, categories[at], documents[at], occurrences[at]);
  });
  const cells = new Cells();
  sums.forEachCell((place, category, documents, occurrences) =>
    cells.add(first + place, category, documents, occurrences),
  );
  if (cells.isEmpty) return;

  // Where there are no rows yet, a plain insert is twice as quick.
  const rows = await session.$queryRaw<unknown[]>`
    SELECT "termId" FROM "TermStatistic" WHERE "classifierId" = ${classifierId} AND ${inBlock(block)}
    ORDER BY "termId" LIMIT 1`;
  if (rows.length > 0) await addToStatistics(session, classifierId, cells);
  else await session.$executeRaw(insertion(classifierId, cells));
}
