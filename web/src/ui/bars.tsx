import type { ReactNode } from 'react';
import { CategoryName, useColours } from './category.tsx';

export function Meter({ share, colour }: { share: number; colour: string }): ReactNode {
  return (
    <span className="meter">
      <span style={{ width: `${100 * Math.max(0, share || 0)}%`, background: colour }} />
    </span>
  );
}

interface Bar {
  name: string;
  label: ReactNode;
  size: number;
  colour: string;
  figure: ReactNode;
}

/** `full` is the size of a whole bar, by default the largest. */
export function Bars({ bars, full }: { bars: Bar[]; full?: number }): ReactNode {
  const largest = full ?? Math.max(...bars.map(({ size }) => size));
  return (
    <ol className="bars">
      {bars.map(({ name, label, size, colour, figure }) => (
        <li key={name}>
          <span className="clipped">{label}</span>
          <Meter share={size / largest} colour={colour} />
          <span className="figure">{figure}</span>
        </li>
      ))}
    </ol>
  );
}

interface CategoryBar extends Pick<Bar, 'size' | 'figure'> {
  /** Absent for off-topic documents. */
  name?: string;
}

export function CategoryBars({ bars, full }: { bars: CategoryBar[]; full?: number }): ReactNode {
  const colourOf = useColours();
  const labelled = bars.map(({ name, ...bar }) => ({
    ...bar,
    name: name ?? '',
    label: <CategoryName name={name} />,
    colour: colourOf(name),
  }));
  return <Bars bars={labelled} full={full} />;
}
