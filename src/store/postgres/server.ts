import pg from 'pg';
import { UserError } from '../../engine/errors.ts';
import type { Backend } from '../backend.ts';
import { type Cause, causeOf, DISK_FULL, isOutage, READ_ONLY, UNREACHABLE } from '../failures.ts';
import { sessionSettings } from '../session-settings.ts';
import { Connection } from './connection.ts';
import { readConnectionString } from './connection-string.ts';
import { chooseSchema } from './schema.ts';
import { SILENCE_MS, SilenceWatch } from './silence-watch.ts';

export interface ServerOptions {
  poolSize: number;
  /** How long a connection may be silent before the server is asked about it. */
  silenceMs?: number;
}

const CONNECT_TIMEOUT_MS = 10_000;
// A server does not tell how much space it has, so its disk counts as full for this long after it last said so.
const FULL_FOR_MS = 15_000;

/** Finds the way of connecting that the server accepts, and the store's schema. */
async function findStore(url: string): Promise<{ config: pg.ClientConfig; schema: string }> {
  const address = readConnectionString(url);
  let failure: unknown;
  for (const attempt of address.attempts) {
    const config = { ...attempt, connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
    const client = new pg.Client({ ...config, query_timeout: CONNECT_TIMEOUT_MS }).on('error', () => {});
    try {
      await client.connect();
      return { config, schema: await chooseSchema(client, address.schema) };
    } catch (error) {
      if (error instanceof UserError || isOutage(error)) throw error;
      // Keeps the most useful error: 28000 may only say that this way of connecting is not allowed, so a later one
      // replaces it.
      if (!(failure instanceof pg.DatabaseError) || failure.code === '28000') failure = error;
    } finally {
      await client.end();
    }
  }
  throw failure;
}

export async function connectToServer(url: string, options: ServerOptions): Promise<Backend> {
  const { config, schema } = await findStore(url);
  const idle = new Set<Connection>();
  const dropIdle = (): void => {
    for (const connection of idle) connection.socket.destroy();
  };
  const silence = new SilenceWatch(config, options.silenceMs ?? SILENCE_MS, dropIdle);
  let fullUntil = 0;

  async function onConnect(connection: Connection): Promise<void> {
    // A connection can break while it is checked out and idle, when the pool is not listening.
    connection.on('error', () => {});
    connection.onRefusal = (error) => {
      const cause = causeOf(error);
      if (cause === DISK_FULL) fullUntil = performance.now() + FULL_FOR_MS;
      // After a switchover, a new connection may lead to the new primary.
      if (cause === READ_ONLY) void connection.end();
    };
    silence.watch(connection);
    await connection.configure(sessionSettings(schema));
    await silence.endAbandoned(connection);
  }

  const pool = new pg.Pool({
    ...config,
    max: options.poolSize,
    Client: Connection,
    onConnect: (client) => onConnect(client as Connection),
  });
  const own = (client: pg.PoolClient): Connection => client as unknown as Connection;
  pool.on('release', (_error, client) => idle.add(own(client)));
  pool.on('acquire', (client) => idle.delete(own(client)));
  pool.on('remove', (client) => idle.delete(own(client)));

  return {
    pool,
    schema,
    async obstacle(): Promise<Cause | undefined> {
      if (performance.now() < fullUntil) return DISK_FULL;
      // This changes nothing, but is refused whenever a write would be.
      return pool.query('UPDATE "Classifier" SET revision = revision WHERE false').then(
        () => undefined,
        (error) => causeOf(error) ?? UNREACHABLE,
      );
    },
    stop: () => pool.end(),
  };
}
