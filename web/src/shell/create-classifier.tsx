import type { ReactNode } from 'react';
import { useAction } from '../api/hooks.ts';
import { CreateClassifierDocument } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { Checkbox, Field } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { go } from './address.ts';
import { t } from './messages.ts';

export function CreateClassifier(): ReactNode {
  const create = useAction(CreateClassifierDocument, ({ createClassifier }) =>
    go({ classifier: createClassifier.name, view: 'overview' }),
  );
  return (
    <Form
      action={create}
      submit={t.create}
      onSubmit={({ name, multiLabel }) => create.mutate({ name, multiLabel: Boolean(multiLabel) })}
    >
      <Field label={common.name}>
        <input name="name" required autoComplete="off" />
      </Field>
      <Checkbox name="multiLabel" label={t.multiLabel} />
    </Form>
  );
}
