import type { CSSProperties, ReactNode } from 'react';
import type { ScoredFragment } from '../generated/operations.ts';
import { methodNames } from '../locale/common.ts';
import { percent, whole } from '../locale/format.ts';
import { type Address, useSelections } from '../shell/address.ts';
import { Card } from '../ui/card.tsx';
import { CategoryName } from '../ui/category.tsx';
import { Link } from '../ui/link.tsx';
import { t } from './messages.ts';

const MAX_CATEGORIES = 30;

type CategoryScore = ScoredFragment['categories'][number];

function mostConfused(categories: CategoryScore[]): CategoryScore[] {
  const missed = ({ support, recall }: CategoryScore): number => support * (1 - (recall ?? 1));
  const worst = new Set(categories.toSorted((left, right) => missed(right) - missed(left)).slice(0, MAX_CATEGORIES));
  return categories.filter((category) => worst.has(category));
}

export function ConfusionCard({ score, isHeldOut }: { score: ScoredFragment; isHeldOut: boolean }): ReactNode {
  const selections = useSelections();
  const rows = mostConfused(score.categories);
  const columns: (string | undefined)[] = rows.map(({ category }) => category);
  if (score.confusion.some(({ predicted }) => !predicted)) columns.push(undefined);
  const counts = new Map(
    score.confusion.map(({ expected, predicted, count }) => [`${expected}\n${predicted ?? ''}`, count]),
  );

  const worst = score.confusion.reduce(
    (most, { expected, predicted, count }) => (expected === predicted ? most : Math.max(most, count)),
    1,
  );
  const cellSize = {
    '--cell-width': `${80 / columns.length}%`,
    '--cell-height': `clamp(32px, ${380 / rows.length}px, min(64px, 10vw))`,
  } as CSSProperties;

  function cell({ category: expected, support }: CategoryScore, predicted?: string): ReactNode {
    const count = counts.get(`${expected}\n${predicted ?? ''}`);
    if (!count) return null;
    const isRight = expected === predicted;
    // An evaluation keeps only its mistakes, so the diagonal opens all the documents that were scored.
    const to: Partial<Address> = isRight
      ? { view: 'documents', selections: { category: expected, role: isHeldOut ? 'HELD_OUT' : 'TRAINING' } }
      : { selections: { ...selections, expected, predicted } };
    const style = { '--strength': count / (isRight ? support : worst) } as CSSProperties;
    return (
      <Link
        to={to}
        className={isRight ? 'right' : undefined}
        style={style}
        title={`${expected} → ${predicted ?? t.noAnswer}`}
      >
        {whole(count)}
      </Link>
    );
  }

  return (
    <Card title={`${t.confusion} · ${methodNames[score.method]}`} hint={t.confusionHint}>
      <div className="scrolls">
        <table className="matrix" style={cellSize}>
          <thead>
            <tr>
              <td />
              {columns.map((name) => (
                <th key={name ?? ''} scope="col" title={name}>
                  {name ?? t.noAnswer}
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
              <tr key={row.category}>
                <th scope="row">
                  <CategoryName name={row.category} />
                </th>
                {columns.map((name) => (
                  <td key={name ?? ''} className="cell">
                    {cell(row, name)}
                  </td>
                ))}
                <td className="figure">{percent(row.precision)}</td>
                <td className="figure">{percent(row.recall)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length < score.categories.length && <p className="muted small">{t.mostConfused(rows.length)}</p>}
    </Card>
  );
}
