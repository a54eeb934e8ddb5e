import type { Session } from '../database.ts';
import { sql } from '../sql.ts';
import { PINS } from './pins.ts';

const LISTED_AFTER_EXPIRY = 100;

/**
 * Deletes what is older than `historyDays`, other than the states that a version pins. Reverts stay listed, since
 * `addDeliveries` looks them up.
 */
export async function expireHistory(session: Session, classifierId: number, historyDays: number): Promise<void> {
  const limit = sql`clock_timestamp() - ${historyDays}::float8 * interval '1 day'`;
  await session.$executeRaw`
    WITH states AS (
      DELETE FROM "PastDocument" d WHERE d."classifierId" = ${classifierId} AND d."replacedAt" <= (SELECT ${limit})
        AND NOT EXISTS (SELECT FROM "Version" v WHERE v."classifierId" = d."classifierId" AND ${PINS})
    ), closed AS (
      UPDATE "Change" SET "setupEdits" = NULL
      WHERE "classifierId" = ${classifierId} AND at <= (SELECT ${limit}) AND "setupEdits" IS NOT NULL
    )
    DELETE FROM "Change" WHERE "classifierId" = ${classifierId} AND id IN (
      SELECT id FROM "Change" WHERE "classifierId" = ${classifierId} AND "setupEdits" IS NULL AND kind <> 'REVERT'
      ORDER BY "firstRevision" DESC OFFSET ${LISTED_AFTER_EXPIRY})`;
}
