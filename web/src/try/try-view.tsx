import './try.css';
import type { ReactNode } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { ExamplesDocument } from '../generated/operations.ts';
import { common, METHODS } from '../locale/common.ts';
import { oneOf, select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { viewNames } from '../shell/messages.ts';
import { Card, PageHeading } from '../ui/card.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { useTypedSelection } from '../ui/typed-selection.ts';
import { EvidenceCard, ProbabilitiesCard } from './explanation.tsx';
import { t } from './messages.ts';
import { MethodCard } from './method-card.tsx';
import { TeachCard } from './teach-card.tsx';
import { likeliest, useVerdict } from './verdict.ts';

function Examples(): ReactNode {
  const examples = useAnswer(ExamplesDocument, { classifier: useClassifier().name }, 'settle').data?.classifier
    ?.documents.nodes;
  if (!examples?.length) return null;
  return (
    <Card title={t.examples}>
      <ul className="divided">
        {examples.map(({ key, excerpt }) => (
          <li key={key}>
            <button type="button" className="example plain clipped" onClick={() => select({ text: excerpt })}>
              {excerpt}
            </button>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Answers({ text }: { text: string }): ReactNode {
  const chosen = oneOf(METHODS, useSelections().method);
  const answer = useVerdict(text, chosen);
  return (
    <>
      <fieldset className="methods" aria-label={common.method}>
        {METHODS.map((method) => (
          <MethodCard key={method} text={text} method={method} isChosen={method === chosen} />
        ))}
      </fieldset>
      <Loaded answer={answer}>
        {({ classify: [verdict] }) => (
          <div className="columns major-minor level">
            <EvidenceCard text={text} verdict={verdict} />
            <ProbabilitiesCard text={text} verdict={verdict} />
          </div>
        )}
      </Loaded>
      <TeachCard key={text} text={text} likely={likeliest(answer.data?.classify[0])} />
    </>
  );
}

export default function TryView(): ReactNode {
  const { text } = useSelections();
  return (
    <>
      <PageHeading title={viewNames.try} hint={t.hint} />
      <textarea
        className="try-text"
        lang="zh"
        rows={3}
        aria-label={common.text}
        placeholder={t.placeholder}
        {...useTypedSelection('text')}
      />
      {text?.trim() ? <Answers text={text} /> : <Examples />}
    </>
  );
}
