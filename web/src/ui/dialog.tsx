import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { common } from '../locale/common.ts';
import { IconButton } from './button.tsx';

interface Props {
  title: string;
  /** A drawer is for reading, so a click outside closes it. */
  shape?: 'wide' | 'drawer';
  onClose(): void;
  children: ReactNode;
}

export function useDialog(): { isOpen: boolean; open(): void; close(): void } {
  const [isOpen, setOpen] = useState(false);
  return { isOpen, open: () => setOpen(true), close: () => setOpen(false) };
}

/** Open for as long as it is rendered. The browser keeps the focus inside, and returns it afterwards. */
export function Dialog({ title, shape, onClose, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>(shape === 'drawer' ? 'h2' : 'input, textarea, select')?.focus();
    return () => dialog?.close();
  }, [shape]);

  return (
    <dialog
      ref={ref}
      className={shape}
      aria-labelledby={id}
      onClose={({ target }) => target === ref.current && !ref.current.open && onClose()}
      onPointerDown={({ target }) => shape === 'drawer' && target === ref.current && onClose()}
    >
      <div className="stack">
        <header>
          <h2 id={id} tabIndex={-1}>
            {title}
          </h2>
          <IconButton icon={X} label={common.close} onClick={onClose} />
        </header>
        {children}
      </div>
    </dialog>
  );
}
