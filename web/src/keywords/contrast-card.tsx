import type { ReactNode } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { ContrastDocument } from '../generated/operations.ts';
import { oneOf, select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { Card } from '../ui/card.tsx';
import { CategoryName } from '../ui/category.tsx';
import { Select } from '../ui/fields.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { t } from './messages.ts';
import { Scatter } from './scatter.tsx';
import { TermChips, textsOf } from './term-link.tsx';

const LISTED = 10;

export function ContrastCard({ category, rivals }: { category: string; rivals: string[] }): ReactNode {
  const { name: classifier } = useClassifier();
  const rival = oneOf(rivals, useSelections().rival);
  const answer = useAnswer(ContrastDocument, rival ? { classifier, category, rival } : null, 'settle');
  if (!rival) return <Card title={t.contrast} hint={t.noRival} />;
  const choice = <Select aria-label={t.rival} value={rival} options={rivals} onChange={(rival) => select({ rival })} />;
  return (
    <Card title={t.contrast} hint={t.contrastHint} actions={choice}>
      <Loaded answer={answer}>
        {({ classifier: sides }) =>
          sides?.own &&
          sides.rival && (
            <div className="stack contrast">
              <Scatter own={sides.own} rival={sides.rival} />
              <div className="pair">
                {[sides.own, sides.rival].map(({ name, telling }) => (
                  <div key={name} className="stack tight">
                    <h3>
                      <CategoryName name={name} />
                    </h3>
                    <TermChips terms={textsOf(telling.slice(0, LISTED))} />
                  </div>
                ))}
              </div>
            </div>
          )
        }
      </Loaded>
    </Card>
  );
}
