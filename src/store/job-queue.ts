import PgBoss from 'pg-boss';
import type { Database } from './database.ts';
import { QUEUE } from './queue-schema.ts';

/** Delivers job ids to workers through pg-boss. An id may arrive twice or be lost: the Job table is the truth. */
export class JobQueue {
  readonly #boss: PgBoss;
  #state: 'new' | 'started' | 'stopped' = 'new';
  #workerId: string | undefined;

  constructor({ pool, queueSchema }: Pick<Database, 'pool' | 'queueSchema'>, onError: (error: unknown) => void) {
    // pg-boss acknowledges messages without awaiting the result, so a failure that reached it would end the process.
    const absorb = (error: unknown): { rows: [] } => {
      if (this.#state === 'new') throw error;
      if (this.#state === 'started') onError(error);
      return { rows: [] };
    };
    this.#boss = new PgBoss({
      db: { executeSql: (text, values) => pool.query(text, values).catch(absorb) },
      schema: queueSchema,
      schedule: false,
      archiveCompletedAfterSeconds: 60,
      deleteAfterMinutes: 1,
    });
    this.#boss.on('error', onError);
  }

  async start(): Promise<void> {
    await this.#boss.start();
    this.#state = 'started';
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
    this.#state = 'stopped';
    await this.#boss.stop({ graceful: false, close: false });
  }
}
