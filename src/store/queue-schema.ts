import { createHash } from 'node:crypto';
import type { ClientBase } from 'pg';
import PgBoss from 'pg-boss';

export const QUEUE = 'fenlei';

// pg-boss does not quote its schema's name.
const PLAIN_NAME = /^[a-z_][a-z0-9_]{0,37}$/;
const digest = (text: string): string => createHash('sha224').update(text).digest('hex');
const QUEUE_TABLE = `j${digest(QUEUE)}`;

export interface QueueSchema {
  name: string;
  isInstalled: boolean;
}

/**
 * pg-boss prunes every queue in its schema, so each store has one to itself. Where the role may not create a
 * schema, the queue's tables go beside the store's.
 */
export async function findQueueSchema(client: Pick<ClientBase, 'query'>, schema: string): Promise<QueueSchema> {
  const isPlain = PLAIN_NAME.test(schema);
  const own = schema === 'public' ? 'fenlei_jobs' : `fenlei_jobs_${isPlain ? schema : digest(schema).slice(0, 16)}`;
  const { rows } = await client.query(
    `SELECT (SELECT min(schemaname) FROM pg_tables WHERE schemaname IN ($1, $2) AND tablename = $3) AS installed,
      to_regnamespace($1::text) IS NOT NULL OR has_database_privilege(current_database(), 'CREATE') AS "canHaveOwn"`,
    [own, schema, QUEUE_TABLE],
  );
  const [{ installed, canHaveOwn }] = rows;
  return { name: installed ?? (canHaveOwn || !isPlain ? own : schema), isInstalled: installed !== null };
}

/** To be run in a transaction. The Job table is the truth, so what was queued elsewhere is simply marked to be sent again. */
export const installQueueSql = (name: string): string => `
  ${PgBoss.getConstructionPlans(name).replace(/\b(BEGIN|COMMIT);/g, '')}
  SELECT ${name}.create_queue('${QUEUE}', '{"policy": "standard"}');
  UPDATE "Job" SET "heartbeatAt" = 'epoch' WHERE state = 'QUEUED'`;
