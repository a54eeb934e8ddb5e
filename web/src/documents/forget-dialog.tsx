import type { ReactNode } from 'react';
import { reasonOf } from '../api/client.ts';
import { useAction, useAnswer } from '../api/hooks.ts';
import { type DocumentFilter, ForgetDocument } from '../generated/operations.ts';
import { useClassifier } from '../shell/classifier.ts';
import { FormDialog } from '../ui/form.tsx';
import { announce } from '../ui/toast.tsx';
import { t } from './messages.ts';

interface Props {
  which: { keys?: string[]; filter?: DocumentFilter };
  onForgotten?(): void;
  onClose(): void;
}

/** The count is not refreshed, and is sent as `expectedCount`, so that no more is forgotten than was agreed to. */
export function ForgetDialog({ which, onForgotten, onClose }: Props): ReactNode {
  const target = { classifier: useClassifier().name, ...which };
  const plan = useAnswer(ForgetDocument, which.filter ? { ...target, dryRun: true } : null, 'never', { gcTime: 0 });
  const forget = useAction(ForgetDocument, ({ forget: { removed, updated } }) => {
    announce(t.forgotten(removed + updated));
    onClose();
    onForgotten?.();
  });
  const planned = plan.data?.forget;
  const count = planned ? planned.removed + planned.updated : which.keys?.length;

  function send(): void {
    const onError = (error: Error): unknown => reasonOf(error) === 'COUNT_CHANGED' && plan.refetch();
    forget.mutate({ ...target, dryRun: false, expectedCount: planned && count }, { onError });
  }

  return (
    <FormDialog
      title={count === undefined ? t.forget : t.forgetTitle(count)}
      submit={t.forget}
      action={{ isPending: forget.isPending, error: plan.error ?? forget.error }}
      isDestructive
      isIncomplete={count === undefined || plan.isFetching}
      onSubmit={send}
      onClose={onClose}
    >
      <p>{t.forgetWarning}</p>
      {planned && planned.updated > 0 && <p>{t.reinstated(planned.updated)}</p>}
      {planned && planned.unrestorable > 0 && <p className="note">{t.unrestorable(planned.unrestorable)}</p>}
    </FormDialog>
  );
}
