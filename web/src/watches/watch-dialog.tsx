import { type ReactNode, useState } from 'react';
import { useAction } from '../api/hooks.ts';
import { CreateWatchDocument } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button } from '../ui/button.tsx';
import { CategoryName } from '../ui/category.tsx';
import { Checkbox, Field } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form.tsx';
import { t } from './messages.ts';

const newSecret = (): string => `whsec_${btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32))))}`;

export function WatchDialog({ onClose }: { onClose(): void }): ReactNode {
  const { name: classifier, categories } = useClassifier();
  const [chosen, setChosen] = useState<string[]>([]);
  const [hasWebhook, setHasWebhook] = useState(false);
  const [secret] = useState(newSecret);
  const create = useAction(CreateWatchDocument, onClose);
  const toggle = (name: string): void =>
    setChosen(chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name]);

  function save(values: Record<string, string>): void {
    const input = {
      name: values.name,
      categories: chosen.length > 0 ? chosen : null,
      minConfidence: values.minConfidence ? Number(values.minConfidence) : null,
      newStoriesOnly: 'newStoriesOnly' in values,
      webhookUrl: values.webhookUrl || null,
      secret: values.secret,
    };
    create.mutate({ classifier, input });
  }

  return (
    <FormDialog title={t.create} submit={common.save} action={create} onSubmit={save} onClose={onClose}>
      <Field label={common.name}>
        <input name="name" required autoComplete="off" />
      </Field>
      <h3>{t.categories}</h3>
      <fieldset className="row" aria-label={t.categories}>
        {categories.map(({ name }) => (
          <Button key={name} aria-pressed={chosen.includes(name)} onClick={() => toggle(name)}>
            <CategoryName name={name} />
          </Button>
        ))}
      </fieldset>
      <Checkbox name="newStoriesOnly" label={t.newStoriesOnly} defaultChecked />
      <Field label={t.minConfidence} hint={t.minConfidenceHint}>
        <input name="minConfidence" type="number" min={0} max={1} step="any" />
      </Field>
      <Field label={t.webhook} hint={t.webhookHint}>
        <input
          name="webhookUrl"
          placeholder="https://"
          onChange={({ target }) => setHasWebhook(target.value.trim() !== '')}
        />
      </Field>
      {hasWebhook && (
        <Field label={t.secret} hint={t.secretHint}>
          <input name="secret" required defaultValue={secret} autoComplete="off" />
        </Field>
      )}
    </FormDialog>
  );
}
