import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Batcher } from '../../../src/ingest/crawl/batcher.ts';

test('adding waits once 800 articles stand behind a write', async () => {
  const sizes: number[] = [];
  let release = (): void => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const batcher = new Batcher((articles) => {
    sizes.push(articles.length);
    return held;
  });
  let added = 0;
  const adding = (async () => {
    while (added++ < 2000) await batcher.add({ document: { text: '地震', url: `/${added}` }, fingerprint: '' });
  })();
  await setImmediate();
  expect([sizes.length, added - sizes[0]]).toEqual([1, 800]);
  release();
  await adding;
  await batcher.flush();
  expect(sizes.reduce((sum, size) => sum + size)).toBe(2000);
});
