import { Newspaper } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { PAGE_ITEMS } from '../api/client.ts';
import { useAnswer } from '../api/hooks.ts';
import { type DocumentFilter, type HeadlineFragment, StoriesDocument } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Button } from '../ui/button.tsx';
import { CategoryName } from '../ui/category.tsx';
import { Empty } from '../ui/empty.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { t } from './messages.ts';
import { StoryList } from './story-list.tsx';

const FIRST_SHOWN = 4;

/** The largest stories' categories first, and those with none last. */
function byCategory(stories: HeadlineFragment[]): [string, HeadlineFragment[]][] {
  const groups = new Map<string, HeadlineFragment[]>();
  for (const story of stories) {
    const name = story.category?.name ?? '';
    groups.set(name, [...(groups.get(name) ?? []), story]);
  }
  return [...groups].sort(([left], [right]) => Number(left === '') - Number(right === ''));
}

interface Props {
  name: string;
  stories: HeadlineFragment[];
  /** False if smaller stories may have been left out, so that their number is not known. */
  areAll: boolean;
}

function CategoryStories({ name, stories, areAll }: Props): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <section className="card stack tight" aria-label={name || t.uncategorised}>
      <header className="row apart">
        <h2>
          <CategoryName name={name || null} none={t.uncategorised} />
        </h2>
        {areAll && <span className="muted small">{t.storyCount(stories.length)}</span>}
      </header>
      <StoryList stories={showsAll ? stories : stories.slice(0, FIRST_SHOWN)} />
      {!showsAll && stories.length > FIRST_SHOWN && (
        <Button look="quiet" onClick={() => setShowsAll(true)}>
          {common.showMore}
        </Button>
      )}
    </section>
  );
}

export function StoryCards({ filter }: { filter: DocumentFilter }): ReactNode {
  const [first, setFirst] = useState(200);
  const answer = useAnswer(StoriesDocument, { classifier: useClassifier().name, filter, first }, 'write');
  const { nodes = [], totalCount = 0 } = answer.data?.classifier?.stories ?? {};
  return (
    <Loaded answer={answer}>
      {() => (
        <>
          {totalCount === 0 && <Empty icon={Newspaper} title={t.none} hint={t.noneHint} />}
          <div className="grid story-cards">
            {byCategory(nodes).map(([name, stories]) => (
              <CategoryStories key={name} name={name} stories={stories} areAll={nodes.length === totalCount} />
            ))}
          </div>
          {nodes.length < totalCount && (
            <p className="row muted">
              {t.largestOf(nodes.length, totalCount)}
              {first < PAGE_ITEMS && <Button onClick={() => setFirst(PAGE_ITEMS)}>{common.showMore}</Button>}
            </p>
          )}
        </>
      )}
    </Loaded>
  );
}
