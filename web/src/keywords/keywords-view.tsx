import './keywords.css';
import type { ReactNode } from 'react';
import { common } from '../locale/common.ts';
import { oneOf, select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { viewNames } from '../shell/messages.ts';
import { Button } from '../ui/button.tsx';
import { PageHeading } from '../ui/card.tsx';
import { CategoryName, namesOf } from '../ui/category.tsx';
import { Untrained } from '../ui/empty.tsx';
import { ContrastCard } from './contrast-card.tsx';
import { t } from './messages.ts';
import { RankedCard } from './ranked-card.tsx';
import { SuggestedCard } from './suggested-card.tsx';
import { TermDrawer } from './term-drawer.tsx';
import { WordStringsCard } from './word-strings-card.tsx';

export default function KeywordsView(): ReactNode {
  const selections = useSelections();
  const names = namesOf(useClassifier().categories.filter(({ documentCount }) => documentCount > 0));
  const category = oneOf(names, selections.category);
  if (names.length === 0) return <Untrained />;
  return (
    <>
      <PageHeading title={viewNames.keywords} hint={t.hint}>
        <form action={(values) => select({ term: String(values.get('term')).trim() })}>
          <input type="search" name="term" aria-label={t.lookUp} placeholder={t.lookUp} autoComplete="off" />
        </form>
      </PageHeading>
      <fieldset className="row category-choice" aria-label={common.category}>
        {names.map((name) => (
          <Button key={name} aria-pressed={name === category} onClick={() => select({ category: name })}>
            <CategoryName name={name} />
          </Button>
        ))}
      </fieldset>
      <div className="columns minor-major level">
        <RankedCard category={category} />
        <ContrastCard category={category} rivals={names.filter((name) => name !== category)} />
      </div>
      <SuggestedCard />
      <WordStringsCard key={category} category={category} />
      {selections.term && <TermDrawer key={selections.term} term={selections.term} category={category} />}
    </>
  );
}
