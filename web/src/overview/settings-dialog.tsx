import type { ComponentProps, ReactNode } from 'react';
import type { SettingsInput } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Checkbox, Field } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form.tsx';
import { useConfigure } from './configure.ts';
import { settingHints, settingNames, t } from './messages.ts';

type NumberSetting = keyof typeof settingHints;

const SHARE = { min: 0, max: 1, step: 'any' };
const AMOUNT = { min: 0, step: 'any' };
const COUNT = { min: 1, step: 1 };
const RANGES: Record<NumberSetting, ComponentProps<'input'>> = {
  minConfidence: SHARE,
  theta: { ...AMOUNT, placeholder: t.automatic },
  alpha: SHARE,
  cfThreshold: AMOUNT,
  featureLimit: { ...COUNT, placeholder: t.automatic },
  minTermDocuments: COUNT,
  minCooccurrence: COUNT,
  minLeafDocuments: COUNT,
};
const NUMBERS = Object.keys(RANGES) as NumberSetting[];
const SWITCHES = ['multiLabel', 'asPublished'] as const;

const toSettings = (values: Record<string, string>): SettingsInput =>
  Object.fromEntries([
    ...NUMBERS.map((name) => [name, values[name] ? Number(values[name]) : null]),
    ...SWITCHES.map((name) => [name, name in values]),
  ]);

export function SettingsDialog({ onClose }: { onClose(): void }): ReactNode {
  const { name: classifier, settings } = useClassifier();
  const configure = useConfigure(onClose);
  return (
    <FormDialog
      title={t.settings}
      shape="wide"
      submit={common.save}
      action={configure}
      onSubmit={(values) => configure.mutate({ classifier, settings: toSettings(values) })}
      onClose={onClose}
    >
      <p className="muted">{t.settingsHint}</p>
      <div className="columns">
        {NUMBERS.map((name) => (
          <Field key={name} label={settingNames[name]} hint={settingHints[name]}>
            <input name={name} type="number" defaultValue={settings[name] ?? ''} {...RANGES[name]} />
          </Field>
        ))}
      </div>
      {SWITCHES.map((name) => (
        <Checkbox key={name} name={name} label={settingNames[name]} defaultChecked={settings[name]} />
      ))}
    </FormDialog>
  );
}
