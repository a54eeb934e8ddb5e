import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg, { type PoolClient } from 'pg';
import { UserError } from '../engine/errors.ts';
import { packagePath } from '../package-root.ts';
import type { Backend } from './backend.ts';
import { textSamplingFixes } from './planner-statistics.ts';
import { findQueueSchema, installQueueSql } from './queue-schema.ts';

// The lock and the table are Prisma's own, so that `prisma migrate deploy` agrees with the result.
const PRISMA_LOCK = 72707369;
const HISTORY_COLUMNS = `(
  id VARCHAR(36) PRIMARY KEY, checksum VARCHAR(64) NOT NULL, finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL, logs TEXT, rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(), applied_steps_count INTEGER NOT NULL DEFAULT 0)`;
const FOLDER = packagePath('prisma/migrations');
const LOCK_RETRY_MS = 100;
const LEAKED_AFTER_TRIES = 50;

type Step = () => Promise<unknown>;

// Postgres asks for the right to create a schema even where it exists, and many roles have only the one they were given.
const withoutCreateSchema = (sql: string): string => sql.replace(/CREATE SCHEMA IF NOT EXISTS \S+\s*;/, '');

async function ensureSchema(client: PoolClient, schema: string): Promise<void> {
  const { rowCount } = await client.query('SELECT FROM pg_namespace WHERE nspname = $1', [schema]);
  if (rowCount === 0) await client.query(`CREATE SCHEMA ${pg.escapeIdentifier(schema)}`);
}

async function nextMigration(client: PoolClient, schema: string): Promise<string | undefined> {
  const names = readdirSync(FOLDER)
    .filter((name) => /^\d/.test(name))
    .sort();
  const history = await client.query(
    `SELECT FROM pg_tables WHERE schemaname = $1 AND tablename = '_prisma_migrations'`,
    [schema],
  );
  if (history.rowCount === 0) return names[0];
  const { rows } = await client.query(
    `SELECT migration_name FROM ${pg.escapeIdentifier(schema)}._prisma_migrations WHERE finished_at IS NOT NULL`,
  );
  const applied: string[] = rows.map((row) => row.migration_name);
  const unknown = applied.find((name) => !names.includes(name));
  if (unknown) {
    throw new UserError(
      'UNAVAILABLE',
      `This store was written by a newer Fenlei or another program (migration ${unknown}) and was left untouched. Upgrade Fenlei, or use another database or schema.`,
    );
  }
  return names.find((name) => !applied.includes(name));
}

async function applyMigration(client: PoolClient, schema: string, name: string): Promise<void> {
  const sql = readFileSync(join(FOLDER, name, 'migration.sql'), 'utf8');
  await ensureSchema(client, schema);
  await client.query(`CREATE TABLE IF NOT EXISTS ${pg.escapeIdentifier(schema)}._prisma_migrations ${HISTORY_COLUMNS}`);
  await client.query(withoutCreateSchema(sql));
  await client.query(
    'INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count) VALUES ($1, $2, $3, now(), 1)',
    [randomUUID(), createHash('sha256').update(sql).digest('hex'), name],
  );
}

/** The first thing that the database lacks. Finding it changes nothing. */
async function nextStep(client: PoolClient, schema: string): Promise<Step | undefined> {
  const migration = await nextMigration(client, schema);
  if (migration) return () => applyMigration(client, schema, migration);
  const fixes = await textSamplingFixes(client, schema);
  if (fixes.length > 0) return () => client.query(fixes.join('; '));
  const queue = await findQueueSchema(client, schema);
  if (queue.isInstalled) return undefined;
  return async () => {
    await ensureSchema(client, queue.name);
    await client.query(withoutCreateSchema(installQueueSql(queue.name)));
  };
}

/** The lock ends with the transaction, so that it cannot be left behind in a pooler's session. */
async function beginLocked(client: PoolClient): Promise<void> {
  for (let idleTries = 0; ; await sleep(LOCK_RETRY_MS)) {
    await client.query('BEGIN');
    const { rows } = await client.query(`SELECT pg_try_advisory_xact_lock(${PRISMA_LOCK}) AS "isMine",
      (SELECT min(pid) FROM pg_locks l JOIN pg_stat_activity a USING (pid) WHERE locktype = 'advisory'
        AND objid = ${PRISMA_LOCK} AND granted AND datname = current_database() AND state = 'idle') AS "idleHolder"`);
    const [{ isMine, idleHolder }] = rows;
    if (isMine) return;
    await client.query('ROLLBACK');
    idleTries = idleHolder ? idleTries + 1 : 0;
    if (idleTries < LEAKED_AFTER_TRIES) continue;
    throw new UserError(
      'UNAVAILABLE',
      `An idle session holds the migration lock, as happens behind a pooler. Release it with "SELECT pg_terminate_backend(${idleHolder})", and start again.`,
    );
  }
}

/** Gives the database what it lacks, a transaction a step. One that lacks nothing is only read. */
export async function migrate({ pool, schema }: Backend, mayChange: boolean): Promise<void> {
  const client = await pool.connect();
  try {
    if (!(await nextStep(client, schema))) return;
    if (!mayChange) {
      throw new UserError(
        'UNAVAILABLE',
        'The database is not set up for this release of Fenlei, and a command that only reads does not change it. Run "fenlei serve" on it once, or use the release that its servers run.',
      );
    }
    for (let isDone = false; !isDone; await client.query('COMMIT')) {
      await beginLocked(client);
      await client.query('SET LOCAL statement_timeout = 0');
      // Asked again under the lock, since another replica may have taken the step.
      const step = await nextStep(client, schema);
      await step?.();
      isDone = !step;
    }
  } catch (error) {
    await client.query('ROLLBACK').catch(() => {});
    throw error;
  } finally {
    client.release();
  }
}
