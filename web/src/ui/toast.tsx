import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Signal } from './signal.ts';

const SHOWN_MS = 4000;
const message = new Signal('');
let hiding: number | undefined;

export function announce(text: string): void {
  message.set(text);
  clearTimeout(hiding);
  hiding = window.setTimeout(() => message.set(''), SHOWN_MS);
}

export function Toast(): ReactNode {
  const text = message.use();
  return (
    <div className="toast" role="status">
      {text && <CircleCheck />}
      {text}
    </div>
  );
}
