import { Check, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAction, useAnswer } from '../api/hooks.ts';
import { SuggestedWordsDocument, type SuggestedWordsQuery, UpdateDictionaryDocument } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/card.tsx';
import { ErrorNote } from '../ui/error-note.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Contexts } from './contexts.tsx';
import { t } from './messages.ts';

type Word = NonNullable<SuggestedWordsQuery['classifier']>['suggestedWords'][number];

function Suggestion({ text, pieces, documentFrequency, contexts }: Word): ReactNode {
  const { name: classifier } = useClassifier();
  const [isAccepted, setAccepted] = useState(false);
  const update = useAction(UpdateDictionaryDocument, () => setAccepted(!isAccepted));
  const change = isAccepted ? { removeWords: [text] } : { addWords: [text] };
  return (
    <li className="stack suggestion">
      <div className="row">
        <Button
          icon={isAccepted ? Check : Plus}
          aria-pressed={isAccepted}
          disabled={update.isPending}
          onClick={({ detail: clicks }) => clicks < 2 && update.mutate({ classifier, change })}
        >
          {text}
        </Button>
        <span className="muted small">
          {pieces.join(' / ')} · {common.documentCount(documentFrequency)}
        </span>
      </div>
      <Contexts term={text} contexts={contexts} />
      <ErrorNote error={update.error} />
    </li>
  );
}

/** It reads the whole corpus, so it waits to be asked. The list then stays put while words are accepted. */
export function SuggestedCard(): ReactNode {
  const [isWanted, setWanted] = useState(false);
  const { name: classifier } = useClassifier();
  const answer = useAnswer(SuggestedWordsDocument, isWanted ? { classifier } : null, 'never', { gcTime: 0 });
  const words = answer.data?.classifier?.suggestedWords ?? [];
  const find = (
    <Button disabled={answer.isFetching} onClick={() => (isWanted ? answer.refetch() : setWanted(true))}>
      {t.suggest}
    </Button>
  );
  return (
    <Card title={t.suggested} hint={t.suggestedHint} actions={find}>
      {isWanted && (
        <Loaded answer={answer}>
          {() => (
            <ul className="grid suggestions">
              {words.length === 0 && <li className="muted">{t.noSuggestions}</li>}
              {words.map((word) => (
                <Suggestion key={word.text} {...word} />
              ))}
            </ul>
          )}
        </Loaded>
      )}
    </Card>
  );
}
