import type { CSSProperties, ReactNode } from 'react';
import type { ClueFragment, TextField } from '../generated/operations.ts';
import { signed } from '../locale/format.ts';

interface Props {
  text: string;
  evidence: readonly ClueFragment[];
  field?: TextField;
}

/** The text with its evidence highlighted, more strongly the more it weighs. Of overlapping spans, the first is kept. */
export function MarkedText({ text, evidence, field = 'TEXT' }: Props): ReactNode {
  const heaviest = Math.max(...evidence.map(({ weight }) => Math.abs(weight)));
  const marks = evidence
    .flatMap(({ weight, spans }) => spans.filter((span) => span.field === field).map((span) => ({ ...span, weight })))
    .sort((left, right) => left.start - right.start || right.end - left.end);

  const parts: ReactNode[] = [];
  let reached = 0;
  for (const { start, end, weight } of marks) {
    if (start < reached) continue;
    const style = { '--strength': Math.abs(weight) / heaviest || 0 } as CSSProperties;
    parts.push(
      text.slice(reached, start),
      <mark key={start} className={weight < 0 ? 'against' : undefined} style={style} title={signed(weight)}>
        {text.slice(start, end)}
      </mark>,
    );
    reached = end;
  }
  return [...parts, text.slice(reached)];
}
