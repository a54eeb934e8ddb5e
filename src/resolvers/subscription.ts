/** An iterator that stops its source at once when the client leaves, rather than at the source's next event. */
export function untilClosed<T>(open: (signal: AbortSignal) => AsyncGenerator<T>): AsyncIterableIterator<T> {
  const controller = new AbortController();
  const source = open(controller.signal);
  return {
    next: () => source.next(),
    return() {
      controller.abort();
      return source.return(undefined);
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
