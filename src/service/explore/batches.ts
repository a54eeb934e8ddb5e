import { setImmediate as nextTurn } from 'node:timers/promises';
import DataLoader from 'dataloader';

// Keeps a statement that joins many queries under the limit on parameters.
const QUERIES_A_STATEMENT = 1000;

async function runInTurn(pieces: readonly (() => Promise<unknown>)[]): Promise<unknown[]> {
  const results: unknown[] = [];
  for (const piece of pieces) {
    results.push(await piece().catch((error) => error));
    await nextTurn();
  }
  return results;
}

/** Gathers and remembers one request's look-ups, so that statements do not grow with rows. */
export class Batches {
  readonly #memos = new Map<string, unknown>();

  memo<T>(key: readonly unknown[], make: () => T): T {
    const name = JSON.stringify(key);
    if (!this.#memos.has(name)) this.#memos.set(name, make());
    return this.#memos.get(name) as T;
  }

  /**
   * Runs heavy work one piece at a time once `input` is ready, giving way to other requests in between.
   * The pieces are answered together, so that the fields below them share their statements.
   */
  async inTurn<T, R>(input: Promise<T>, work: (input: T) => Promise<R>): Promise<R> {
    const ready = await input;
    return this.memo(['turn'], () => new DataLoader(runInTurn)).load(() => work(ready)) as Promise<R>;
  }

  /** The rows whose `field` is `key`, fetched together with those of the other keys asked for. */
  rows<Field extends string, Key, Row extends Record<Field, Key>>(
    kind: string,
    field: Field,
    key: Key,
    load: (keys: readonly Key[]) => Promise<Row[]>,
  ): Promise<Row[]> {
    async function loadGroups(keys: readonly Key[]): Promise<Row[][]> {
      const groups = new Map(keys.map((own) => [own, [] as Row[]]));
      for (const row of await load(keys)) groups.get(row[field])?.push(row);
      return keys.map((own) => groups.get(own) as Row[]);
    }
    return this.memo([kind, field], () => new DataLoader(loadGroups)).load(key);
  }

  /** One query's answer, from a statement that it shares with the others of its kind. */
  answer<Query, Answer>(
    kind: string,
    query: Query,
    load: (all: readonly Query[]) => Promise<Answer[]>,
  ): Promise<Answer> {
    const options = { cacheKeyFn: (own: Query) => JSON.stringify(own), maxBatchSize: QUERIES_A_STATEMENT };
    return this.memo([kind], () => new DataLoader(load, options)).load(query);
  }
}
