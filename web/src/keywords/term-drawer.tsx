import { Search, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { TermDetailsDocument, type TermDetailsQuery } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { whole } from '../locale/format.ts';
import { select } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { CategoryBars } from '../ui/bars.tsx';
import { Figures } from '../ui/card.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Empty } from '../ui/empty.tsx';
import { Link } from '../ui/link.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Contexts } from './contexts.tsx';
import { t } from './messages.ts';
import { TermChips, textsOf } from './term-link.tsx';
import { TermTrend } from './term-trend.tsx';

type Details = NonNullable<NonNullable<TermDetailsQuery['classifier']>['usage']>;

const MAX_CATEGORIES = 12;

interface Props {
  term: string;
  category: string;
}

function TermDetails({ term, category, details }: Props & { details: Details }): ReactNode {
  const { documentCount, unlabelledCount, occurrences, categories, ownContexts, contexts } = details;
  const related = details.term?.related ?? [];
  const bars = categories
    .slice(0, MAX_CATEGORIES)
    .map(({ category: { name }, documentCount: size }) => ({ name, size, figure: whole(size) }));
  return (
    <>
      <Figures
        figures={[
          [common.documents, whole(documentCount)],
          [t.unlabelled, whole(unlabelledCount)],
          [t.occurrences, whole(occurrences)],
        ]}
      />
      {!details.term && <p className="muted small">{t.noTerm}</p>}
      {bars.length > 0 && <h3>{unlabelledCount > 0 ? t.byCategoryOrPrediction : t.byCategory}</h3>}
      <CategoryBars bars={bars} />
      {related.length > 0 && <h3>{t.related}</h3>}
      <TermChips terms={textsOf(related)} />
      <TermTrend term={term} />
      <h3>{ownContexts.length > 0 ? t.contextsIn(category) : t.contextsOutside(category)}</h3>
      <Contexts term={term} contexts={ownContexts.length > 0 ? ownContexts : contexts} />
      <Link className="button" to={{ view: 'documents', selections: { search: term } }}>
        <Search />
        {t.findDocuments}
      </Link>
    </>
  );
}

export function TermDrawer({ term, category }: Props): ReactNode {
  const answer = useAnswer(TermDetailsDocument, { classifier: useClassifier().name, term, category }, 'settle');
  return (
    <Dialog title={term} shape="drawer" onClose={() => select({ term: undefined })}>
      <Loaded answer={answer}>
        {({ classifier }) =>
          classifier?.usage ? (
            <TermDetails term={term} category={category} details={classifier.usage} />
          ) : (
            <Empty icon={SearchX} title={t.unknownTerm} />
          )
        }
      </Loaded>
    </Dialog>
  );
}
