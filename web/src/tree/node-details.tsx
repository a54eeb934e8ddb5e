import type { ReactNode } from 'react';
import { common } from '../locale/common.ts';
import { decimal, percent, whole } from '../locale/format.ts';
import { CategoryBars } from '../ui/bars.tsx';
import { Card, Figures } from '../ui/card.tsx';
import { CategoryName } from '../ui/category.tsx';
import { Link } from '../ui/link.tsx';
import { t } from './messages.ts';
import { distributionOf, type TreeNode } from './tree-data.ts';

export function NodeDetails({ node, matched }: { node: TreeNode; matched?: string[] }): ReactNode {
  const { wordString, documentCount, informationGain, confidence } = node.data;
  const category = wordString?.category.name;
  return (
    <Card title={`${wordString ? t.test : t.leaf} · ${t.level(node.depth)}`}>
      <Figures
        figures={[
          [common.documents, whole(documentCount)],
          wordString ? [t.gain, decimal(informationGain)] : [t.confidence, percent(confidence)],
        ]}
      />
      {wordString && (
        <div className="stack tight">
          <h3>
            {t.wordsOf} <CategoryName name={category} />
          </h3>
          <div className="chips">
            {wordString.words.map((term) => (
              <Link
                key={term}
                className={matched?.includes(term) ? 'chip lit' : 'chip'}
                to={{ view: 'keywords', selections: { category, term } }}
              >
                {term}
              </Link>
            ))}
          </div>
        </div>
      )}
      <div className="stack tight">
        <h3>{t.distribution}</h3>
        <CategoryBars bars={distributionOf(node).map((part) => ({ ...part, figure: whole(part.size) }))} />
      </div>
    </Card>
  );
}
