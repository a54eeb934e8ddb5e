import type { ReactNode } from 'react';
import type { ScoredFragment } from '../generated/operations.ts';
import { settingNames } from '../overview/messages.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Card } from '../ui/card.tsx';
import { t } from './messages.ts';
import { type Point, TradeOffCard } from './trade-off-card.tsx';

interface Props {
  scores: ScoredFragment[];
  score: ScoredFragment;
}

export function ConfidenceCard({ scores, score }: Props): ReactNode {
  // With several labels, λ decides how many a document gets rather than whether it gets any.
  const { multiLabel } = useClassifier().settings;
  const curveOf = ({ thresholds }: ScoredFragment): Point[] =>
    thresholds.map(({ minConfidence: value, coverage, precision, labelRecall, labelPrecision }) =>
      multiLabel ? { value, x: labelRecall, y: labelPrecision } : { value, x: coverage, y: precision },
    );
  return (
    <TradeOffCard
      title={t.threshold}
      hint={multiLabel ? t.thresholdOfLabels : t.thresholdHint}
      setting="minConfidence"
      selection="lambda"
      axes={{ value: 'λ', x: multiLabel ? t.recall : t.coverage, y: t.precision }}
      curves={new Map(scores.map((one) => [one.method, curveOf(one)]))}
      method={score.method}
    />
  );
}

export function RelevanceCard({ scores, score }: Props): ReactNode {
  if (!score.served?.offTopicCount) return <Card title={t.relevance} hint={t.noOffTopic} />;
  const curveOf = ({ served }: ScoredFragment): Point[] =>
    served?.relevanceThresholds.map(({ minRelevance, falseAlarmRate, recall }) => ({
      value: minRelevance,
      x: falseAlarmRate,
      y: recall,
    })) ?? [];
  return (
    <TradeOffCard
      title={t.relevance}
      hint={t.relevanceHint(score.served.offTopicCount)}
      setting="minRelevance"
      selection="relevance"
      axes={{ value: settingNames.minRelevance, x: t.falseAlarms, y: t.recall }}
      curves={new Map(scores.map((one) => [one.method, curveOf(one)]))}
      method={score.method}
    />
  );
}
