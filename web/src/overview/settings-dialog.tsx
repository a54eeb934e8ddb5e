import { type ComponentProps, type ReactNode, useState } from 'react';
import type { SettingsInput } from '../generated/operations.ts';
import { common, methodNames } from '../locale/common.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Checkbox, Field, Select } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form.tsx';
import { useConfigure } from './configure.ts';
import { settingHints, settingNames, t } from './messages.ts';

type NumberSetting = keyof typeof settingHints;

const SHARE = { min: 0, max: 1, step: 'any' };
const AMOUNT = { min: 0, step: 'any' };
const COUNT = { min: 1, step: 1 };
const RANGES: Record<NumberSetting, ComponentProps<'input'>> = {
  minConfidence: SHARE,
  minRelevance: SHARE,
  historyDays: { min: 0, step: 1 },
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

/** Only what was edited, so that someone else's change to another setting stands. */
function changesTo(before: SettingsInput, values: Record<string, string>): SettingsInput {
  const entries = [
    ['method', values.method],
    ['encoder', values.encoder || null],
    ...NUMBERS.map((name) => [name, values[name] ? Number(values[name]) : null]),
    ...SWITCHES.map((name) => [name, name in values]),
  ];
  return Object.fromEntries(entries.filter(([name, value]) => before[name as keyof SettingsInput] !== value));
}

export function SettingsDialog({ onClose }: { onClose(): void }): ReactNode {
  const { name: classifier, settings: present } = useClassifier();
  const [settings] = useState(present);
  const configure = useConfigure(onClose);
  return (
    <FormDialog
      title={t.settings}
      shape="wide"
      submit={common.save}
      action={configure}
      onSubmit={(values) => configure.mutate({ classifier, settings: changesTo(settings, values) })}
      onClose={onClose}
    >
      <p className="muted">{t.settingsHint}</p>
      <div className="grid">
        <Field label={settingNames.method} hint={t.methodHint}>
          <Select name="method" defaultValue={settings.method} options={methodNames} />
        </Field>
        <Field label={settingNames.encoder} hint={t.encoderHint}>
          <input name="encoder" defaultValue={settings.encoder ?? ''} placeholder={t.automatic} />
        </Field>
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
