import type { ReactNode } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { KeywordsDocument, type Ranking } from '../generated/operations.ts';
import { significant } from '../locale/format.ts';
import { oneOf, select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Bars } from '../ui/bars.tsx';
import { Card } from '../ui/card.tsx';
import { useColours } from '../ui/category.tsx';
import { Field, Select } from '../ui/fields.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { useTypedSelection } from '../ui/typed-selection.ts';
import { rankingNames, t } from './messages.ts';
import { TermLink } from './term-link.tsx';

const RANKINGS = Object.keys(rankingNames) as Ranking[];

export function RankedCard({ category }: { category: string }): ReactNode {
  const { name: classifier } = useClassifier();
  const { since, ranking } = useSelections();
  const by = oneOf(RANKINGS, ranking);
  const periods = since ? { filter: { publishedFrom: since }, against: { publishedBefore: since } } : {};
  const answer = useAnswer(KeywordsDocument, { classifier, category, by, ...periods }, 'settle');
  const colour = useColours()(category);
  const bars = (answer.data?.classifier?.category?.keywords ?? []).map(({ term: { text }, score }) => ({
    name: text,
    label: <TermLink term={text} className="plain" />,
    size: score,
    colour,
    figure: significant(score),
  }));
  return (
    <Card title={t.ranked} hint={since ? t.againstEarlier : t.againstOthers}>
      <div className="pair">
        <Field label={t.ranking}>
          <Select value={by} options={rankingNames} onChange={(ranking) => select({ ranking })} />
        </Field>
        <Field label={t.since}>
          <input type="date" {...useTypedSelection('since')} />
        </Field>
      </div>
      <Loaded answer={answer}>
        {() => (bars.length > 0 ? <Bars bars={bars} /> : <p className="muted">{t.noKeywords}</p>)}
      </Loaded>
    </Card>
  );
}
