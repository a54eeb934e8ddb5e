import { type ReactNode, useState } from 'react';
import { PAGE_ITEMS } from '../api/client.ts';
import { useAnswer } from '../api/hooks.ts';
import { WordStringsDocument } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/card.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { t } from './messages.ts';
import { TermChips } from './term-link.tsx';

export function WordStringsCard({ category }: { category: string }): ReactNode {
  const [first, setFirst] = useState(8);
  const answer = useAnswer(WordStringsDocument, { classifier: useClassifier().name, category, first }, 'settle');
  const { nodes = [], totalCount = 0 } = answer.data?.classifier?.category?.wordStrings ?? {};
  return (
    <Card title={t.wordStrings} hint={t.wordStringsHint}>
      <Loaded answer={answer}>
        {() => (
          <ul className="divided">
            {totalCount === 0 && <li className="muted">{t.noWordStrings}</li>}
            {nodes.map(({ id, words }) => (
              <li key={id}>
                <TermChips terms={words} />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {first < Math.min(totalCount, PAGE_ITEMS) && (
        <Button look="quiet" onClick={() => setFirst(Math.min(5 * first, PAGE_ITEMS))}>
          {common.showMore}
        </Button>
      )}
    </Card>
  );
}
