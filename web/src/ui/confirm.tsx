import type { ReactNode } from 'react';
import { useWork } from '../api/hooks.ts';
import { useDialog } from './dialog.tsx';
import { FormDialog } from './form.tsx';

interface Props {
  title: string;
  submit: string;
  hint: string;
  isDestructive?: boolean;
  work(): Promise<unknown>;
  /** The control that asks. */
  children(ask: () => void): ReactNode;
}

/** Does `work` once the user has agreed to it. */
export function Confirm({ hint, work, children, ...form }: Props): ReactNode {
  const dialog = useDialog();
  const action = useWork(work, dialog.close);
  function ask(): void {
    action.reset();
    dialog.open();
  }
  return (
    <>
      {children(ask)}
      {dialog.isOpen && (
        <FormDialog {...form} action={action} onSubmit={() => action.mutate(undefined)} onClose={dialog.close}>
          <p>{hint}</p>
        </FormDialog>
      )}
    </>
  );
}
