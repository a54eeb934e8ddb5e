import { TermCounts } from '../engine/statistics/term-counts.ts';
import { chunked } from '../time-slices.ts';
import type { Classifier } from './classifiers.ts';
import type { Session } from './database.ts';
import { intArray, parseNumbers, sql, termArray } from './sql.ts';
import { loadCells, selectStatistics } from './term-statistics.ts';

export interface Term {
  id: number;
  text: string;
  /** Among training documents. */
  documentFrequency: number;
}

export interface StoredTerm extends Term {
  storedFrequency: number;
}

export interface TermStatistic {
  termId: number;
  categoryId: number;
  documentFrequency: number;
  termFrequency: number;
}

/** How many terms one statement carries, so that handling it does not hold the thread up. */
export const TERMS_A_STATEMENT = 20_000;

const COLUMNS = sql`id, text, "documentFrequency", "storedFrequency"`;

/** Each text's id, or -1. Also finds a term that no document holds any longer. */
export async function findTermIds(session: Session, classifierId: number, texts: readonly string[]): Promise<number[]> {
  const pages: number[][] = [];
  for (const chunk of chunked(texts, TERMS_A_STATEMENT)) {
    const [{ ids }] = await session.$queryRaw<{ ids: string }[]>`
      SELECT ARRAY(
        SELECT coalesce((SELECT id FROM "Term" WHERE "classifierId" = ${classifierId} AND text = wanted), -1)
        FROM unnest(${termArray(chunk)}) AS wanted)::text AS ids`;
    pages.push(parseNumbers(ids));
  }
  return pages.flat();
}

/** Those that a stored document holds. */
export function findTerms(
  session: Session,
  classifierId: number,
  refs: { ids: readonly number[] } | { texts: readonly string[] },
): Promise<StoredTerm[]> {
  const wanted = 'ids' in refs ? sql`id = ANY(${intArray(refs.ids)})` : sql`text = ANY(${termArray(refs.texts)})`;
  return session.$queryRaw`
    SELECT ${COLUMNS} FROM "Term" WHERE "classifierId" = ${classifierId} AND ${wanted} AND "storedFrequency" > 0`;
}

const startingWith = (classifierId: number, prefix: string): ReturnType<typeof sql> => sql`
  "classifierId" = ${classifierId} AND text >= ${prefix} AND text < ${`${prefix}\u{10ffff}`} AND "documentFrequency" > 0`;

export function pageTerms(
  session: Session,
  classifierId: number,
  prefix: string,
  after: string,
  limit: number,
): Promise<Term[]> {
  return session.$queryRaw`
    SELECT ${COLUMNS} FROM "Term" WHERE ${startingWith(classifierId, prefix)} AND text > ${after} ORDER BY text LIMIT ${limit}`;
}

export async function countTerms(session: Session, classifierId: number, prefix: string): Promise<number> {
  const [{ count }] = await session.$queryRaw<{ count: number }[]>`
    SELECT count(*)::int AS count FROM "Term" WHERE ${startingWith(classifierId, prefix)}`;
  return count;
}

export function findTermStatistics(
  session: Session,
  classifierId: number,
  termIds: readonly number[],
): Promise<TermStatistic[]> {
  return session.$queryRaw`
    SELECT "termId", "categoryId", "documentFrequency", "termFrequency"::float8
    FROM (${selectStatistics(classifierId, termIds)}) AS statistics
    ORDER BY "documentFrequency" DESC, "termFrequency" DESC, "categoryId"`;
}

/** The terms with ids from `from` up to `until`, a page at a time. */
export async function* scanTerms(
  session: Session,
  classifierId: number,
  from: number,
  until: number,
): AsyncGenerator<Term[]> {
  for (let start = from; start < until; start += TERMS_A_STATEMENT) {
    const [page] = await session.$queryRaw<{ ids: string | null; texts: string | null; frequencies: string | null }[]>`
      SELECT array_agg(id)::text AS ids, string_agg(text, E'\\n') AS texts, array_agg("documentFrequency")::text AS frequencies
      FROM "Term" WHERE id >= ${start} AND id < ${Math.min(until, start + TERMS_A_STATEMENT)} AND "classifierId" + 0 = ${classifierId}`;
    const texts = page.texts?.split('\n') ?? [];
    const frequencies = parseNumbers(page.frequencies);
    yield parseNumbers(page.ids).map((id, at) => ({ id, text: texts[at], documentFrequency: frequencies[at] }));
  }
}

/** All stored statistics. `session` must be the snapshot that `classifier` was read in. */
export async function loadTermCounts(
  session: Session,
  classifier: Classifier,
  onTerm: (term: Term) => void,
): Promise<TermCounts> {
  const counts = new TermCounts();
  counts.documentCount = classifier.documentCount;
  for (const { id, documentCount } of classifier.categories.all) counts.addToCategory(id, documentCount);
  for await (const page of scanTerms(session, classifier.id, 0, classifier.nextTermId)) {
    for (const term of page) {
      counts.addToTerm(term.id, term.documentFrequency);
      onTerm(term);
    }
  }
  await loadCells(session, classifier.id, classifier.nextTermId, counts);
  return counts;
}
