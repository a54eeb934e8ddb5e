import { CircleAlert, CircleCheck, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { common } from '../locale/common.ts';
import { IconButton } from './button.tsx';
import { Signal } from './signal.ts';

const SHOWN_MS = 4000;
const message = new Signal('');
const warning = new Signal('');
let hiding: number | undefined;

export function announce(text: string): void {
  message.set(text);
  clearTimeout(hiding);
  hiding = window.setTimeout(() => message.set(''), SHOWN_MS);
}

/** For a failure that has no form left to show it. It stays until it is closed. */
export const warn = (text: string): void => warning.set(text);

export function Toast(): ReactNode {
  const [text, fault] = [message.use(), warning.use()];
  return (
    <div className="toasts">
      {fault && (
        <div className="toast fault" role="alert">
          <CircleAlert />
          {fault}
          <IconButton icon={X} label={common.close} onClick={() => warn('')} />
        </div>
      )}
      <div className="toast" role="status">
        {text && <CircleCheck />}
        {text}
      </div>
    </div>
  );
}
