import type { Row } from '../events.ts';

const PREFIX = '__label__';
/** A label runs to white space, or to a comma before the next label. */
const TO_SPACE = /(?<=^|[\s,，])__label__((?:(?![,，]__label__)\S)+)(?:[,，](?=__label__)|\s+[,，](?=\s))?/g;
const TO_COMMA = /(?<=^|[\s,，])__label__([^\s,，]+)(?:\s*[,，])?/g;

export const hasFastTextLabel = (line: string): boolean => line.search(TO_SPACE) >= 0;

/** Whether commas end the labels of these lines, as opposed to standing inside them. */
function endsAtComma(lines: readonly string[]): boolean {
  const labelled = lines.map((line) => [...line.matchAll(TO_SPACE)].at(-1)).filter((match) => match !== undefined);
  const cut = labelled.map(([, label]) => /^([^,，]+)[,，](.*)$/.exec(label)).filter((match) => match !== null);
  if (cut.length === 0 || cut.length < 0.9 * labelled.length) return false;
  // A line with no space after its label has nowhere else for its text to begin.
  if (labelled.some((match) => match[0].length === match.input.trim().length)) return true;
  const heads = new Set(cut.map(([, head]) => head));
  const isList = cut.filter(([, , tail]) => heads.has(tail.split(/[,，]/)[0])).length > cut.length / 2;
  const isWholeName = new Set(cut.map(([whole]) => whole)).size === heads.size && cut.length > heads.size;
  return !isList && !isWholeName;
}

/** Makes the reader of a fastText file's lines, given the first of them. */
export function fastTextParser(firstLines: readonly string[]): (line: string) => Row {
  const pattern = endsAtComma(firstLines) ? TO_COMMA : TO_SPACE;
  return (line) => {
    const labels = [...line.matchAll(pattern)].map(([, label]) => label.replace(/[,，]$/, ''));
    const text = line.replace(pattern, '').trim();
    return {
      label: labels.length > 1 ? labels : labels[0],
      text: line.startsWith(PREFIX) ? text : text.replace(/,$/, ''),
    };
  };
}
