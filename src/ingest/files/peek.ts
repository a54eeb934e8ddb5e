/** Reads ahead until `enough` is satisfied. Returns what it read, and the whole sequence from its start. */
export async function peek<T>(
  source: AsyncIterable<T>,
  enough: (head: readonly T[]) => boolean,
): Promise<[head: T[], all: AsyncIterable<T>]> {
  const iterator = source[Symbol.asyncIterator]();
  const head: T[] = [];
  while (!enough(head)) {
    const next = await iterator.next();
    if (next.done) break;
    head.push(next.value);
  }
  async function* all(): AsyncGenerator<T> {
    yield* head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return [head, all()];
}

/** For `peek`: satisfied once the chunks hold this many bytes or characters. */
export const totalLength =
  (wanted: number) =>
  (chunks: readonly { length: number }[]): boolean =>
    chunks.reduce((sum, chunk) => sum + chunk.length, 0) >= wanted;
