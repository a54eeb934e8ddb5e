import { useEffect, useEffectEvent } from 'react';

/** Runs an action by its key, unless the key is meant for a field, a dialog or an input method, or is being held down. */
export function useShortcuts(actions: Record<string, (() => void) | undefined>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isTaken =
      (event.target as Element).closest('input, select, textarea') || document.querySelector('dialog[open]');
    const action = actions[event.key.normalize('NFKC').toLowerCase()];
    if (!action || isTaken || event.isComposing || event.repeat || event.ctrlKey || event.metaKey || event.altKey)
      return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
