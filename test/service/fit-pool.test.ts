import { once } from 'node:events';
import { MessageChannel } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/engine/settings.ts';
import { FitPool } from '../../src/service/threads/fit-pool.ts';

/** A task that holds a thread, once it has one, until its empty corpus ends. */
function begin(pool) {
  const { port1, port2: port } = new MessageChannel();
  const controller = new AbortController();
  onTestFinished(() => port1.close());
  const result = pool.run({ task: 'fit', input: ['LINEAR'], port }, controller.signal).catch(({ name }) => name);
  return {
    result,
    cancel: () => controller.abort(),
    async finish() {
      port1.postMessage({ categories: [], answers: [], settings: DEFAULT_SETTINGS });
      await once(port1, 'message');
      return result;
    },
  };
}

test('a waiting task runs when those that hold the threads are cancelled, and can itself be cancelled at once', async () => {
  const pool = new FitPool();
  onTestFinished(() => pool.close());
  // Both threads have started once they have done a task each.
  await Promise.all([begin(pool).finish(), begin(pool).finish()]);
  const [first, second, cancelled, waiting] = Array.from({ length: 4 }, () => begin(pool));
  await new Promise(setImmediate);
  cancelled.cancel();
  expect(await cancelled.result).toBe('AbortError');
  first.cancel();
  second.cancel();
  expect([await first.result, await second.result]).toEqual(['AbortError', 'AbortError']);
  expect(await waiting.finish()).toMatchObject([{ part: 'LINEAR' }]);
});
