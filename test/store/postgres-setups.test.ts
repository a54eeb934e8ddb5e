import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import pg from 'pg';
import PgBoss from 'pg-boss';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readiness } from '../../src/service/health.ts';
import { openDatabase } from '../../src/store/database.ts';
import { isOutage } from '../../src/store/failures.ts';
import { apiAt, BASE, bestOf } from '../support/api.ts';
import { start } from '../support/app.ts';
import { changed, isInstalled, throughPgBouncer, throughRelay, uniqueName } from '../support/postgres.ts';
import { newStore, onServer, serverUrl } from '../support/store.ts';

const newDatabase = async () => (await newStore()).DATABASE_URL;
const nameOf = (url) => new URL(url).pathname.slice(1);
const rowsOf = async (sql, url) => (await onServer(sql, url)).rows;
const schemasOf = async (table, url) =>
  (await rowsOf(`SELECT schemaname FROM pg_tables WHERE tablename = '${table}' ORDER BY 1`, url)).map(
    ({ schemaname }) => schemaname,
  );

async function open(databaseUrl, options = {}) {
  const database = await openDatabase({ databaseUrl, poolSize: 3, onError: () => {}, ...options });
  onTestFinished(() => database.close());
  return database;
}

async function serve(DATABASE_URL, runsJobs = true) {
  const app = await start({ DATABASE_URL }, runsJobs);
  onTestFinished(() => app.stop());
  return { ...apiAt(() => app.url), readiness: () => readiness(app.services) };
}

async function newRole(url) {
  const role = uniqueName();
  await onServer(`CREATE ROLE ${role} LOGIN PASSWORD '${role}'`, url);
  return { role, url: changed(url, { username: role, password: role }) };
}

/** Writes, runs a job, and reads a date back. */
async function expectToWork(url) {
  const news = await (await serve(url)).create(BASE);
  const publishedAt = '2026-03-04T05:06:07.000Z';
  await news.learn([{ key: 'dated', text: '火山 喷发', labels: ['火山'], publishedAt }]);
  await news.train();
  expect(bestOf((await news.classify(['火山喷发']))[0])).toBe('火山');
  expect(await news.read('document(key: "dated") { publishedAt }')).toEqual({ document: { publishedAt } });
  expect(await news.differences()).toEqual([]);
}

/** The tables as release 0.1 left them, beside the pg-boss schema that it shared. */
async function firstReleaseDatabase() {
  const url = await newDatabase();
  const name = '20270102000000_initial';
  const sql = readFileSync(`prisma/migrations/${name}/migration.sql`, 'utf8');
  await onServer(
    `${sql};
    CREATE TABLE _prisma_migrations (id text, checksum text, migration_name text, finished_at timestamptz, applied_steps_count int);
    INSERT INTO _prisma_migrations VALUES ('1', '${createHash('sha256').update(sql).digest('hex')}', '${name}', now(), 1);
    ${PgBoss.getConstructionPlans('pgboss')}`,
    url,
  );
  return url;
}

describe.runIf(serverUrl)('schemas', () => {
  test('a role that has only a schema of its own name keeps everything there', async () => {
    const admin = await newDatabase();
    const { role, url } = await newRole(admin);
    await onServer(`CREATE SCHEMA AUTHORIZATION ${role}`, admin);
    await expectToWork(url);
    expect([await schemasOf('Document', admin), await schemasOf('queue', admin)]).toEqual([[role], [role]]);
  });

  test('search_path and ?schema= each choose a store, with a queue of its own', async () => {
    const url = await newDatabase();
    await onServer('CREATE SCHEMA desk', url);
    await expectToWork(`${url}?options=-c%20search_path%3Ddesk,public`);
    await expectToWork(`${url}?schema=${encodeURIComponent('News-新闻')}`);
    expect((await schemasOf('Document', url)).sort()).toEqual(['News-新闻', 'desk']);
    expect(await schemasOf('queue', url)).toHaveLength(2);
  });

  test('an empty store never hides one that was written while ?schema= was ignored', async () => {
    await expect(open(`${await firstReleaseDatabase()}?schema=desk`)).rejects.toThrow('Start once without ?schema=');
  });
});

describe.runIf(serverUrl)('upgrading', () => {
  test('queued jobs run, and the shared pg-boss schema is left alone', async () => {
    const url = await firstReleaseDatabase();
    await onServer(
      `INSERT INTO "Classifier" (name, settings, words, "stopWords") VALUES ('news', '{}', '{}', '{}');
      INSERT INTO "Job" ("classifierId", kind, input, "heartbeatAt") VALUES (1, 'SETTLE', '{}', now() + '1 day');
      SELECT pgboss.create_queue('mail', '{}');
      INSERT INTO pgboss.job (name, state, completed_on) VALUES ('mail', 'completed', now() - interval '1 hour')`,
      url,
    );
    await serve(url);
    await expect.poll(() => rowsOf('SELECT state FROM "Job"', url)).toEqual([{ state: 'SUCCEEDED' }]);
    expect(await rowsOf('SELECT name FROM pgboss.job', url)).toEqual([{ name: 'mail' }]);
    expect(await rowsOf('SELECT DISTINCT name FROM fenlei_jobs.job', url)).toEqual([{ name: 'fenlei' }]);
  });

  test('a reader changes nothing, and says what is needed', async () => {
    const url = await newDatabase();
    await expect(open(url, { mayMigrate: false })).rejects.toThrow('Run "fenlei serve"');
    expect(await schemasOf('_prisma_migrations', url)).toEqual([]);
    await open(url);
    await open(url, { mayMigrate: false });
  });

  test('a migration lock that an idle session has kept is named', async () => {
    const url = await newDatabase();
    const holder = new pg.Client(url);
    await holder.connect();
    onTestFinished(() => holder.end());
    await holder.query('SELECT pg_advisory_lock(72707369)');
    await expect(open(url)).rejects.toThrow(`pg_terminate_backend(${holder.processID})`);
  });
});

describe.runIf(serverUrl)('a database with unusual defaults', () => {
  async function unusualDatabase() {
    const url = await newDatabase();
    for (const setting of [
      `DateStyle = 'SQL, DMY'`,
      `TimeZone = 'Asia/Shanghai'`,
      'synchronous_commit = off',
      'default_transaction_isolation = serializable',
    ])
      await onServer(`ALTER DATABASE ${nameOf(url)} SET ${setting}`);
    return url;
  }

  test('works directly', async () => expectToWork(await unusualDatabase()));

  test.runIf(isInstalled('pgbouncer'))('works through PgBouncer, and leaves nothing in its sessions', async () => {
    const pooled = await throughPgBouncer(await unusualDatabase());
    const url = `${pooled}?schema=desk`;
    const [database] = await Promise.all([open(url), open(url), open(url)]);
    await expectToWork(url);
    const state = `SELECT current_setting('synchronous_commit') AS sync, current_schema()::text AS schema,
      (SELECT count(*)::int FROM pg_locks WHERE objid = 72707369 AND pid = pg_backend_pid()) AS locks`;
    for (let turn = 0; turn < 10; turn++) {
      expect(await rowsOf(state, pooled)).toEqual([{ sync: 'off', schema: 'public', locks: 0 }]);
      expect((await database.pool.query(state)).rows).toEqual([{ sync: 'on', schema: 'desk', locks: 0 }]);
    }
    const [{ level }] = await database.snapshot(
      (session) => session.$queryRaw`SELECT current_setting('transaction_isolation') AS level`,
    );
    expect(level).toBe('repeatable read');
  });
});

describe.runIf(serverUrl)('the cause is named', () => {
  test.each(['LATIN1', 'SQL_ASCII', 'EUC_CN'])('of a database in %s', async (encoding) => {
    const pathname = uniqueName();
    await onServer(`CREATE DATABASE ${pathname} ENCODING '${encoding}' LOCALE 'C' TEMPLATE template0`);
    await expect(open(changed(serverUrl, { pathname }))).rejects.toThrow(`encoding is ${encoding}`);
  });

  test('of a read-only database, which serves again once it takes writes', async () => {
    const url = await newDatabase();
    const setReadOnly = (value) =>
      onServer(`ALTER DATABASE ${nameOf(url)} SET default_transaction_read_only = ${value}`);
    await setReadOnly(true);
    await expect(open(url)).rejects.toThrow('The database is read-only');
    await setReadOnly(false);
    const { name } = await (await serve(url, false)).create(BASE);

    await setReadOnly(true);
    const api = await serve(url, false);
    const news = api.classifier(name);
    expect(await api.readiness()).toBe('read-only database');
    await expect(news.forget(['q1'])).rejects.toThrow('The database is read-only');
    expect(await news.classify(['地震'])).toHaveLength(1);
    await setReadOnly(false);
    await expect.poll(() => news.forget(['q1'])).toMatchObject({ removed: 1 });
    await expect.poll(api.readiness).toBeUndefined();
  });

  test("of a server's full disk", async () => {
    const url = await newDatabase();
    const api = await serve(url);
    await onServer(
      `CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
      CREATE TRIGGER refuse BEFORE INSERT ON "Document" EXECUTE FUNCTION refuse()`,
      url,
    );
    await expect(api.create(BASE)).rejects.toThrow('The disk is full');
    expect(await api.readiness()).toBe('disk full');
  });

  test('of a missing right, and rights to the rows are enough once the tables are made', async () => {
    const admin = await newDatabase();
    const { role, url } = await newRole(admin);
    await onServer('REVOKE CREATE ON SCHEMA public FROM PUBLIC', admin);
    await expect(open(url)).rejects.toThrow('lacks a right (permission denied for schema public)');

    await open(admin);
    await onServer(
      `GRANT USAGE ON SCHEMA fenlei_jobs TO ${role};
      GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public, fenlei_jobs TO ${role};
      GRANT USAGE ON ALL SEQUENCES IN SCHEMA public TO ${role}`,
      admin,
    );
    await expectToWork(url);
    await onServer(`REVOKE INSERT ON "Document" FROM ${role}`, admin);
    await expect((await serve(url)).create(BASE)).rejects.toThrow('permission denied for table Document');
  });
});

describe.runIf(serverUrl)('in a failover', () => {
  const routes = { directly: (url) => url, ...(isInstalled('pgbouncer') && { 'behind PgBouncer': throughPgBouncer }) };

  test.each(Object.keys(routes))(
    'silent connections are given up %s, with their locks; slow statements are not',
    async (route) => {
      const relay = await throughRelay(await routes[route](await newDatabase()));
      // Asking whether a statement still runs takes a new connection, which gets twice this long.
      const database = await open(relay.url, { silenceMs: 1500 });
      await database.pool.query('SELECT pg_sleep(5)');

      const lock = (session) => session.$executeRaw`LOCK "Category"`;
      const failure = await database
        .transaction(async (session) => {
          await lock(session);
          relay.silence();
          await lock(session);
        })
        .catch((error) => error);
      expect(isOutage(failure)).toBe(true);
      relay.restore();
      await database.transaction(lock);
    },
  );

  test('a replica follows a new primary that lacks the last writes', async () => {
    const [primary, pathname] = [await newDatabase(), uniqueName()];
    const first = await start({ DATABASE_URL: primary }, false);
    const { name } = await apiAt(() => first.url).create(BASE);
    await first.stop();
    await onServer(`CREATE DATABASE ${pathname} TEMPLATE ${nameOf(primary)}`);
    const news = (await serve(primary, false)).classifier(name);
    const best = async () => bestOf((await news.classify(['火山喷发']))[0]);
    await news.learn([{ text: '火山 喷发', labels: ['火山'] }]);
    expect(await best()).toBe('火山');

    await onServer(`DROP DATABASE ${nameOf(primary)} WITH (FORCE)`);
    await onServer(`ALTER DATABASE ${pathname} RENAME TO ${nameOf(primary)}`);
    await expect.poll(best).not.toBe('火山');
  });

  test('a replica is unready until it has caught up', async () => {
    const url = await newDatabase();
    const relay = await throughRelay(url);
    const [writer, replica] = await Promise.all([serve(url), serve(relay.url, false)]);
    const news = await writer.create(BASE);
    const best = async () => bestOf((await replica.classifier(news.name).classify(['火山喷发']))[0]);
    await best();

    relay.silence();
    await news.learn([{ text: '火山 喷发', labels: ['火山'] }]);
    expect(await replica.readiness()).toContain('stale');
    relay.restore();
    await expect.poll(best).toBe('火山');
    await expect.poll(replica.readiness).toBeUndefined();
  });
});
