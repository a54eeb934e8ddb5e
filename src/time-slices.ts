import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 4;

/** Visits every item, giving way to other requests every few milliseconds. */
export async function inSlices<T>(items: readonly T[], visit: (item: T, index: number) => void): Promise<void> {
  // Reading the clock costs more than a light item does, and long lists are of light items.
  const stride = items.length > 20_000 ? 64 : 4;
  let deadline = performance.now() + SLICE_MS;
  for (let index = 0; index < items.length; index++) {
    visit(items[index], index);
    if (index % stride !== stride - 1 || performance.now() < deadline) continue;
    await nextTurn();
    deadline = performance.now() + SLICE_MS;
  }
}

export async function mapInSlices<T, R>(items: readonly T[], map: (item: T, index: number) => R): Promise<R[]> {
  const results: R[] = [];
  await inSlices(items, (item, index) => results.push(map(item, index)));
  return results;
}

/** Consecutive runs whose weight stays within `limit`, or of one item that alone passes it. */
export function chunked<T>(items: readonly T[], limit: number, weigh: (item: T) => number = () => 1): T[][] {
  const chunks: T[][] = [];
  let weight = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const own = weigh(item);
    if (weight + own > limit) {
      chunks.push([]);
      weight = 0;
    }
    chunks[chunks.length - 1].push(item);
    weight += own;
  }
  return chunks;
}

/** Runs a generator to its end, giving way to other requests every few milliseconds. */
export async function finishInSlices<Result>(steps: Generator<void, Result>): Promise<Result> {
  for (let deadline = performance.now() + SLICE_MS; ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < deadline) continue;
    await nextTurn();
    deadline = performance.now() + SLICE_MS;
  }
}
