import './stories.css';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { DocumentDrawer } from '../documents/document-reader.tsx';
import { LatestStoryDocument } from '../generated/operations.ts';
import { addDays, calendarDay, wholeDate } from '../locale/dates.ts';
import { oneOf, select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { viewNames } from '../shell/messages.ts';
import { IconButton } from '../ui/button.tsx';
import { PageHeading } from '../ui/card.tsx';
import { Segments } from '../ui/fields.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { useTypedSelection } from '../ui/typed-selection.ts';
import { WatchesCard } from '../watches/watches-card.tsx';
import { EmergingCard } from './emerging-card.tsx';
import { spanNames, t } from './messages.ts';
import { StoryCards } from './story-cards.tsx';
import { StoryDrawer } from './story-drawer.tsx';

const DAYS = { day: 1, week: 7, month: 30 };

function Period({ latestDay }: { latestDay: string }): ReactNode {
  const selections = useSelections();
  const typed = useTypedSelection('day');
  const span = oneOf(['day', 'week', 'month'], selections.span);
  const lastDay = wholeDate(selections.day) ?? latestDay;
  const filter = { datedFrom: addDays(lastDay, 1 - DAYS[span]), datedBefore: addDays(lastDay, 1) };
  const move = (periods: number) => (): void => select({ day: addDays(lastDay, periods * DAYS[span]) });
  return (
    <>
      <PageHeading title={viewNames.stories} hint={t.hint}>
        <Segments label={t.span} options={spanNames} value={span} onChange={(span) => select({ span })} />
        <div className="row">
          <IconButton icon={ChevronLeft} label={t.earlier} onClick={move(-1)} />
          <input type="date" aria-label={t.lastDay} {...typed} value={typed.value || lastDay} />
          <IconButton icon={ChevronRight} label={t.later} onClick={move(1)} />
        </div>
      </PageHeading>
      {!selections.day && lastDay !== calendarDay() && <p className="note">{t.notToday}</p>}
      <div className="columns overview">
        <div className="stack">
          <StoryCards filter={filter} />
        </div>
        <div className="stack">
          <EmergingCard filter={filter} />
          <WatchesCard />
        </div>
      </div>
    </>
  );
}

export default function StoriesView(): ReactNode {
  const { story, document } = useSelections();
  const today = calendarDay();
  const latest = useAnswer(
    LatestStoryDocument,
    { classifier: useClassifier().name, before: addDays(today, 1) },
    'write',
  );
  const lastAt = latest.data?.classifier?.stories.nodes[0]?.lastAt;
  return (
    <>
      <Loaded answer={latest}>{() => <Period latestDay={[today, calendarDay(lastAt)].sort()[0]} />}</Loaded>
      {story && <StoryDrawer key={story} id={story} />}
      {document && <DocumentDrawer documentKey={document} />}
    </>
  );
}
