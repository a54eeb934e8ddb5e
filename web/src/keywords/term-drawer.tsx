import { Search, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { TermDetailsDocument, type TermDetailsQuery } from '../generated/operations.ts';
import { whole } from '../locale/format.ts';
import { select } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { CategoryBars } from '../ui/bars.tsx';
import { Figures } from '../ui/card.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Empty } from '../ui/empty.tsx';
import { Link } from '../ui/link.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { t } from './messages.ts';
import { TermChips, textsOf } from './term-link.tsx';
import { TermTrend } from './term-trend.tsx';

type Details = NonNullable<NonNullable<TermDetailsQuery['classifier']>['term']>;

const MAX_CATEGORIES = 12;

function TermDetails({ term, details }: { term: string; details: Details }): ReactNode {
  const { documentFrequency, statistics, related, contexts } = details;
  const occurrences = statistics.reduce((sum, { termFrequency }) => sum + termFrequency, 0);
  const bars = statistics
    .slice(0, MAX_CATEGORIES)
    .map(({ category, documentFrequency: size }) => ({ name: category.name, size, figure: whole(size) }));
  return (
    <>
      <Figures
        figures={[
          [t.inDocuments, whole(documentFrequency)],
          [t.occurrences, whole(occurrences)],
        ]}
      />
      <h3>{t.byCategory}</h3>
      <CategoryBars bars={bars} />
      <h3>{t.related}</h3>
      <TermChips terms={textsOf(related)} />
      <TermTrend term={term} />
      <h3>{t.contexts}</h3>
      <ul lang="zh">
        {contexts.map(({ before, match, after, document: { key } }) => (
          <li key={key}>
            <Link className="context plain" to={{ view: 'documents', selections: { search: term, document: key } }}>
              <span>{before}</span>
              <mark>{match}</mark>
              <span>{after}</span>
            </Link>
          </li>
        ))}
      </ul>
      <Link className="button" to={{ view: 'documents', selections: { search: term } }}>
        <Search />
        {t.findDocuments}
      </Link>
    </>
  );
}

export function TermDrawer({ term }: { term: string }): ReactNode {
  const answer = useAnswer(TermDetailsDocument, { classifier: useClassifier().name, term }, 'settle');
  return (
    <Dialog title={term} shape="drawer" onClose={() => select({ term: undefined })}>
      <Loaded answer={answer}>
        {({ classifier }) =>
          classifier?.term ? (
            <TermDetails term={term} details={classifier.term} />
          ) : (
            <Empty icon={SearchX} title={t.unknownTerm} />
          )
        }
      </Loaded>
    </Dialog>
  );
}
