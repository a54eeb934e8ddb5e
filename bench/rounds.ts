import { quantile, ratio } from './report.ts';

/** Gives each contender a turn in every round, so that a change in the machine's speed falls on all. */
export async function inRounds<T>(rounds: number, turns: readonly (() => Promise<T>)[]): Promise<T[][]> {
  const results = turns.map((): T[] => []);
  for (let round = 0; round < rounds; round++) for (const [at, turn] of turns.entries()) results[at].push(await turn());
  return results;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** Ours over theirs: the median round and, in brackets, the worst. */
export function compareRounds(
  ours: readonly number[],
  theirs: readonly number[],
  worst: (...ratios: number[]) => number,
): string {
  const ratios = ours.map((own, round) => own / theirs[round]);
  return `${ratio(median(ratios), 1)} (${ratio(worst(...ratios), 1)})`;
}
