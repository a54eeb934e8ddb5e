/** The lines from `start` up to `end`. */
export interface Span {
  start: number;
  end: number;
}

export const holds = ({ start, end }: Span, line: number): boolean => start <= line && line < end;

/** Running totals of a number for each line, so that a span's total costs one subtraction. */
export function totalOver(values: number[]): (span: Span) => number {
  const totals = [0];
  for (const value of values) totals.push(totals[totals.length - 1] + value);
  return ({ start, end }) => totals[end] - totals[start];
}

/** The run of lines inside `within` whose values have the greatest sum (Kadane's algorithm). */
export function richestSpan(values: number[], within: Span): Span {
  let best = { start: within.start, end: within.start, sum: 0 };
  let { start } = within;
  let sum = 0;
  for (let at = start; at < within.end; at++) {
    if (sum <= 0) [start, sum] = [at, 0];
    sum += values[at];
    if (sum > best.sum) best = { start, end: at + 1, sum };
  }
  return best;
}
