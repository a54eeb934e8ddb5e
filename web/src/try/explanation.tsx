import { Network } from 'lucide-react';
import type { ReactNode } from 'react';
import type { VerdictFragment } from '../generated/operations.ts';
import { percent, signed } from '../locale/format.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Bars, Meter } from '../ui/bars.tsx';
import { Card } from '../ui/card.tsx';
import { NO_COLOUR } from '../ui/category.tsx';
import { Link } from '../ui/link.tsx';
import { MarkedText } from '../ui/marked-text.tsx';
import { t } from './messages.ts';
import { ScoreBars } from './score-bars.tsx';
import { likeliest } from './verdict.ts';

export function EvidenceCard({ text, verdict }: { text: string; verdict: VerdictFragment }): ReactNode {
  const { evidence } = verdict;
  const [best] = likeliest(verdict);
  const legend = (
    <span className="row small legend">
      <mark>{t.speaksFor(best)}</mark>
      <mark className="against">{t.speaksAgainst}</mark>
    </span>
  );
  const bars = evidence.map(({ word, weight }) => ({
    name: word,
    label: (
      <Link className="plain" to={{ view: 'keywords', selections: { category: best, term: word } }}>
        {word}
      </Link>
    ),
    size: Math.abs(weight),
    colour: weight < 0 ? 'var(--danger)' : 'var(--accent)',
    figure: signed(weight),
  }));
  return (
    <Card title={t.evidence} actions={evidence.length > 0 && legend}>
      <p className="prose" lang="zh">
        <MarkedText text={text} evidence={evidence} />
      </p>
      {bars.length === 0 ? (
        <p className="muted">{t.noEvidence}</p>
      ) : (
        <div className="weights">
          <Bars bars={bars} />
        </div>
      )}
    </Card>
  );
}

export function ProbabilitiesCard({ text, verdict }: { text: string; verdict: VerdictFragment }): ReactNode {
  const { minRelevance } = useClassifier().settings;
  return (
    <Card title={t.probabilities}>
      <div className="stack tight">
        <div className="row">
          <strong>{t.relevance}</strong>
          <Meter share={verdict.relevance} colour={verdict.relevance < minRelevance ? NO_COLOUR : 'var(--accent)'} />
          <span className="figure">{percent(verdict.relevance)}</span>
        </div>
        <p className="muted small">{t.relevanceHint(percent(minRelevance))}</p>
      </div>
      {verdict.scores.length === 0 ? <p className="muted">{t.noEvidence}</p> : <ScoreBars scores={verdict.scores} />}
      <Link className="button" to={{ view: 'tree', selections: { text } }}>
        <Network />
        {t.followPath}
      </Link>
    </Card>
  );
}
