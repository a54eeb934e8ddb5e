import { randomBytes } from 'node:crypto';
import type { Socket } from 'node:net';
import pg from 'pg';
import { type Settings, setStatements } from '../session-settings.ts';

type Statement = string | pg.QueryConfig;
type Callback = (error: unknown, result?: pg.QueryResult) => void;

// These let the server free the locks of a process that it can no longer hear.
const KEEPALIVES = { tcp_keepalives_idle: '10', tcp_keepalives_interval: '5', tcp_keepalives_count: '4' };

/**
 * A connection to a Postgres server that keeps its settings behind a pooler too. There each transaction may get
 * another server session, so every statement runs in a transaction that sets them for itself alone.
 */
export class Connection extends pg.Client {
  /** The suffix of the connection's application_name, by which it is found among the server's sessions. */
  readonly tag = randomBytes(6).toString('hex');
  /** Hears of each statement that the server refuses. */
  onRefusal: ((error: pg.DatabaseError) => void) | undefined;
  /** Set only behind a pooler. */
  #begin: string | undefined;
  #isInTransaction = false;
  #unanswered = 0;

  get socket(): Socket {
    return this.connection.stream as Socket;
  }

  get isAwaitingAnswer(): boolean {
    return this.#unanswered > 0;
  }

  async configure(wanted: Settings): Promise<void> {
    const { rows } = await this.#send(`SELECT pg_backend_pid() AS pid, current_setting('synchronous_commit') AS sync`);
    const { processID, connectionParameters } = this as unknown as {
      processID: number;
      connectionParameters: { application_name?: string };
    };
    const settings = {
      ...wanted,
      application_name: `${connectionParameters.application_name?.slice(0, 40) ?? 'fenlei'} ${this.tag}`,
      // An acknowledged write must be on disk.
      ...(rows[0].sync === 'off' && { synchronous_commit: 'on' }),
    };
    // A pooler makes up the process id that it gives its clients.
    if (rows[0].pid !== processID) {
      this.#begin = `BEGIN ISOLATION LEVEL READ COMMITTED; ${setStatements('LOCAL', settings)}`;
      return;
    }
    await this.#send(
      setStatements('SESSION', { ...settings, ...KEEPALIVES, default_transaction_isolation: 'read committed' }),
    );
  }

  // biome-ignore lint/suspicious/noExplicitAny: stands for the overloads of `pg` that the pool and Prisma call.
  override query(statement: any, values?: any, callback?: any): any {
    const result = this.#run(statement, values);
    if (!callback) return result;
    result.then((answer) => (callback as Callback)(undefined, answer), callback);
  }

  async #run(statement: Statement, values?: unknown[]): Promise<pg.QueryResult> {
    if (!this.#begin) return this.#send(statement, values);
    const text = typeof statement === 'string' ? statement : statement.text;
    if (text === 'BEGIN') {
      this.#isInTransaction = true;
      return this.#send(this.#begin);
    }
    if (this.#isInTransaction) {
      this.#isInTransaction = text !== 'COMMIT' && text !== 'ROLLBACK';
      return this.#send(statement, values);
    }
    try {
      await this.#send(this.#begin);
      const result = await this.#send(statement, values);
      await this.#send('COMMIT');
      return result;
    } catch (error) {
      await this.#send('ROLLBACK').catch(() => {});
      throw error;
    }
  }

  async #send(statement: Statement, values?: unknown[]): Promise<pg.QueryResult> {
    this.#unanswered++;
    try {
      return await super.query(statement, values);
    } catch (error) {
      if (error instanceof pg.DatabaseError) this.onRefusal?.(error);
      throw error;
    } finally {
      this.#unanswered--;
    }
  }
}
