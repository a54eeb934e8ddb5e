import type { Pool } from 'pg';
import { repeat } from '../../repeat.ts';

const MEGABYTE = 1 << 20;
const WHEN_IDLE = 4 * MEGABYTE;
const WHEN_BUSY = 64 * MEGABYTE;
const WHEN_BULK = 768 * MEGABYTE;
const BULK_GROWTH = 8 * MEGABYTE;
const IDLE_GROWTH = 16_384;
const INTERVAL_MS = 1000;

/**
 * PGlite never vacuums or checkpoints by itself, so it would bloat and recover ever more slowly. This does both once
 * the write-ahead log has grown enough: a little if writes have paused, and much during an import.
 */
export function maintain(pool: Pool, freeBytes: () => number, onError: (error: unknown) => void): () => Promise<void> {
  let previous = 0;

  async function step(): Promise<void> {
    const { rows } = await pool.query(
      'SELECT pg_wal_lsn_diff(pg_current_wal_insert_lsn(), redo_lsn)::float8 AS pending FROM pg_control_checkpoint()',
    );
    const growth = rows[0].pending - previous;
    previous = rows[0].pending;
    const whenWriting = growth > BULK_GROWTH ? WHEN_BULK : WHEN_BUSY;
    // A checkpoint frees the log's space, so on a tight disk it cannot wait.
    const isUrgent = growth < IDLE_GROWTH || previous > freeBytes();
    if (previous < (isUrgent ? WHEN_IDLE : whenWriting)) return;
    await pool.query('VACUUM (ANALYZE)');
    await pool.query('CHECKPOINT');
    previous = 0;
  }

  return repeat(INTERVAL_MS, step, onError);
}
