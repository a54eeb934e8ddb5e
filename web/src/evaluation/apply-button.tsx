import type { ReactNode } from 'react';
import type { SettingsInput } from '../generated/operations.ts';
import { useConfigure } from '../overview/configure.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNote } from '../ui/error-note.tsx';
import { t } from './messages.ts';

export function ApplyButton({ setting, value }: { setting: keyof SettingsInput; value: number }): ReactNode {
  const { name: classifier, settings } = useClassifier();
  const configure = useConfigure();
  const isInUse = settings[setting] === value;
  return (
    <>
      <Button
        disabled={isInUse || configure.isPending}
        onClick={() => configure.mutate({ classifier, settings: { [setting]: value } })}
      >
        {(isInUse ? t.inUse : t.use)(String(value))}
      </Button>
      <ErrorNote error={configure.error} />
    </>
  );
}
