import type { ReactNode } from 'react';
import { useAction } from '../api/hooks.ts';
import { ForgetDocument, type ForgetMutationVariables } from '../generated/operations.ts';
import { useClassifier } from '../shell/classifier.ts';
import { FormDialog } from '../ui/form.tsx';
import { announce } from '../ui/toast.tsx';
import { t } from './messages.ts';

interface Props {
  which: Omit<ForgetMutationVariables, 'classifier'>;
  count: number;
  onForgotten?(): void;
  onClose(): void;
}

export function ForgetDialog({ which, count, onForgotten, onClose }: Props): ReactNode {
  const { name: classifier } = useClassifier();
  const forget = useAction(ForgetDocument, ({ forget: { removed } }) => {
    announce(t.forgotten(removed));
    onClose();
    onForgotten?.();
  });
  return (
    <FormDialog
      title={t.forgetTitle(count)}
      submit={t.forget}
      action={forget}
      isDestructive
      onSubmit={() => forget.mutate({ classifier, ...which })}
      onClose={onClose}
    >
      <p>{t.forgetWarning}</p>
    </FormDialog>
  );
}
