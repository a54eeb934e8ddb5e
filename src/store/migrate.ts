import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Pool, PoolClient } from 'pg';
import { UserError } from '../engine/errors.ts';
import { packagePath } from '../package-root.ts';

// The lock and the table are Prisma's own, so that `prisma migrate deploy` agrees with the result.
const PRISMA_LOCK = 72707369;
const HISTORY_TABLE = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY, checksum VARCHAR(64) NOT NULL, finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL, logs TEXT, rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(), applied_steps_count INTEGER NOT NULL DEFAULT 0)`;

const FOLDER = packagePath('prisma/migrations');

async function pendingMigrations(client: Pool | PoolClient): Promise<string[]> {
  const names = readdirSync(FOLDER)
    .filter((name) => /^\d/.test(name))
    .sort();
  const history = await client.query(`SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL`);
  if (history.rowCount === 0) return names;
  const { rows } = await client.query('SELECT migration_name FROM _prisma_migrations WHERE finished_at IS NOT NULL');
  const applied: string[] = rows.map((row) => row.migration_name);
  const unknown = applied.find((name) => !names.includes(name));
  if (unknown) {
    throw new UserError(
      'UNAVAILABLE',
      `This store was written by a newer Fenlei or another program (migration ${unknown}) and was left untouched. Upgrade Fenlei, or use another database.`,
    );
  }
  return names.filter((name) => !applied.includes(name));
}

export async function requireMigrated(pool: Pool): Promise<void> {
  if ((await pendingMigrations(pool)).length === 0) return;
  throw new UserError(
    'UNAVAILABLE',
    'The database is not set up for this release of Fenlei, and a command that only reads does not change it. Run "fenlei serve" on it once, or use the release that its servers run.',
  );
}

/** Applies the migrations that the database lacks, a transaction each. */
export async function migrate(pool: Pool): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query('SELECT pg_advisory_lock($1)', [PRISMA_LOCK]);
    await client.query(HISTORY_TABLE);
    for (const name of await pendingMigrations(client)) {
      const sql = readFileSync(join(FOLDER, name, 'migration.sql'), 'utf8');
      await client.query('BEGIN');
      await client.query(sql);
      await client.query(
        'INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count) VALUES ($1, $2, $3, now(), 1)',
        [randomUUID(), createHash('sha256').update(sql).digest('hex'), name],
      );
      await client.query('COMMIT');
    }
  } finally {
    await client.query('ROLLBACK; SELECT pg_advisory_unlock_all()').finally(() => client.release());
  }
}
