import type { ReactNode } from 'react';
import { useAction, useAnswer } from '../api/hooks.ts';
import { DictionaryDocument, UpdateDictionaryDocument } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { Form, listOf } from '../ui/form.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { announce } from '../ui/toast.tsx';
import { t } from './messages.ts';

const LISTS = ['words', 'stopWords'] as const;

function changesTo(before: string[], typed: string): [added: string[], removed: string[]] {
  const [old, current] = [new Set(before), new Set(listOf(typed, /\n/))];
  return [[...current].filter((word) => !old.has(word)), before.filter((word) => !current.has(word))];
}

function DictionaryForm({
  dictionary,
  onClose,
}: {
  dictionary: Record<(typeof LISTS)[number], string[]>;
  onClose(): void;
}): ReactNode {
  const { name: classifier } = useClassifier();
  const update = useAction(UpdateDictionaryDocument, () => {
    announce(t.recounting);
    onClose();
  });

  function save({ words, stopWords }: Record<string, string>): void {
    const [addWords, removeWords] = changesTo(dictionary.words, words);
    const [addStopWords, removeStopWords] = changesTo(dictionary.stopWords, stopWords);
    const change = { addWords, removeWords, addStopWords, removeStopWords };
    if (Object.values(change).flat().length === 0) onClose();
    else update.mutate({ classifier, change });
  }

  return (
    <Form action={update} submit={common.save} onSubmit={save} onClose={onClose}>
      <p className="muted">{t.dictionaryHint}</p>
      <div className="columns">
        {LISTS.map((list) => (
          <Field key={list} label={t[list]} hint={t[`${list}Hint`]}>
            <textarea name={list} rows={10} defaultValue={dictionary[list].join('\n')} />
          </Field>
        ))}
      </div>
    </Form>
  );
}

export function DictionaryDialog({ onClose }: { onClose(): void }): ReactNode {
  const answer = useAnswer(DictionaryDocument, { classifier: useClassifier().name }, 'never', { gcTime: 0 });
  return (
    <Dialog title={t.dictionary} shape="wide" onClose={onClose}>
      <Loaded answer={answer}>
        {({ classifier }) => classifier && <DictionaryForm dictionary={classifier.dictionary} onClose={onClose} />}
      </Loaded>
    </Dialog>
  );
}
