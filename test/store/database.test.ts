import fs from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../src/store/database.ts';
import { openPglite } from '../../src/store/embedded/pglite.ts';
import { embeddedStore, newStore } from '../support/store.ts';

const open = ({ DATABASE_URL, FENLEI_DATA }) =>
  openDatabase({ databaseUrl: DATABASE_URL, dataDirectory: FENLEI_DATA, poolSize: 3, onError: console.error });

async function openForTest(store) {
  const database = await open(store);
  onTestFinished(() => database.close());
  return database;
}

test('a failed statement or commit is reported, rolls back, and leaves the connection usable', async () => {
  const database = await openForTest(await newStore());
  await database.pool.query('CREATE TABLE trial (value int UNIQUE DEFERRABLE INITIALLY DEFERRED)');
  await expect(
    database.transaction((session) => session.$executeRaw`INSERT INTO trial VALUES (1), (1)`),
  ).rejects.toThrow();
  await expect(
    database.transaction((session) => session.$executeRaw`INSERT INTO trial VALUES (2), (1 / ${0}::int)`),
  ).rejects.toThrow('zero');
  await expect(database.pool.query('BEGIN; INSERT INTO trial VALUES (3); SELECT 1 / 0; COMMIT')).rejects.toThrow(
    'zero',
  );
  expect(await database.session.$queryRaw`SELECT * FROM trial`).toEqual([]);
});

test('a store from a newer release is refused', async () => {
  const store = await newStore();
  const database = await open(store);
  await database.pool.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('x', 'x', '29990101000000_future', now())`,
  );
  await database.close();
  await expect(open(store)).rejects.toThrow('newer Fenlei');
});

describe('the embedded store', () => {
  test('syncs a commit to disk', async () => {
    const pglite = await openPglite(embeddedStore().FENLEI_DATA);
    onTestFinished(() => pglite.close());
    await pglite.exec('CREATE TABLE trial (value int); BEGIN; INSERT INTO trial VALUES (1)');
    const fsync = vi.spyOn(fs, 'fsyncSync');
    await pglite.exec('COMMIT');
    expect(fsync).toHaveBeenCalled();
  });

  test('cannot be opened twice', async () => {
    const store = embeddedStore();
    await openForTest(store);
    await expect(open(store)).rejects.toThrow('Another Fenlei process');
  });

  test('vacuums and checkpoints by itself', async () => {
    const { pool } = await openForTest(embeddedStore());
    const size = async () => Number((await pool.query(`SELECT pg_relation_size('trial') AS size`)).rows[0].size);
    await pool.query(`CREATE TABLE trial AS SELECT repeat('x', 500) FROM generate_series(1, 20000); DELETE FROM trial`);
    await expect.poll(size).toBe(0);
  });
});
