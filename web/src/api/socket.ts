import { createClient } from 'graphql-ws';
import { Signal } from '../ui/signal.ts';
import { refreshAll } from './cache.ts';
import { credentials, type Operation } from './client.ts';

const RETRY_MS = 2000;

export const isDisconnected = new Signal(false);

const socket = createClient({
  url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
  connectionParams: () => credentials(),
  lazyCloseTimeout: 5000,
  retryAttempts: Number.POSITIVE_INFINITY,
  shouldRetry: () => true,
  retryWait: () => new Promise((resolve) => setTimeout(resolve, RETRY_MS)),
  on: {
    connected() {
      // Changes made meanwhile were not announced.
      if (isDisconnected.value) refreshAll();
      isDisconnected.set(false);
    },
    closed: (event) => isDisconnected.set((event as CloseEvent).code !== 1000),
  },
});

/** When the server ends a subscription, its subject has finished or is gone, so everything is read again. */
export function subscribe<Result, Variables extends Record<string, unknown>>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  onData: (data: Result) => void,
): () => void {
  let isWanted = true;
  const onEnd = (): void => {
    if (isWanted) refreshAll();
  };
  const stop = socket.subscribe<Result>(
    { query: String(operation), variables },
    { next: ({ data }) => data && onData(data), error: onEnd, complete: onEnd },
  );
  return () => {
    isWanted = false;
    stop();
  };
}
