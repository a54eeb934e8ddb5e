import { existsSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { UserError } from '../../engine/errors.ts';
import type { Backend } from '../backend.ts';
import { type Cause, causeOf, DISK_FULL } from '../failures.ts';
import { sessionSettings, setStatements } from '../session-settings.ts';
import { lockDirectory } from './directory-lock.ts';
import { freeBytes, LEAST_FREE_BYTES, NEW_DATABASE_BYTES } from './disk.ts';
import { maintain } from './maintenance.ts';
import { PortSocket } from './port-socket.ts';
import { type DatabaseThread, startThread } from './thread.ts';

const SCHEMA = 'public';
const RESTART_PAUSE_MS = 2000;

/** Postgres stops when it cannot write its log. This starts it again for the next connection, once there is room. */
class Supervisor {
  /** Why the database is not running. */
  failure: Error | undefined;
  readonly #directory: string;
  #thread: Promise<DatabaseThread> | undefined;
  #restartAt = 0;

  constructor(directory: string) {
    this.#directory = directory;
  }

  async running(): Promise<DatabaseThread> {
    // Callers are told the cause at once, rather than kept waiting for a recovery that may fail.
    if (this.failure) {
      const canRestart = performance.now() >= this.#restartAt && freeBytes(this.#directory) >= LEAST_FREE_BYTES;
      if (canRestart) this.#thread ??= this.#start();
      throw this.failure;
    }
    this.#thread ??= this.#start();
    return this.#thread;
  }

  async stop(): Promise<void> {
    await (await this.#thread?.catch(() => undefined))?.close();
  }

  #start(): Promise<DatabaseThread> {
    const starting = startThread(this.#directory);
    const ended = starting.then((thread) => {
      this.failure = undefined;
      return thread.ended;
    });
    const fail = (error: Error): void => {
      this.failure = error;
      this.#thread = undefined;
      this.#restartAt = performance.now() + RESTART_PAUSE_MS;
    };
    ended.then(fail, fail);
    return starting;
  }
}

/** Locks the directory and runs PGlite on it in a worker thread. */
export function openEmbedded(directory: string, onError: (error: unknown) => void): Backend {
  const unlock = lockDirectory(directory);
  if (!existsSync(join(directory, 'postgres')) && freeBytes(directory) < NEW_DATABASE_BYTES) {
    unlock();
    throw new UserError(
      'UNAVAILABLE',
      `The disk is full: a new store in ${directory} needs ${NEW_DATABASE_BYTES / 2 ** 20} MB. Free some space, or choose another directory.`,
    );
  }
  const supervisor = new Supervisor(directory);
  const pool = new pg.Pool({
    // PGlite has one session.
    max: 1,
    idleTimeoutMillis: 0,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    stream: () => new PortSocket(supervisor.running()),
    onConnect: (client) => client.on('error', () => {}).query(setStatements('SESSION', sessionSettings(SCHEMA))),
  });
  const stopMaintenance = maintain(pool, () => freeBytes(directory), onError);
  return {
    pool,
    schema: SCHEMA,
    // Not asked of the database, where the question would wait behind an import.
    async obstacle(): Promise<Cause | undefined> {
      if (supervisor.failure) return causeOf(supervisor.failure);
      return freeBytes(directory) < LEAST_FREE_BYTES ? DISK_FULL : undefined;
    },
    async stop(): Promise<void> {
      await stopMaintenance();
      await pool.end();
      await supervisor.stop();
      unlock();
    },
  };
}
