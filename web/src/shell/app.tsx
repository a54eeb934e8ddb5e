import { type ReactNode, useEffect } from 'react';
import { codeOf } from '../api/client.ts';
import { useAnswer } from '../api/hooks.ts';
import { ClassifiersDocument } from '../generated/operations.ts';
import { adoptTimeZone } from '../locale/dates.ts';
import { Dialog } from '../ui/dialog.tsx';
import { isAskingForKey } from '../ui/error-note.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Toast } from '../ui/toast.tsx';
import { address, go } from './address.ts';
import { KeyForm } from './key-form.tsx';
import { t } from './messages.ts';
import { Doorway, Welcome } from './welcome.tsx';
import { Workspace } from './workspace.tsx';

// No subscription announces a new classifier.
const POLL_MS = 10_000;

export function App(): ReactNode {
  const { classifier } = address.use();
  const list = useAnswer(ClassifiersDocument, {}, 'write', { refetchInterval: POLL_MS });
  const classifiers = list.data?.classifiers;
  const first = list.isFetching ? undefined : classifiers?.[0]?.name;
  if (list.data) adoptTimeZone(list.data.timeZone);
  const isAsking = isAskingForKey.use();

  useEffect(() => {
    if (!classifier && first) go({ classifier: first }, 'replace');
  }, [classifier, first]);

  if (codeOf(list.error) === 'UNAUTHENTICATED') {
    return (
      <Doorway title={t.keyNeeded}>
        <KeyForm />
      </Doorway>
    );
  }
  return (
    <>
      {classifier && classifiers?.length ? (
        <Workspace key={classifier} name={classifier} classifiers={classifiers} />
      ) : (
        <Doorway title={classifiers?.length === 0 ? t.welcome : 'Fenlei'}>
          <Loaded answer={list}>{({ classifiers }) => classifiers.length === 0 && <Welcome />}</Loaded>
        </Doorway>
      )}
      {isAsking && (
        <Dialog title={t.key} onClose={() => isAskingForKey.set(false)}>
          <KeyForm />
        </Dialog>
      )}
      <Toast />
    </>
  );
}
