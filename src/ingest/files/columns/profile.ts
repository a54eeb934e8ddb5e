import { Finding } from '../../findings.ts';
import { cellText, isStructure, MISSING } from '../cells.ts';
import { flagOf, labelsIn } from '../labels/label-cell.ts';
import { peek } from '../peek.ts';

const SAMPLE_ROWS = 1000;
const FEWEST_SAMPLE_ROWS = 100;
const SAMPLE_CHARACTERS = 300_000;
const PROFILED_CHARACTERS = 2000;
/** A run this long between commas is a clause, and a shorter one may be a keyword. */
const SHORTEST_CLAUSE = 7;

/** A column, as its first cells show it. */
export interface Column {
  /** Distinct in its file. */
  id: string;
  /** As written. Empty where there is no header. */
  name: string;
  values: readonly unknown[];
  /** One for each value: trimmed, and empty if it is missing. */
  cells: readonly string[];
  filled: readonly string[];
}

/** Reads ahead enough rows to judge their columns by. `isWhole` says that there are no more. */
export async function sampleRows<Entry>(
  source: AsyncIterable<Entry>,
  rowOf: (entry: Entry) => object | false,
): Promise<{ head: Entry[]; entries: AsyncIterable<Entry>; isWhole: boolean }> {
  let rows = 0;
  let characters = 0;
  let isEnough = false;
  const [head, entries] = await peek(source, (sample) => {
    const row = sample.length > 0 && rowOf(sample[sample.length - 1]);
    if (row) rows++;
    for (const cell of row ? Object.values(row) : []) characters += typeof cell === 'string' ? cell.length : 1;
    const isLong = characters > SAMPLE_CHARACTERS * (rows >= FEWEST_SAMPLE_ROWS ? 1 : 30);
    isEnough = rows >= SAMPLE_ROWS || isLong || sample.length >= 100 * SAMPLE_ROWS;
    return isEnough;
  });
  return { head, entries, isWhole: !isEnough };
}

export function profileOf(id: string, name: string, values: readonly unknown[]): Column {
  const cells = values
    .map((value) => cellText(value).slice(0, PROFILED_CHARACTERS).trim())
    .map((cell) => (MISSING.test(cell) ? '' : cell));
  return { id, name, values, cells, filled: cells.filter((cell) => cell !== '') };
}

export const distinctCount = ({ filled }: Column): number => new Set(filled).size;

export const isNumeric = ({ filled }: Column): boolean =>
  filled.length > 0 && filled.every((cell) => /^-?\d+(\.\d+)?$/.test(cell));

/** Whether a column holds marks such as 0 and 1. A few other cells are tolerated, and their rows are reported. */
export const isFlags = ({ filled }: Column): boolean =>
  filled.length > 0 && filled.filter((cell) => flagOf(cell) !== undefined).length >= 0.85 * filled.length;

/** The mean number of letters in a cell. Addresses, identifiers and lists of keywords count for little. */
export function proseLength({ values, cells }: Column): number {
  const letters = cells.reduce((sum, cell, row) => {
    if (isStructure(values[row]) || /^(https?:\/\/\S+|[\w.@:/-]+|\{".*)$/s.test(cell)) return sum;
    const runs = cell.split(/[,;|、]/).map((run) => run.replace(/\P{L}+/gu, '').length);
    return runs.reduce((total, run) => total + (runs.length === 1 || run >= SHORTEST_CLAUSE ? run : run / 4), sum);
  }, 0);
  return letters / (cells.length || 1);
}

/** The labels that the column would give, one entry for each use. Undefined if it cannot hold labels. */
export function labelUses({ values, cells }: Column): string[] | undefined {
  const uses: string[] = [];
  for (const [row, cell] of cells.entries()) {
    const found = labelsIn(isStructure(values[row]) ? values[row] : cell, false);
    if (found instanceof Finding) return undefined;
    uses.push(...(found?.mayBeList ? cell.split(/[,#;|]+/) : (found?.labels ?? [])));
  }
  return uses;
}

/** Whether each number of `codes` always stands beside the same name of `names`, and no two beside one. */
export function namesCodes(names: Column, codes: Column): boolean {
  const pairs = new Set(codes.cells.map((code, row) => `${code}\n${names.cells[row]}`));
  const [codeCount, nameCount] = [codes, names].map(({ cells }) => new Set(cells).size);
  return names.filled.length > 0 && !isNumeric(names) && pairs.size === codeCount && pairs.size === nameCount;
}
