import { UserError } from '../engine/errors.ts';
import { quoteAll } from './files/events.ts';
import { LEVEL_SEPARATOR } from './files/labels/label-cell.ts';
import { readLists, splitCounts } from './files/labels/label-lists.ts';
import type { ReadAhead } from './read-ahead.ts';

export interface LabelOptions {
  /** Between the levels of one label. */
  labelSeparator?: string;
  /** Between the labels of one cell, or `none`. */
  listSeparator?: string;
  /** Go ahead although nearly every row makes a category. */
  manyCategories?: boolean;
}

/** How an import's label cells are read. */
export interface LabelPlan {
  labelSeparator?: string;
  split(cell: string): string[];
  remarks: string[];
}

const FEWEST_ROWS_JUDGED = 50;
const MOST_CATEGORIES_A_ROW = 0.8;
const EXAMPLE_CHARACTERS = 30;

/** Judges an import's labels all together, and throws if they cannot be what was meant. */
export function planLabels(
  { cells, listed, labelled, uncounted }: ReadAhead,
  categories: readonly string[],
  options: LabelOptions,
): LabelPlan {
  const remarks: string[] = [];
  const known = new Set(categories);
  const path = [...cells.keys(), ...listed.keys()].find((label) => /[^#]##[^#]/.test(label) && !known.has(label));
  const isHierarchy =
    path !== undefined &&
    options.labelSeparator === undefined &&
    options.listSeparator !== 'none' &&
    options.listSeparator !== LEVEL_SEPARATOR;
  const labelSeparator = isHierarchy ? LEVEL_SEPARATOR : options.labelSeparator;
  if (isHierarchy) remarks.push(`"${LEVEL_SEPARATOR}" in a label is read as a step down a hierarchy.`);

  const { separators, split } = readLists(cells, new Set([...known, ...listed.keys()]), { ...options, labelSeparator });
  if (separators.length > 0) {
    const example = [...cells.keys()].find((cell) => split(cell).length > 1);
    remarks.push(
      `Labels such as ${JSON.stringify(example)} are read as lists, divided at ${quoteAll(separators)}. To keep them whole, use --list-separator none.`,
    );
  }

  const labels = new Set([...splitCounts(cells, split).keys(), ...listed.keys()]);
  const fresh = [...labels].filter(
    (label) => !known.has(label) && !(labelSeparator && known.has(label.split(labelSeparator).at(-1) ?? '')),
  );
  const freshCount = fresh.length + uncounted;
  const hasNoRepeats = freshCount >= MOST_CATEGORIES_A_ROW * labelled;
  if (labelled >= FEWEST_ROWS_JUDGED && hasNoRepeats && !options.manyCategories) {
    const examples = quoteAll(fresh.slice(0, 3).map((label) => label.slice(0, EXAMPLE_CHARACTERS).toWellFormed()));
    throw new UserError(
      'BAD_USER_INPUT',
      `${labelled} rows would make ${freshCount} new categories, such as ${examples}, so nothing was stored. Check --label-column and --list-separator, or pass --many-categories if that is meant.`,
    );
  }

  const parts = new Map<string, string[]>();
  for (const cell of cells.keys()) parts.set(cell, split(cell));
  return { labelSeparator, remarks, split: (cell) => parts.get(cell) ?? split(cell) };
}
