import { dateOrderOf, withYearFirst } from '../../dates.ts';
import { LEVEL_SEPARATOR } from '../labels/label-cell.ts';
import { dateOf } from '../row-document.ts';
import { bestHinted, isCircumstance, meaningOf } from './column-names.ts';
import { type Column, distinctCount, isNumeric, labelUses, namesCodes, proseLength } from './profile.ts';

/** One column is plainly the longer when it holds this many times the prose. */
const CLEAR_LEAD = 1.5;
const LONGEST_MEAN_LABEL = 30;
const FEW_ROWS = 10;
const DATES_TRIED = 20;
const TOP_LEVEL = /一级|一級|大类|大類|(level|lv|l)\W?1|1级|primary|main/i;

const NUMBERED_LABEL = /^(label|tag|标签|標籤)[\s_-]?\d+$/i;

const LABEL_PREFERENCES: ((column: Column) => boolean)[] = [
  (column) => column.filled.some((cell) => cell.includes(LEVEL_SEPARATOR)),
  // Whole cells of labels repeat. Those of a column of keywords hardly do.
  (column) => distinctCount(column) < 0.9 * column.filled.length,
  (column) => !isNumeric(column),
  (column) => TOP_LEVEL.test(column.name),
];

/** The columns with the longest prose, among those whose names suggest a text if there are any. */
export function findTexts(free: readonly Column[], title: Column | undefined): Column[] {
  const measured = free.map((column) => ({ column, name: column.name, length: proseLength(column) }));
  const prose = measured.filter(({ length }) => length > 0).sort((left, right) => right.length - left.length);
  const hinted = bestHinted('text', prose);
  const unexplained = prose.filter(({ name }) => !meaningOf(name) && !isCircumstance(name));
  // The names of categories can be longer than headlines, but they repeat.
  const varied = unexplained.filter(({ column, length }) => length > LONGEST_MEAN_LABEL || !repeats(column));
  const [longest, ...others] = [hinted, varied].find((some) => some.length > 0) ?? unexplained;
  // In a list of headlines, the headlines are the texts.
  if (!longest || (title && hinted.length === 0 && longest.length <= proseLength(title))) return title ? [title] : [];
  const rivals = others.filter(({ length }) => length * CLEAR_LEAD > longest.length).map(({ column }) => column);
  return [longest.column, ...rivals];
}

const repeats = (column: Column): boolean => distinctCount(column) <= 0.7 * column.filled.length;

export function isDates({ filled }: Column, timeZone: string): boolean {
  const order = dateOrderOf(filled);
  const tried = filled.slice(0, DATES_TRIED).map((cell) => (order ? withYearFirst(cell, order) : cell));
  return tried.filter((cell) => dateOf(cell, timeZone) !== undefined).length > tried.length / 2;
}

function shortUses(column: Column): string[] | undefined {
  const uses = labelUses(column);
  return uses?.length && uses.join('').length / uses.length <= LONGEST_MEAN_LABEL ? uses : undefined;
}

/** Whether a column is short and repeating. A sorted file may show only one label in its first rows. */
function couldBeLabels(column: Column, isWhole: boolean): boolean {
  const uses = shortUses(column);
  if (!uses || column.filled.length < column.cells.length / 2) return false;
  const distinct = new Set(uses).size;
  if (distinct === 1 && isWhole && column.name !== '') return false;
  return distinct <= (uses.length < 5 * FEW_ROWS ? uses.length - 1 : 0.7 * uses.length);
}

/** The columns that are equally likely to hold the labels: by the endings of their names, or else by their cells. */
export function findLabels(
  free: readonly Column[],
  isWhole: boolean,
  timeZone: string,
): { found: Column[]; isHinted: boolean } {
  const hinted = bestHinted('label', free.filter(shortUses));
  const unexplained = free.filter(({ name }) => !meaningOf(name) && !isCircumstance(name));
  let found =
    hinted.length > 0 ? hinted : unexplained.filter((own) => couldBeLabels(own, isWhole) && !isDates(own, timeZone));
  if (found.length === 0 && free.length === 1 && free[0].name === '') {
    // Two bare columns are a text and its label, even where no label has come twice yet.
    const { filled } = free[0];
    const isWords = filled.length > 0 && !filled.some((cell) => /\d/.test(cell));
    if (isWords && filled.length < FEW_ROWS) found = [free[0]];
  }
  // 标签1 and 标签2 may be levels, several labels or two people's opinions.
  const areNumbered = found.every(({ name }) => NUMBERED_LABEL.test(name));
  for (const isBetter of areNumbered ? [] : LABEL_PREFERENCES) {
    if (found.some(isBetter)) found = found.filter(isBetter);
  }
  return { found, isHinted: hinted.length > 0 };
}

/** The column that gives names to a column of numbered labels. */
export function findNames(codes: Column, free: readonly Column[]): Column | undefined {
  if (!isNumeric(codes)) return undefined;
  const matching = free.filter((column) => namesCodes(column, codes) && shortUses(column));
  // A one-to-one match proves nothing if the codes are constant, or hardly repeat.
  const isTelling = distinctCount(codes) > 1 && codes.filled.length >= 2 * distinctCount(codes);
  return (
    matching.find(({ name }) => meaningOf(name)?.role === 'label') ??
    bestHinted('label', matching)[0] ??
    matching.find(({ name }) => isTelling && !meaningOf(name) && !isCircumstance(name))
  );
}
