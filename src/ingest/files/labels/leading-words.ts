const FEWEST_LINES = 10;
const MOST_LABELS_A_LINE = 0.4;
/** With more spaces than this, the text has been segmented, and its first word is no label. */
const MOST_SPACES_A_CHARACTER = 0.1;

/** A line as its first word and the rest. */
export function splitLeadingWord(line: string): { label?: string; text: string } {
  const [, label, text = line] = /^(\S+) +(.+)$/s.exec(line) ?? [];
  return { label, text };
}

/** Whether nearly every line is a recurring word, a space, and then running text. */
export function leadWithLabels(lines: readonly string[]): boolean {
  const rows = lines.flatMap((line) => line.trim() || []).map(splitLeadingWord);
  const labelled = rows.filter(({ label }) => label !== undefined);
  const texts = labelled.map(({ text }) => text).join('');
  return (
    labelled.length >= Math.max(FEWEST_LINES, 0.95 * rows.length) &&
    new Set(labelled.map(({ label }) => label)).size <= MOST_LABELS_A_LINE * labelled.length &&
    texts.split(' ').length <= MOST_SPACES_A_CHARACTER * texts.length
  );
}
