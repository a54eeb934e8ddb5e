import type { ReactNode } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { KeywordsDocument, type Ranking } from '../generated/operations.ts';
import { wholeDate } from '../locale/dates.ts';
import { threeDigits } from '../locale/format.ts';
import { oneOf, select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Bars } from '../ui/bars.tsx';
import { Card } from '../ui/card.tsx';
import { NO_COLOUR, useColours } from '../ui/category.tsx';
import { Field, Select } from '../ui/fields.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { useTypedSelection } from '../ui/typed-selection.ts';
import { rankingNames, t } from './messages.ts';
import { TermLink } from './term-link.tsx';

// Combined frequency compares with nothing, so it cannot tell what rises.
const { COMBINED_FREQUENCY: _, ...comparingNames } = rankingNames;

export function RankedCard({ category }: { category: string }): ReactNode {
  const { name: classifier } = useClassifier();
  const selections = useSelections();
  const since = wholeDate(selections.since);
  const rankings: Record<string, string> = since ? comparingNames : rankingNames;
  const by = oneOf(Object.keys(rankings) as Ranking[], selections.ranking);
  const periods = since ? { filter: { publishedFrom: since }, against: { publishedBefore: since } } : {};
  const answer = useAnswer(KeywordsDocument, { classifier, category, by, ...periods }, 'settle');
  const colour = useColours()(category);
  const { keywords = [], described = 0, compared = 0 } = answer.data?.classifier?.category ?? {};
  const shown = keywords.filter(
    ({ documentFrequency, otherDocumentFrequency }) =>
      !since || documentFrequency * compared > otherDocumentFrequency * described,
  );
  const absence = since && ((described === 0 && t.nothingSince) || (compared === 0 && t.nothingEarlier));
  const bars = shown.map(({ term: { text }, score, significant }) => ({
    name: text,
    label: <TermLink term={text} className="plain" />,
    size: score,
    colour: significant ? colour : NO_COLOUR,
    figure: threeDigits(score),
  }));
  return (
    <Card title={t.ranked} hint={since ? t.againstEarlier : t.againstOthers}>
      <div className="pair">
        <Field label={t.ranking}>
          <Select value={by} options={rankings} onChange={(ranking) => select({ ranking })} />
        </Field>
        <Field label={t.since}>
          <input type="date" {...useTypedSelection('since')} />
        </Field>
      </div>
      <Loaded answer={answer}>
        {() => (bars.length > 0 ? <Bars bars={bars} /> : <p className="muted">{absence || t.noKeywords}</p>)}
      </Loaded>
      {shown.some(({ significant }) => !significant) && <p className="muted small">{t.maybeChance}</p>}
    </Card>
  );
}
