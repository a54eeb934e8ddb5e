import { excerpt, type Finding, finding } from '../../findings.ts';
import { cellText, isBlank, isStructure, MISSING, parseJson } from '../cells.ts';

/** What a row's cells say about its labels. */
export interface CellLabels {
  labels: string[];
  /** The one label is a whole cell, which may yet turn out to be a list. */
  mayBeList?: boolean;
  /** Some tools mean "none of the categories" by an empty list, and others "not labelled yet". */
  isEmptyList?: boolean;
}

/** Undefined where there are no labels, and a finding where something is wrong with them. */
type Found = CellLabels | Finding | undefined;

/** Between the levels of a hierarchy, as PaddleNLP writes it. */
export const LEVEL_SEPARATOR = '##';
/** A list, tuple or set as Python prints it, or an array as NumPy does. */
const PYTHON_STRING = /u?'([^']*)'|u?"([^"]*)"/g;
const PYTHON_COLLECTION = /^[[({][\s,]*[\])}]$/;

/** Data frames write 3 as `3.0` or `3.0e+00`, and a Chinese keyboard as `３`. Any other text stays as it is. */
export function plainInteger(text: string): string {
  const isRespelled = /^-?(0|[1-9]\d*)(\.0+|(\.\d+)?e\+\d+)$|^[０-９]$/i.test(text);
  const number = isRespelled ? Number(text.normalize('NFKC')) : undefined;
  return Number.isSafeInteger(number) ? String(number) : text;
}

/** True for a mark such as 1 or √, false for one such as 0, and undefined for anything else. */
export function flagOf(cell: unknown): boolean | undefined {
  const text = plainInteger(cellText(cell).trim());
  if (/^(1|true|yes|y|是|[√✓✔])$/i.test(text)) return true;
  return /^(0|false|no|n|否|[×✗])$/i.test(text) ? false : undefined;
}

/** The names that are marked. Where all are marked against, the row is in none of the categories. */
export function flaggedLabels(flags: readonly (readonly [name: string, cell: unknown])[]): Found {
  const filled = flags.filter(([, cell]) => !MISSING.test(cellText(cell).trim()));
  const odd = filled.find(([, cell]) => flagOf(cell) === undefined);
  if (odd) return finding('NOT_A_FLAG', { column: odd[0], cell: excerpt(cellText(odd[1])) });
  return filled.length > 0 ? { labels: filled.filter(([, cell]) => flagOf(cell)).map(([name]) => name) } : undefined;
}

/** Reads a label cell or field. An export's is taken to the letter. */
export function labelsIn(cell: unknown, isExported: boolean): Found {
  if (isStructure(cell)) return structuredLabels(cell, isExported);
  const text = cellText(cell);
  if (cell === undefined || (!isExported && MISSING.test(text))) return undefined;
  if (isExported) {
    const list = text.startsWith('[') ? (parseJson(text) ?? pythonStrings(text)) : undefined;
    return Array.isArray(list) ? structuredLabels(list, true) : { labels: [text] };
  }
  const spelled = /^[[({]/.test(text) ? (parseJson(text) ?? pythonValue(text)) : undefined;
  if (isStructure(spelled)) return structuredLabels(spelled, false);
  if (!text.startsWith('__label__')) return { labels: [text], mayBeList: true };
  return structuredLabels(text.split(/[\s,]*__label__/).slice(1), false);
}

const pythonValue = (text: string): unknown => pythonStrings(text) ?? parseJson(text.replaceAll("'", '"'));

function pythonStrings(text: string): string[] | undefined {
  if (/^\[\d+( +\d+)+\]$/.test(text)) return text.slice(1, -1).split(/ +/);
  if (!PYTHON_COLLECTION.test(text.replace(PYTHON_STRING, ''))) return undefined;
  return [...text.matchAll(PYTHON_STRING)].map(([, single, double]) => single ?? double);
}

function structuredLabels(value: object, isExported: boolean): Found {
  if (!Array.isArray(value)) {
    const chosen = choicesIn(value);
    if (chosen) return structuredLabels(chosen, false);
    // spaCy's `cats` marks every category.
    const flags = Object.entries(value);
    if (flags.length === 0) return { labels: [], isEmptyList: true };
    return flags.every(([, flag]) => flagOf(flag) !== undefined) ? flaggedLabels(flags) : finding('LABEL_NOT_A_NAME');
  }
  const names = value.flatMap((item) => (isStructure(item) ? (choicesIn(item) ?? [item]) : [item]));
  if (names.some(isStructure)) return finding('LABEL_NOT_A_NAME');
  const labels = names.map((name) => (isExported ? cellText(name) : cellText(name).trim()));
  if (labels.includes('')) return finding('LABEL_EMPTY');
  // A vector of flags would make two categories, 0 and 1, of every row.
  if (!isExported && labels.length > 2 && labels.every((label) => /^[01]$/.test(label))) {
    return finding('LABELS_NAMELESS');
  }
  return { labels, isEmptyList: labels.length === 0 };
}

/** Label Studio's answer to one question: a list of choices, or of paths in a taxonomy. */
export function choicesIn(value: object): unknown[] | undefined {
  const { choices, taxonomy } = value as { choices?: unknown; taxonomy?: unknown };
  const chosen = choices ?? taxonomy;
  if (!Array.isArray(chosen)) return undefined;
  return chosen.map((path) => (Array.isArray(path) && !path.some(isBlank) ? path.join(LEVEL_SEPARATOR) : path));
}
