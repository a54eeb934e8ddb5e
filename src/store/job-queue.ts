import PgBoss from 'pg-boss';
import type { Database } from './database.ts';

const QUEUE = 'fenlei';
const SETUP_LOCK = 72707371;

/** Delivers job ids to workers through pg-boss. An id may arrive twice or be lost: the Job table is the truth. */
export class JobQueue {
  readonly #boss: PgBoss;
  readonly #database: Database;
  #workerId: string | undefined;

  constructor(database: Database, onError: (error: unknown) => void) {
    this.#database = database;
    this.#boss = new PgBoss({
      db: { executeSql: (text, values) => database.pool.query(text, values) },
      schedule: false,
      archiveCompletedAfterSeconds: 60,
      deleteAfterMinutes: 1,
    });
    this.#boss.on('error', onError);
  }

  async start(): Promise<void> {
    if (!this.#database.mayMigrate) return;
    // Replicas that start together on a new database would deadlock in creating the queue.
    const turn = this.#database.isEmbedded ? undefined : await this.#database.pool.connect();
    try {
      await turn?.query('SELECT pg_advisory_lock($1)', [SETUP_LOCK]);
      await this.#boss.start();
      await this.#boss.createQueue(QUEUE);
    } finally {
      turn?.release(true);
    }
  }

  async send(id: number): Promise<void> {
    await this.#boss.send(QUEUE, { id }, { retryLimit: 2, expireInSeconds: 60, retentionMinutes: 10 });
    if (this.#workerId) this.#boss.notifyWorker(this.#workerId);
  }

  async listen(receive: (id: number) => Promise<void>): Promise<void> {
    const options = { batchSize: 20, pollingIntervalSeconds: 0.5 };
    this.#workerId = await this.#boss.work<{ id: number }>(QUEUE, options, async (messages) => {
      for (const { data } of messages) await receive(data.id);
    });
  }

  async stop(): Promise<void> {
    await this.#boss.stop({ graceful: false, close: false });
  }
}
