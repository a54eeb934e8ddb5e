import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { cache } from '../api/cache.ts';
import { codeOf, request, storeKey } from '../api/client.ts';
import { ClassifiersDocument } from '../generated/operations.ts';
import { isAskingForKey } from '../ui/error-note.tsx';
import { Field } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { t } from './messages.ts';

export function KeyForm(): ReactNode {
  const check = useMutation({
    async mutationFn(key: string) {
      await request(ClassifiersDocument, {}, undefined, key).catch((error) => {
        throw codeOf(error) === 'UNAUTHENTICATED' ? new Error(t.keyUnknown) : error;
      });
      storeKey(key);
      isAskingForKey.set(false);
      await cache.invalidateQueries();
    },
  });
  return (
    <Form action={check} submit={t.useKey} onSubmit={({ key }) => check.mutate(key)}>
      <Field label={t.key} hint={t.keyHint}>
        <input name="key" type="password" required pattern="\s*[!-~]+\s*" autoComplete="off" />
      </Field>
    </Form>
  );
}
