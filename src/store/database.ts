import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { messageOf, UserError } from '../engine/errors.ts';
import { startEmbedded } from './embedded/embedded.ts';
import { maintain } from './embedded/maintenance.ts';
import { type Prisma, PrismaClient } from './generated/client.ts';
import { migrate, requireMigrated } from './migrate.ts';

/** Where statements run: the pool, or one transaction. */
export type Session = Prisma.TransactionClient;

export interface Database {
  readonly isEmbedded: boolean;
  readonly mayMigrate: boolean;
  /** Must not be used inside a transaction: the embedded database has one connection. */
  readonly session: Session;
  readonly pool: pg.Pool;
  transaction<T>(work: (session: Session) => Promise<T>): Promise<T>;
  /** Reads that all see one moment. */
  snapshot<T>(work: (session: Session) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export interface DatabaseOptions {
  /** Absent: embedded, in `dataDirectory`. */
  databaseUrl?: string;
  dataDirectory: string;
  poolSize: number;
  /** False leaves a Postgres server's tables as they are, and refuses them if they are out of date. Default: true. */
  mayMigrate?: boolean;
  onError: (error: unknown) => void;
}

const DAY_MS = 86_400_000;
const CONNECT_TIMEOUT_MS = 10_000;
// Prisma's adapter reads and writes times as UTC, and an acknowledged write must be on disk.
const SESSION_SETTINGS = `SET TIME ZONE 'UTC'; SET jit = off;
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`;

function openPool(config: pg.PoolConfig, { onError }: DatabaseOptions): pg.Pool {
  const pool = new pg.Pool({ ...config, onConnect: (client) => client.query(SESSION_SETTINGS) });
  pool.on('error', onError);
  pool.on('connect', (client) => {
    // A connection can break while it is checked out and idle, when the pool is not listening.
    client.on('error', () => {});
  });
  return pool;
}

/** Connects, or starts the embedded database, and migrates it. */
export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const embedded = options.databaseUrl ? undefined : await startEmbedded(options.dataDirectory);
  const pool = openPool(
    embedded?.poolConfig ?? {
      connectionString: options.databaseUrl,
      max: options.poolSize,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      keepAlive: true,
    },
    options,
  );
  const disconnect = async (): Promise<void> => {
    await pool.end();
    await embedded?.stop();
  };
  const mayMigrate = embedded !== undefined || options.mayMigrate !== false;
  try {
    await (mayMigrate ? migrate(pool) : requireMigrated(pool));
  } catch (error) {
    await disconnect();
    if (error instanceof UserError) throw error;
    throw new UserError('UNAVAILABLE', `Could not open the database: ${messageOf(error) || 'no connection'}.`);
  }

  const stopMaintenance = embedded && maintain(pool, options.onError);
  const client = new PrismaClient({
    adapter: new PrismaPg(pool),
    errorFormat: 'minimal',
    transactionOptions: { maxWait: DAY_MS, timeout: DAY_MS },
  });
  return {
    isEmbedded: embedded !== undefined,
    mayMigrate,
    session: client,
    pool,
    transaction: (work) => client.$transaction(work),
    snapshot: (work) => client.$transaction(work, { isolationLevel: 'RepeatableRead' }),
    async close(): Promise<void> {
      await stopMaintenance?.();
      await client.$disconnect();
      await disconnect();
    },
  };
}

const OUTAGE_CODES =
  /^(P10(01|02|08|17)|P2024|P2037|08...|57P0.|53300|E(CONN\w+|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOSTUNREACH))$/;
const OUTAGE_MESSAGES =
  /Connection terminated|not queryable|trying to connect|reach database|closed the connection|terminating connection|database system is|after calling end on the pool/;

/** Whether an error means that the database cannot be reached just now. */
export function isOutage(error: unknown): boolean {
  if (error instanceof UserError) return false;
  return OUTAGE_CODES.test(String((error as { code?: string })?.code)) || OUTAGE_MESSAGES.test(messageOf(error));
}

export async function ping(session: Session): Promise<void> {
  await session.$queryRaw`SELECT 1`;
}
