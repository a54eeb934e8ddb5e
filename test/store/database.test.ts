import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../src/store/database.ts';
import { openPglite } from '../../src/store/embedded/pglite.ts';
import { embeddedStore, newStore, scratchFolder } from '../support/store.ts';

const open = ({ DATABASE_URL, FENLEI_DATA }) =>
  openDatabase({ databaseUrl: DATABASE_URL, dataDirectory: FENLEI_DATA, poolSize: 3, onError: () => {} });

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

test("the planner's statistics hold no text, not even what an earlier release let them sample", async () => {
  const store = await newStore();
  const earlier = await open(store);
  // The new column and index stand for those of any later migration.
  await earlier.pool.query(`
    ALTER TABLE "Term" ALTER text SET STATISTICS -1, ADD notes jsonb[];
    CREATE INDEX ON "Term" (id, lower(text));
    INSERT INTO "Term" (id, "classifierId", "documentFrequency", "storedFrequency", revision, text, notes)
    SELECT n, 1, 1, 1, 1, '机密' || n, ARRAY['"机密"'::jsonb] FROM generate_series(1, 50) n`);
  await earlier.pool.query('ANALYZE "Term" (text, notes)');
  const sampled = async ({ pool }) =>
    (await pool.query(`SELECT attname FROM pg_stats s WHERE s::text LIKE '%机密%' ORDER BY 1`)).rows;
  const shape = async ({ pool }) =>
    (
      await pool.query(
        `SELECT attcollation, attstorage FROM pg_attribute WHERE attrelid = '"Term"'::regclass ORDER BY attnum`,
      )
    ).rows;
  expect(await sampled(earlier)).toEqual([{ attname: 'notes' }, { attname: 'text' }]);
  const before = await shape(earlier);
  await earlier.close();

  const database = await openForTest(store);
  expect(await sampled(database)).toEqual([]);
  await database.pool.query('ANALYZE "Term"');
  expect(await sampled(database)).toEqual([]);
  expect(await shape(database)).toEqual(before);
});

describe('the embedded store', () => {
  test('syncs its first start, and its recovery from a crash', async () => {
    const directory = scratchFolder();
    const [opened, fsync] = [vi.spyOn(fs.promises, 'open'), vi.spyOn(fs, 'fsyncSync')];
    const pglite = await openPglite(directory);
    expect(opened).toHaveBeenCalledWith(join(directory, 'postgres.new', 'PG_VERSION'), 'r+');
    await pglite.exec('CREATE TABLE trial AS SELECT 1 AS value');
    const crashed = scratchFolder();
    fs.cpSync(directory, crashed, { recursive: true });
    await pglite.close();

    fsync.mockClear();
    const recovered = await openPglite(crashed);
    onTestFinished(() => recovered.close());
    expect(fsync.mock.calls.length).toBeGreaterThan(100);
    expect((await recovered.query('SELECT * FROM trial')).rows).toEqual([{ value: 1 }]);
  });

  test('names the cause when Postgres cannot go on, and starts again with what was committed', async () => {
    const store = embeddedStore();
    const { pool, obstacle } = await openForTest(store);
    await pool.query('CREATE TABLE trial AS SELECT 1 AS value');
    // A checkpoint that cannot be recorded is as fatal as a log that cannot be written.
    const control = join(store.FENLEI_DATA, 'postgres/global/pg_control');
    fs.renameSync(control, `${control}.away`);
    await expect(pool.query('CHECKPOINT')).rejects.toThrow(/has stopped.*pg_control/);
    expect(await obstacle()).toMatchObject({ status: 'no database' });

    fs.renameSync(`${control}.away`, control);
    await expect.poll(async () => (await pool.query('SELECT * FROM trial')).rows).toEqual([{ value: 1 }]);
    expect(await obstacle()).toBeUndefined();
  });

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
    const [{ start }] = (await pool.query('SELECT pg_current_wal_insert_lsn()::text AS start')).rows;
    const checkpointed = `SELECT pg_wal_lsn_diff(redo_lsn, '${start}')::float8 AS bytes FROM pg_control_checkpoint()`;
    await pool.query(`CREATE TABLE trial AS SELECT repeat('x', 500) FROM generate_series(1, 20000); DELETE FROM trial`);
    await expect.poll(size).toBe(0);
    await expect.poll(async () => (await pool.query(checkpointed)).rows[0].bytes).toBeGreaterThan(500 * 20_000);
  });
});
