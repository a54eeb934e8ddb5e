import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { messageOf, UserError } from '../engine/errors.ts';
import type { Backend } from './backend.ts';
import { openEmbedded } from './embedded/embedded.ts';
import { causeOf, UNREACHABLE } from './failures.ts';
import { type Prisma, PrismaClient } from './generated/client.ts';
import { migrate } from './migrate.ts';
import { connectToServer, type ServerOptions } from './postgres/server.ts';
import { findQueueSchema } from './queue-schema.ts';

export { isOutage } from './failures.ts';

/** Where statements run: the pool, or one transaction. */
export type Session = Prisma.TransactionClient;

export interface Database extends Pick<Backend, 'obstacle'> {
  readonly isEmbedded: boolean;
  /** Must not be used inside a transaction: the embedded database has one connection. */
  readonly session: Session;
  readonly pool: pg.Pool;
  readonly queueSchema: string;
  transaction<T>(work: (session: Session) => Promise<T>): Promise<T>;
  /** Reads that all see one moment. */
  snapshot<T>(work: (session: Session) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export interface DatabaseOptions extends ServerOptions {
  /** Absent: embedded, in `dataDirectory`. */
  databaseUrl?: string;
  dataDirectory: string;
  /** False leaves a Postgres server's tables as they are, and refuses them if they are out of date. Default: true. */
  mayMigrate?: boolean;
  onError: (error: unknown) => void;
}

const DAY_MS = 86_400_000;

function asDatabase(backend: Backend, isEmbedded: boolean, queueSchema: string): Database {
  const client = new PrismaClient({
    adapter: new PrismaPg(backend.pool, { schema: backend.schema }),
    errorFormat: 'minimal',
    transactionOptions: { maxWait: DAY_MS, timeout: DAY_MS },
  });
  return {
    isEmbedded,
    session: client,
    pool: backend.pool,
    queueSchema,
    obstacle: backend.obstacle,
    transaction: (work) => client.$transaction(work),
    snapshot: (work) => client.$transaction(work, { isolationLevel: 'RepeatableRead' }),
    async close(): Promise<void> {
      await client.$disconnect();
      await backend.stop();
    },
  };
}

function openingFailure(error: unknown): UserError {
  if (error instanceof UserError) return error;
  const cause = causeOf(error);
  if (cause && cause !== UNREACHABLE) return new UserError('UNAVAILABLE', cause.message);
  return new UserError('UNAVAILABLE', `Could not open the database: ${messageOf(error) || 'no connection'}.`);
}

/** Connects, or starts the embedded database, and migrates it. */
export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const { databaseUrl, dataDirectory, mayMigrate = true, onError } = options;
  let backend: Backend | undefined;
  try {
    backend = databaseUrl ? await connectToServer(databaseUrl, options) : openEmbedded(dataDirectory, onError);
    backend.pool.on('error', onError);
    await migrate(backend, mayMigrate || !databaseUrl);
    const queue = await findQueueSchema(backend.pool, backend.schema);
    return asDatabase(backend, !databaseUrl, queue.name);
  } catch (error) {
    await backend?.stop();
    throw openingFailure(error);
  }
}
