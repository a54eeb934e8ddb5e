import './start.css';
import { type ReactNode, useState } from 'react';
import { useAction } from '../api/hooks.ts';
import { Queue } from '../documents/queue.tsx';
import { StoreDocument } from '../generated/operations.ts';
import { AddDocuments } from '../import/add-documents.tsx';
import { summaryOf } from '../import/messages.ts';
import { useClassifier } from '../shell/classifier.ts';
import { viewNames } from '../shell/messages.ts';
import { PageHeading } from '../ui/card.tsx';
import { Field } from '../ui/fields.tsx';
import { Form, listOf } from '../ui/form.tsx';
import { announce } from '../ui/toast.tsx';
import { t } from './messages.ts';
import { NameCard } from './name-card.tsx';
import { SemanticSwitch } from './semantic-switch.tsx';

// Small, so that each batch is chosen by a model that has learned the last.
const BATCH = 10;

function PasteTexts(): ReactNode {
  const { name: classifier } = useClassifier();
  const [typed, setTyped] = useState('');
  const store = useAction(StoreDocument, (result) => {
    announce(summaryOf(result.store));
    setTyped('');
  });
  const documents = listOf(typed, /\n/).map((text) => ({ text, source: 'explorer' }));
  return (
    <Form
      action={store}
      submit={t.addTexts}
      isIncomplete={documents.length === 0}
      onSubmit={() => store.mutate({ classifier, documents })}
    >
      <Field label={t.paste}>
        <textarea rows={2} lang="zh" value={typed} onChange={({ target }) => setTyped(target.value)} />
      </Field>
    </Form>
  );
}

export default function StartView(): ReactNode {
  const { categories } = useClassifier();
  return (
    <>
      <PageHeading title={viewNames.start} hint={t.hint} />
      <div className="columns level">
        <NameCard />
        <AddDocuments title={t.textStep} mode="unlabelled">
          <PasteTexts />
        </AddDocuments>
      </div>
      <SemanticSwitch />
      <div>
        <h2>{t.labelStep}</h2>
        <p className="muted small">{t.labelHint}</p>
      </div>
      {categories.length < 2 ? (
        <p className="card muted">{t.needsCategories}</p>
      ) : (
        <Queue filter={{}} orderBy="LEAST_CONFIDENT" batch={BATCH} />
      )}
    </>
  );
}
