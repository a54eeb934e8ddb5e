import './try.css';
import type { ReactNode } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { ExamplesDocument } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { oneOf, select, useSelections } from '../shell/address.ts';
import { useClassifier, useMethods } from '../shell/classifier.ts';
import { viewNames } from '../shell/messages.ts';
import { PromotionNote } from '../shell/promotion-note.tsx';
import { Card, PageHeading } from '../ui/card.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { useTypedSelection } from '../ui/typed-selection.ts';
import { EvidenceCard, ProbabilitiesCard } from './explanation.tsx';
import { t } from './messages.ts';
import { MethodCard } from './method-card.tsx';
import { NeighboursCard } from './neighbours-card.tsx';
import { TeachCard } from './teach-card.tsx';
import { likeliest, useVerdict, wholeText } from './verdict.ts';

function Examples(): ReactNode {
  const examples = useAnswer(ExamplesDocument, { classifier: useClassifier().name }, 'settle').data?.classifier
    ?.documents.nodes;
  if (!examples?.length) return null;
  return (
    <Card title={t.examples}>
      <ul className="divided">
        {examples.map((example) => (
          <li key={example.key}>
            <button
              type="button"
              className="example plain clipped"
              onClick={() => select({ text: wholeText(example) })}
            >
              {example.title} {example.excerpt}
            </button>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Answers({ text }: { text: string }): ReactNode {
  const methods = useMethods();
  const { method: own } = useClassifier().settings;
  const chosen = oneOf([own, ...methods], useSelections().method);
  const answer = useVerdict(text, chosen);
  return (
    <>
      <fieldset className="methods" aria-label={common.method}>
        {methods.map((method) => (
          <MethodCard key={method} text={text} method={method} isChosen={method === chosen} />
        ))}
      </fieldset>
      <Loaded answer={answer}>
        {(judged) => (
          <div className="columns major-minor level">
            <EvidenceCard {...judged} />
            <ProbabilitiesCard {...judged} />
          </div>
        )}
      </Loaded>
      <TeachCard key={text} text={text} likely={likeliest(answer.data?.verdict)} />
      <NeighboursCard text={text} method={chosen} />
    </>
  );
}

export default function TryView(): ReactNode {
  const { text } = useSelections();
  return (
    <>
      <PageHeading title={viewNames.try} hint={t.hint} />
      <PromotionNote />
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
