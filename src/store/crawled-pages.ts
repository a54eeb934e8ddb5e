import type { Session } from './database.ts';
import { textArray } from './sql.ts';

/** `prisma/schedules.prisma` describes the fields. */
export interface CrawledPage {
  digest: string;
  revisit: string | null;
}

export function findCrawledPages(session: Session, scheduleId: number): Promise<CrawledPage[]> {
  return session.$queryRaw`SELECT digest, revisit FROM "CrawledPage" WHERE "scheduleId" = ${scheduleId}`;
}

/** Adds the articles, and replaces the pages to revisit. Saves nothing for a schedule that is gone. */
export async function saveCrawledPages(
  session: Session,
  scheduleId: number,
  pages: readonly CrawledPage[],
): Promise<void> {
  await session.$executeRaw`DELETE FROM "CrawledPage" WHERE "scheduleId" = ${scheduleId} AND revisit IS NOT NULL`;
  await session.$executeRaw`
    INSERT INTO "CrawledPage" ("scheduleId", digest, revisit)
    SELECT s.id, digest, revisit FROM (SELECT id FROM "Schedule" WHERE id = ${scheduleId} FOR KEY SHARE) s,
      json_to_recordset(${JSON.stringify(pages)}::json) AS p(digest text, revisit text)
    ON CONFLICT DO NOTHING`;
}

/** All the digests of forgotten addresses, or those `among` some. */
export async function findForgotten(
  session: Session,
  classifierId: number,
  among?: readonly string[],
): Promise<string[]> {
  const where = { classifierId, digest: among && { in: [...among] } };
  return (await session.forgottenAddress.findMany({ where, select: { digest: true } })).map(({ digest }) => digest);
}

/** Also drops the pages to revisit, whose links may spell what was forgotten. Each is fetched in full once more. */
export async function markForgotten(session: Session, classifierId: number, digests: readonly string[]): Promise<void> {
  await session.$executeRaw`
    WITH dropped AS (
      DELETE FROM "CrawledPage"
      WHERE "scheduleId" IN (SELECT id FROM "Schedule" WHERE "classifierId" = ${classifierId}) AND revisit IS NOT NULL)
    INSERT INTO "ForgottenAddress" ("classifierId", digest) SELECT ${classifierId}, unnest(${textArray(digests)})
    ON CONFLICT DO NOTHING`;
}
