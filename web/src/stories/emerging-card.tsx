import type { ReactNode } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { type DocumentFilter, EmergingDocument } from '../generated/operations.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Card } from '../ui/card.tsx';
import { Link } from '../ui/link.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { t } from './messages.ts';
import { StoryList } from './story-list.tsx';

const STORIES = 4;

export function EmergingCard({ filter }: { filter: DocumentFilter }): ReactNode {
  const answer = useAnswer(
    EmergingDocument,
    { classifier: useClassifier().name, filter, from: filter.datedFrom },
    'settle',
  );
  const { stories = [], terms = [] } = answer.data?.classifier?.emerging ?? {};
  const words = new Set(terms.map(({ phrase }) => phrase));
  const isFirst = answer.data?.classifier?.earlier.totalCount === 0;
  return (
    <Card title={t.emerging} hint={t.emergingHint}>
      <Loaded answer={answer}>
        {() =>
          isFirst || stories.length + words.size === 0 ? (
            <p className="muted">{isFirst ? t.nothingEarlier : t.nothingEmerging}</p>
          ) : (
            <>
              <div className="chips">
                {[...words].map((search) => (
                  <Link key={search} className="chip" to={{ view: 'documents', selections: { search } }}>
                    {search}
                  </Link>
                ))}
              </div>
              <StoryList stories={stories.slice(0, STORIES)} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}
