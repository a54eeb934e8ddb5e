import type { Session } from './database.ts';
import type { ClaimedJob } from './jobs.ts';
import { type Sql, sql } from './sql.ts';

/** A crawl's job keeps its report from the start, so the report outlasts a cancellation or a failure. */
export interface CrawlRow {
  id: number;
  report: unknown;
  checkpoint: unknown;
  /** How often settles have removed forgotten words from it. */
  erasures: number;
}

const ERASURES = sql`coalesce((result->>'erasures')::int, 0)`;
const COLUMNS = sql`id, result AS report, checkpoint, ${ERASURES} AS erasures`;

const jsonb = (value: unknown): Sql => sql`${value === null ? null : JSON.stringify(value)}::jsonb`;

const assignments = ({ report, checkpoint, erasures }: Omit<CrawlRow, 'id'>): Sql => sql`
  result = ${jsonb({ ...(report as object), erasures })},
  checkpoint = CASE WHEN state IN ('QUEUED', 'RUNNING') THEN ${jsonb(checkpoint)} END`;

/** Gives the job `firstReport` unless it has one. Undefined if the job is gone. */
export async function openCrawl(session: Session, id: number, firstReport: object): Promise<CrawlRow | undefined> {
  const rows = await session.$queryRaw<CrawlRow[]>`
    UPDATE "Job" SET result = coalesce(result, ${jsonb(firstReport)}) WHERE id = ${id} RETURNING ${COLUMNS}`;
  return rows[0];
}

/** False if the job has gone to another worker, or a settle has raised `erasures`. A cancelled job takes the report. */
export async function saveCrawl(session: Session, job: ClaimedJob, row: Omit<CrawlRow, 'id'>): Promise<boolean> {
  const count = await session.$executeRaw`
    UPDATE "Job" SET ${assignments(row)}
    WHERE id = ${job.id} AND attempt = ${job.attempt} AND state IN ('RUNNING', 'CANCELLED')
      AND ${ERASURES} = ${row.erasures}`;
  return count > 0;
}

/** The crawls of a classifier that have anything stored, locked until the transaction ends. */
export function lockCrawls(session: Session, classifierId: number): Promise<CrawlRow[]> {
  return session.$queryRaw`
    SELECT ${COLUMNS} FROM "Job"
    WHERE "classifierId" = ${classifierId} AND kind = 'CRAWL' AND (result IS NOT NULL OR checkpoint IS NOT NULL)
    ORDER BY id FOR UPDATE`;
}

export async function replaceCrawl(session: Session, row: CrawlRow): Promise<void> {
  await session.$executeRaw`UPDATE "Job" SET ${assignments(row)} WHERE id = ${row.id}`;
}
