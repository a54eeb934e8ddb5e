export type Row = Record<string, string | number | undefined>;

export const percent = (share: number): string => (100 * share).toFixed(1);
export const whole = (value: number): string => Math.round(value).toLocaleString('en');
export const ratio = (ours: number, theirs: number | undefined): string | undefined =>
  theirs ? `${(ours / theirs).toFixed(2)}x` : undefined;
export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((left, right) => left - right);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

/** Prints a Markdown table. */
export function printTable(title: string, rows: readonly Row[]): void {
  if (rows.length === 0) return;
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const line = (cells: readonly unknown[]): string => `| ${cells.map((cell) => cell ?? '–').join(' | ')} |`;
  console.log(`\n### ${title}\n\n${line(columns)}\n${line(columns.map(() => '---'))}`);
  for (const row of rows) console.log(line(columns.map((column) => row[column])));
}

/**
 * The result, and the median CPU time of as many runs as fill `seconds`. The peers are timed alike.
 * It is the whole process's time, so with the compiler's and the collector's threads.
 */
export function cpuTimed<T>(work: () => T, seconds = 3): [T, number] {
  const times: number[] = [];
  for (let spent = 0; ; ) {
    const start = process.cpuUsage();
    const result = work();
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1e6);
    spent += times[times.length - 1];
    if (spent >= seconds) return [result, quantile(times, 0.5)];
  }
}

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function timeEach<T>(
  items: readonly T[],
  work: (item: T, index: number) => Promise<unknown>,
): Promise<number[]> {
  const times: number[] = [];
  for (const [index, item] of items.entries()) times.push(await millisecondsOf(() => work(item, index)));
  return times;
}
