import { type ChangeEvent, useEffect, useState } from 'react';
import { select, useSelections } from '../shell/address.ts';

const PAUSE_MS = 250;

interface TextProps {
  value: string;
  onChange(event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void;
  onCompositionStart(): void;
  onCompositionEnd(): void;
}

/**
 * The props of a text field whose value reaches the address after a pause in typing, and never as unfinished pinyin.
 * The selection named `dependent` is cleared with each change.
 */
export function useTypedSelection(name: string, dependent?: string): TextProps {
  const selected = useSelections()[name] ?? '';
  const [draft, setDraft] = useState<string>();
  const [isComposing, setComposing] = useState(false);

  useEffect(() => {
    if (draft === undefined || isComposing) return;
    const pause = setTimeout(() => {
      select({ [name]: draft, ...(dependent && { [dependent]: undefined }) }, 'replace');
      setDraft(undefined);
    }, PAUSE_MS);
    return () => clearTimeout(pause);
  }, [name, dependent, draft, isComposing]);

  return {
    value: draft ?? selected,
    onChange: ({ target }) => setDraft(target.value),
    onCompositionStart: () => setComposing(true),
    onCompositionEnd: () => setComposing(false),
  };
}
