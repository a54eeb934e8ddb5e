import type { Classifier, Registry } from './registry.ts';

/** The classifier after each change, until it is deleted or `signal` aborts. A slow reader skips to the latest. */
export function watchClassifier(registry: Registry, id: number, signal: AbortSignal): AsyncGenerator<Classifier> {
  let latest: Classifier | undefined;
  let isOver = false;
  let wake = (): void => {};
  const onChanged = (classifier: Classifier): void => {
    if (classifier.id !== id) return;
    latest = classifier;
    wake();
  };
  const onDeleted = (deleted: number): void => {
    if (deleted === id) end();
  };
  const end = (): void => {
    isOver = true;
    registry.off('changed', onChanged).off('deleted', onDeleted);
    wake();
  };
  // Listening starts here and not at the first read, so that no change in between is missed.
  registry.on('changed', onChanged).on('deleted', onDeleted);
  signal.addEventListener('abort', end);

  return (async function* () {
    while (!isOver) {
      const next = latest;
      latest = undefined;
      if (next) yield next;
      else
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
    }
  })();
}
