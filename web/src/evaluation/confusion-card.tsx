import type { CSSProperties, ReactNode } from 'react';
import type { Method, ServedFragment } from '../generated/operations.ts';
import { methodNames } from '../locale/common.ts';
import { percent, whole } from '../locale/format.ts';
import { useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Card } from '../ui/card.tsx';
import { CategoryName } from '../ui/category.tsx';
import { Link } from '../ui/link.tsx';
import { t } from './messages.ts';

const MAX_CATEGORIES = 30;

type CategoryScore = ServedFragment['categories'][number];

function mostConfused(categories: CategoryScore[]): CategoryScore[] {
  const missed = ({ support, recall }: CategoryScore): number => support * (1 - (recall ?? 1));
  const worst = new Set(categories.toSorted((left, right) => missed(right) - missed(left)).slice(0, MAX_CATEGORIES));
  return categories.filter((category) => worst.has(category));
}

/** An empty name stands for no category: the row of off-topic documents, and the column of rejected ones. */
export function ConfusionCard({ method, served }: { method: Method; served: ServedFragment }): ReactNode {
  const selections = useSelections();
  const { multiLabel } = useClassifier().settings;
  const scores = new Map(mostConfused(served.categories).map((score) => [score.category, score]));
  const namesWithNone = (side: 'expected' | 'predicted'): string[] => [
    ...scores.keys(),
    ...(served.confusion.some((cell) => cell[side] === null) ? [''] : []),
  ];
  const [rows, columns] = [namesWithNone('expected'), namesWithNone('predicted')];
  const counts = new Map(
    served.confusion.map(({ expected, predicted, count }) => [`${expected ?? ''}\n${predicted ?? ''}`, count]),
  );
  const worst = served.confusion.reduce(
    (most, { expected, predicted, count }) => (expected === predicted ? most : Math.max(most, count)),
    1,
  );
  const cellSize = {
    '--cell-width': `${80 / columns.length}%`,
    '--cell-height': `clamp(32px, ${320 / rows.length}px, min(64px, 10vw))`,
  } as CSSProperties;

  function cell(expected: string, predicted: string): ReactNode {
    const count = counts.get(`${expected}\n${predicted}`);
    if (!count) return null;
    const isRight = expected === predicted;
    const most = isRight ? (scores.get(expected)?.support ?? served.offTopicCount) : worst;
    return (
      <Link
        to={{ selections: { ...selections, cell: String(count), expected, predicted } }}
        className={isRight ? 'right' : undefined}
        style={{ '--strength': Math.min(1, count / most) } as CSSProperties}
        title={`${expected || t.noLabel} → ${predicted || t.noAnswer}`}
      >
        {whole(count)}
      </Link>
    );
  }

  return (
    <Card title={`${t.confusion} · ${methodNames[method]}`} hint={multiLabel ? t.confusionOfLabels : t.confusionHint}>
      <div className="scrolls">
        <table className="matrix" style={cellSize}>
          <thead>
            <tr>
              <td />
              {columns.map((name) => (
                <th key={name} scope="col" title={name}>
                  {name || t.noAnswer}
                </th>
              ))}
              <th scope="col" className="figure">
                {t.precision}
              </th>
              <th scope="col" className="figure">
                {t.recall}
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row}>
                <th scope="row">
                  <CategoryName name={row || null} none={t.noLabel} />
                </th>
                {columns.map((column) => (
                  <td key={column} className="cell">
                    {cell(row, column)}
                  </td>
                ))}
                <td className="figure">{percent(scores.get(row)?.precision)}</td>
                <td className="figure">{percent(scores.get(row)?.recall)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {scores.size < served.categories.length && <p className="muted small">{t.mostConfused(scores.size)}</p>}
    </Card>
  );
}
