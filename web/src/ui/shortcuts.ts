import { useEffect, useEffectEvent } from 'react';

/** Runs an action by its key, unless the key is meant for a field, a focused control or a dialog. */
export function useShortcuts(actions: Record<string, (() => void) | undefined>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const owners = event.key === 'Enter' ? 'input, select, textarea, button, a, summary' : 'input, select, textarea';
    const isTaken = (event.target as Element).closest(owners) || document.querySelector('dialog[open]');
    const action = actions[event.key];
    if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
