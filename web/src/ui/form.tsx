import type { ReactNode, SubmitEvent } from 'react';
import { common } from '../locale/common.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { ErrorNote } from './error-note.tsx';

interface Props {
  action: { isPending: boolean; error: Error | null };
  submit: string;
  isDestructive?: boolean;
  isIncomplete?: boolean;
  /** Given the trimmed value of each named field. */
  onSubmit(values: Record<string, string>): void;
  onClose?(): void;
  children: ReactNode;
}

export function Form({ action, submit, isDestructive, isIncomplete, onSubmit, onClose, children }: Props): ReactNode {
  function send(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const entries = [...new FormData(event.currentTarget)].map(([name, value]) => [name, String(value).trim()]);
    onSubmit(Object.fromEntries(entries));
  }
  return (
    <form className="stack" onSubmit={send}>
      {children}
      <ErrorNote error={action.error} />
      <div className="row end">
        {onClose && <Button onClick={onClose}>{common.cancel}</Button>}
        <Button type="submit" look={isDestructive ? 'danger' : 'primary'} disabled={action.isPending || isIncomplete}>
          {submit}
        </Button>
      </div>
    </form>
  );
}

export function FormDialog({
  title,
  shape,
  ...form
}: Props & { title: string; shape?: 'wide'; onClose(): void }): ReactNode {
  return (
    <Dialog title={title} shape={shape} onClose={form.onClose}>
      <Form {...form} />
    </Dialog>
  );
}

/** Splits what was typed as a list, by default at spaces and commas. */
export const listOf = (typed = '', separator = /[\s,，、]+/): string[] =>
  typed
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
