import cliProgress from 'cli-progress';
import stringWidth from 'string-width';

export type Cell = string | number | null | undefined;

/** Users' text on one line, with nothing that a terminal would act on. */
export const plain = (text: Cell): string => String(text ?? '').replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');

export const percent = (share: number | null): string => (share === null ? '–' : `${(100 * share).toFixed(1)}%`);

export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const printJson = (value: unknown): void => console.log(JSON.stringify(value));

/** Aligns columns by their width on screen; columns of numbers go to the right. */
export function printTable(header: readonly string[], rows: readonly (readonly Cell[])[]): void {
  const lines = [header, ...rows].map((row) => row.map(plain));
  const widths = header.map((_, column) =>
    lines.reduce((most, cells) => Math.max(most, stringWidth(cells[column] ?? '')), 0),
  );
  const isNumeric = header.map((_, column) =>
    lines.slice(1).every((cells) => /^(-?[\d.,]+%?|[–·]?)$/.test(cells[column] ?? '')),
  );
  for (const cells of lines) {
    const padded = cells.map((cell, column) => {
      const padding = ' '.repeat(widths[column] - stringWidth(cell));
      return isNumeric[column] ? padding + cell : cell + padding;
    });
    console.log(padded.join('  ').trimEnd());
  }
}

export interface ProgressBar {
  update(share: number): void;
  /** Prints a line above the bar. */
  say(line: string): void;
}

/** Shows a bar on standard error while `work` runs, if that is a terminal. */
export async function withProgress<T>(title: string, work: (bar: ProgressBar) => Promise<T>): Promise<T> {
  const format = `${title} {bar} {percentage}% {duration_formatted}`;
  const bar = new cliProgress.SingleBar(
    { format, clearOnComplete: true, linewrap: true },
    cliProgress.Presets.shades_classic,
  );
  let value = 0;
  // Quick work shows no bar at all.
  const delay = process.stderr.isTTY ? setTimeout(() => bar.start(1000, value), 200) : undefined;
  try {
    return await work({
      update(share) {
        value = Math.floor(1000 * share);
        if (bar.isActive) bar.update(value);
      },
      say: (line) => console.error(`${process.stderr.isTTY ? '\r\x1b[K' : ''}${plain(line)}`),
    });
  } finally {
    clearTimeout(delay);
    bar.stop();
  }
}
