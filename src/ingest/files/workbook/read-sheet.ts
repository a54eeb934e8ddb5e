import { UserError } from '../../../engine/errors.ts';
import { fileFault, finding } from '../../findings.ts';
import { isBlank } from '../cells.ts';
import { indexOfChoice } from '../columns/roles.ts';
import type { Entry, FileOptions } from '../events.ts';
import { readTable, type TableRow } from '../table.ts';
import { findNamedHeader, LAYOUT_ROWS, widthOf } from '../table-layout.ts';

export type SheetRow = Extract<TableRow, { kind: 'cells' }>;

/** Cells merged down a column. Lines count from 1, and columns from 0. */
export interface Merge {
  column: number;
  firstLine: number;
  lastLine: number;
}

export interface Sheet {
  name: string;
  isHidden: boolean;
  /** In order, without the blank ones. */
  rows(): AsyncIterable<SheetRow> | Iterable<SheetRow>;
  merges(): Promise<Merge[]> | Merge[];
}

type Sampled = Sheet & { sample: unknown[][] };

/** Reads one sheet of a workbook, and names the others. */
export async function* readSheet(sheets: readonly Sheet[], options: FileOptions): AsyncGenerator<Entry> {
  const sampled: Sampled[] = [];
  for (const sheet of sheets) sampled.push({ ...sheet, sample: await sampleOf(sheet) });
  const chosen = chooseSheet(sampled, options);
  const others = sampled.filter((sheet) => sheet !== chosen && sheet.sample.length > 0);
  const unread = {
    sheets: others.map(({ name }) => name),
    hidden: others.flatMap(({ name, isHidden }) => (isHidden ? name : [])),
  };
  if (others.length > 0) yield { kind: 'notice', ...finding('SHEETS_NOT_READ', { sheet: chosen?.name, ...unread }) };
  if (!chosen) return;
  try {
    yield* readTable(filledDown(chosen), options);
  } catch (error) {
    if (others.length === 0 || !(error instanceof UserError)) throw error;
    // The table may be on another sheet.
    const message = `${error.message} ${finding('SHEETS_NOT_READ', unread).message}`;
    throw new UserError(error.code, message, undefined, error.why && { ...error.why, ...unread });
  }
}

async function sampleOf(sheet: Sheet): Promise<unknown[][]> {
  const sample: unknown[][] = [];
  for await (const { cells } of sheet.rows()) if (sample.push(cells) >= LAYOUT_ROWS) break;
  return sample;
}

/** A merged cell is stored once, and stands for every row that it spans. */
async function* filledDown(sheet: Sheet): AsyncGenerator<SheetRow> {
  const waiting = (await sheet.merges()).sort((left, right) => right.firstLine - left.firstLine);
  let open: (Merge & { value: unknown })[] = [];
  for await (const row of sheet.rows()) {
    const { line, cells } = row;
    for (let merge = waiting.at(-1); merge && merge.firstLine <= line; merge = waiting.at(-1)) {
      if (merge.firstLine === line) open.push({ ...merge, value: cells[merge.column] });
      waiting.pop();
    }
    if (open.length > 0) open = open.filter(({ lastLine }) => lastLine >= line);
    for (const { column, value } of open) {
      while (cells.length <= column) cells.push(null);
      if (isBlank(cells[column])) cells[column] = value;
    }
    yield row;
  }
}

/** By default, passes over hidden sheets, and over a cover or a page of notes to the first table. */
function chooseSheet(sheets: Sampled[], options: FileOptions): Sampled | undefined {
  if (options.sheet === undefined) {
    const shown = sheets.filter(({ isHidden, sample }) => !isHidden && sample.length > 0);
    return (
      shown.find(({ sample }) => findNamedHeader(sample, options).names > 1) ??
      shown.find(({ sample }) => sample.filter((cells) => widthOf(cells) > 1).length > 1) ??
      shown[0]
    );
  }
  const names = sheets.map(({ name }) => name);
  const index = indexOfChoice(names, options.sheet);
  if (index < 0) throw fileFault('NO_SHEET', { sheet: options.sheet, sheets: names });
  return sheets[index];
}
