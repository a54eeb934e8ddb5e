import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Connection } from './connection.ts';

export const SILENCE_MS = 4000;
const TAG = 'right(application_name, 12)';

/**
 * Ends connections that have gone silent, as they do in a failover. A slow statement is silent too, so a new
 * connection first asks the server whether it is still working on it.
 */
export class SilenceWatch {
  readonly #config: pg.ClientConfig;
  readonly #silenceMs: number;
  readonly #onLost: () => void;
  readonly #abandoned = new Set<string>();
  #asking: Promise<Set<string> | undefined> | undefined;

  constructor(config: pg.ClientConfig, silenceMs: number, onLost: () => void) {
    this.#config = { ...config, connectionTimeoutMillis: 2 * silenceMs, query_timeout: 2 * silenceMs };
    this.#silenceMs = silenceMs;
    this.#onLost = onLost;
  }

  watch(connection: Connection): void {
    const { socket } = connection;
    socket.setTimeout(this.#silenceMs);
    socket.on('timeout', () => {
      if (socket.writableEnded) socket.destroy();
      else if (connection.isAwaitingAnswer) void this.#examine(connection);
    });
  }

  /** A transaction that was abandoned here may live on at the server, and hold its classifier's lock. */
  async endAbandoned(connection: Connection): Promise<void> {
    const tags = [...this.#abandoned];
    if (tags.length === 0) return;
    await connection.query(
      `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE ${TAG} = ANY($1) AND usename = current_user`,
      [tags],
    );
    for (const tag of tags) this.#abandoned.delete(tag);
  }

  async #examine({ socket, tag }: Connection): Promise<void> {
    const { bytesRead } = socket;
    this.#asking ??= this.#workingTags().finally(() => {
      this.#asking = undefined;
    });
    const working = await this.#asking;
    // An answer may have been on its way.
    await sleep(this.#silenceMs / 4, undefined, { ref: false });
    if (socket.destroyed || socket.bytesRead !== bytesRead) return;
    if (!working || working.has(tag)) return void socket.setTimeout(this.#silenceMs);
    this.#abandoned.add(tag);
    socket.destroy();
    this.#onLost();
  }

  /** Empty if the server cannot be reached, and undefined if it answers but will not say. */
  async #workingTags(): Promise<Set<string> | undefined> {
    const client = new pg.Client(this.#config).on('error', () => {});
    try {
      await client.connect();
      const { rows } = await client.query(
        `SELECT ${TAG} AS tag FROM pg_stat_activity WHERE wait_event_type IS DISTINCT FROM 'Client'`,
      );
      return new Set(rows.map(({ tag }) => tag));
    } catch (error) {
      return error instanceof pg.DatabaseError ? undefined : new Set();
    } finally {
      void client.end();
    }
  }
}
