import type { ReactNode } from 'react';
import { useAction } from '../api/hooks.ts';
import { CrawlDocument, type CrawlInput } from '../generated/operations.ts';
import { useClassifier } from '../shell/classifier.ts';
import { CategoryField } from '../ui/category.tsx';
import { Field, Select } from '../ui/fields.tsx';
import { FormDialog, listOf } from '../ui/form.tsx';
import { announce } from '../ui/toast.tsx';
import { repeatNames, t } from './messages.ts';

function toInput({ urls, sites, label, urlTemplate, queries, repeat, ...numbers }: Record<string, string>): CrawlInput {
  const expansionRounds = Number(numbers.expansionRounds);
  return {
    urls: listOf(urls, /\s/),
    sites: listOf(sites),
    labels: label ? [label] : undefined,
    search: urlTemplate ? { urlTemplate, queries: listOf(queries, /\n/), expansionRounds } : undefined,
    repeat: repeat || undefined,
    maxDepth: Number(numbers.maxDepth),
    maxPages: Number(numbers.maxPages),
  };
}

export function CrawlDialog({ onClose }: { onClose(): void }): ReactNode {
  const { name: classifier } = useClassifier();
  const crawl = useAction(CrawlDocument, () => {
    announce(t.crawlStarted);
    onClose();
  });
  return (
    <FormDialog
      title={t.crawl}
      submit={t.startCrawl}
      action={crawl}
      onSubmit={(values) => crawl.mutate({ classifier, input: toInput(values) })}
      onClose={onClose}
    >
      <Field label={t.urls} hint={t.urlsHint}>
        <textarea name="urls" rows={3} placeholder="https://" />
      </Field>
      <CategoryField name="label" label={t.crawlLabel} hint={t.crawlLabelHint} />
      <Field label={t.repeat}>
        <Select name="repeat" none={t.once} options={repeatNames} />
      </Field>
      <div className="grid">
        <Field label={t.maxDepth}>
          <input name="maxDepth" type="number" min={0} defaultValue={2} required />
        </Field>
        <Field label={t.maxPages}>
          <input name="maxPages" type="number" min={1} defaultValue={500} required />
        </Field>
      </div>
      <details>
        <summary>{t.moreOptions}</summary>
        <div className="stack">
          <Field label={t.sites}>
            <input name="sites" />
          </Field>
          <Field label={t.urlTemplate} hint={t.urlTemplateHint}>
            <input name="urlTemplate" />
          </Field>
          <Field label={t.queries}>
            <textarea name="queries" rows={2} />
          </Field>
          <Field label={t.expansionRounds}>
            <input name="expansionRounds" type="number" min={0} defaultValue={1} />
          </Field>
        </div>
      </details>
    </FormDialog>
  );
}
