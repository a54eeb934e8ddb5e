import { LEVEL_SEPARATOR, plainInteger } from './files/labels/label-cell.ts';
import { readLists, splitCounts } from './files/labels/label-lists.ts';
import { excerpt, type Finding, fileFault, finding } from './findings.ts';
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
  remarks: Finding[];
}

const FEWEST_ROWS_JUDGED = 50;
const MOST_CATEGORIES_A_ROW = 0.8;

/** Judges an import's labels all together, and throws if they cannot be what was meant. */
export function planLabels(
  { cells, listed, labelled, uncounted }: ReadAhead,
  categories: readonly string[],
  options: LabelOptions,
): LabelPlan {
  const remarks: Finding[] = [];
  const known = new Set(categories);
  const path = [...cells.keys(), ...listed.keys()].find((label) => /[^#]##[^#]/.test(label) && !known.has(label));
  const isHierarchy =
    path !== undefined &&
    options.labelSeparator === undefined &&
    options.listSeparator !== 'none' &&
    options.listSeparator !== LEVEL_SEPARATOR;
  const labelSeparator = isHierarchy ? LEVEL_SEPARATOR : options.labelSeparator;
  if (isHierarchy) remarks.push(finding('READ_AS_HIERARCHY', { separator: LEVEL_SEPARATOR }));

  const { separators, split } = readLists(cells, new Set([...known, ...listed.keys()]), { ...options, labelSeparator });
  if (separators.length > 0) {
    const cell = [...cells.keys()].find((own) => split(own).length > 1) ?? '';
    remarks.push(finding('READ_AS_LISTS', { cell, separators }));
  }

  const labels = new Set([...splitCounts(cells, split).keys(), ...listed.keys()]);
  const fresh = [...labels].filter(
    (label) => !known.has(label) && !(labelSeparator && known.has(label.split(labelSeparator).at(-1) ?? '')),
  );
  const freshCount = fresh.length + uncounted;
  const hasNoRepeats = freshCount >= MOST_CATEGORIES_A_ROW * labelled;
  if (labelled >= FEWEST_ROWS_JUDGED && hasNoRepeats && !options.manyCategories) {
    const examples = fresh.slice(0, 3).map(excerpt);
    throw fileFault('A_CATEGORY_A_ROW', { rows: labelled, categories: freshCount, examples });
  }

  const parts = new Map<string, string[]>();
  for (const cell of cells.keys()) parts.set(cell, split(known.has(cell) ? cell : plainInteger(cell)));
  return { labelSeparator, remarks, split: (cell) => parts.get(cell) ?? split(cell) };
}
