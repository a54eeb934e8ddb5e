import type { ReactNode } from 'react';
import type { VerdictFragment } from '../generated/operations.ts';
import { percent } from '../locale/format.ts';
import { CategoryBars } from '../ui/bars.tsx';

export function ScoreBars({ scores }: Pick<VerdictFragment, 'scores'>): ReactNode {
  const bars = scores.map(({ category: { name }, probability }) => ({
    name,
    size: probability,
    figure: percent(probability),
  }));
  return <CategoryBars bars={bars} full={1} />;
}
