import { posix } from 'node:path';
import { fileFault, finding } from '../../findings.ts';
import { isBlank } from '../cells.ts';
import type { Entry, FileOptions } from '../events.ts';
import { rowSizeLimit } from '../lines.ts';
import { Scratch } from '../scratch.ts';
import type { ZipMember } from '../zip.ts';
import { dateCell, isDateFormat } from './number-formats.ts';
import { type Merge, readSheet, type Sheet, type SheetRow } from './read-sheet.ts';
import { type Attributes, parseInSteps, parseWhole, TextGatherer, textOf } from './xml.ts';

const MOST_COLUMNS = 16_384;
const MERGE = /[<:]mergeCell\s[^>]*?ref=["']([A-Z]+)(\d+):[A-Z]+(\d+)/g;

/** What a cell needs from the rest of its workbook. */
interface CellContext {
  sharedString(index: number): string;
  /** By the number of a cell's style. */
  isDateStyle: boolean[];
  from1904: boolean;
  mostCharacters: number;
  /** The first cell whose formula has no stored result. */
  uncalculated?: string;
}

/** Streams a sheet of an xlsx file, which libraries either load whole or read without its merged cells. */
export async function* readXlsx(members: readonly ZipMember[], options: FileOptions): AsyncGenerator<Entry> {
  const parts = new Map(members.map((member) => [member.path.toLowerCase(), member]));
  const [book] = await relatedParts(parts, '', 'officeDocument');
  const bookPart = book?.part ?? parts.get('xl/workbook.xml');
  const sheetTags: Attributes[] = [];
  let from1904 = false;
  await parseWhole(bookPart?.path.endsWith('workbook.xml') ? bookPart : undefined, {
    open(name, attributes) {
      if (name === 'sheet') sheetTags.push(attributes);
      if (name === 'workbookPr') from1904 = /^(1|true)$/.test(attributes.date1904 ?? '');
    },
  });
  if (!bookPart || sheetTags.length === 0) {
    throw fileFault('NOT_A_WORKBOOK');
  }

  const related = (type: string): ReturnType<typeof relatedParts> => relatedParts(parts, bookPart.path, type);
  const only = async (type: string): Promise<ZipMember | undefined> =>
    (await related(type))[0]?.part ?? parts.get(`xl/${type.toLowerCase()}.xml`);
  const strings = new Scratch();
  try {
    const mostCharacters = rowSizeLimit(options);
    const context: CellContext = {
      sharedString: await loadStrings(await only('sharedStrings'), strings, mostCharacters),
      isDateStyle: await loadDateStyles(await only('styles')),
      from1904,
      mostCharacters,
    };
    const worksheets = await related('worksheet');
    const sheets = sheetTags.map((tag): Sheet => {
      const id = Object.entries(tag).find(([name]) => name.endsWith(':id'))?.[1];
      // A chart has a tab, but no cells.
      const part = worksheets.find((sheet) => sheet.id === id)?.part;
      return {
        name: tag.name ?? '',
        isHidden: /hidden/i.test(tag.state ?? ''),
        rows: () => (part ? rowsOf(part, context) : []),
        merges: () => (part ? mergesOf(part) : []),
      };
    });
    yield* readSheet(sheets, options);
    if (context.uncalculated !== undefined) {
      yield { kind: 'notice', ...finding('FORMULAS_UNCALCULATED', { cell: context.uncalculated }) };
    }
  } finally {
    strings.close();
  }
}

async function relatedParts(
  parts: ReadonlyMap<string, ZipMember>,
  from: string,
  type: string,
): Promise<{ id?: string; part?: ZipMember }[]> {
  const { dir, base } = posix.parse(from);
  const related: { id?: string; part?: ZipMember }[] = [];
  await parseWhole(parts.get(posix.join(dir, '_rels', `${base}.rels`).toLowerCase()), {
    open(_, { Id: id, Type: own, Target: target = '' }) {
      const path = posix.resolve('/', dir, target).slice(1);
      if (own?.endsWith(`/${type}`)) related.push({ id, part: parts.get(path.toLowerCase()) });
    },
  });
  return related;
}

async function loadStrings(
  part: ZipMember | undefined,
  bytes: Scratch,
  mostCharacters: number,
): Promise<CellContext['sharedString']> {
  const starts = [0];
  const text = new TextGatherer(mostCharacters);
  await parseWhole(part, {
    open: (name) => text.mark(name, true),
    text: text.add,
    close(name) {
      text.mark(name, false);
      if (name !== 'si') return;
      bytes.append(Buffer.from(text.take(), 'utf16le'));
      starts.push(bytes.length);
    },
  });
  return (index) => {
    if (starts[index + 1] === undefined) throw fileFault('ZIP_DAMAGED');
    return bytes.read(starts[index], starts[index + 1]).toString('utf16le');
  };
}

async function loadDateStyles(part: ZipMember | undefined): Promise<boolean[]> {
  const codes = new Map<number, string | undefined>();
  const formats: number[] = [];
  let section = '';
  await parseWhole(part, {
    open(name, { numFmtId, formatCode }) {
      if (/^(numFmts|cellXfs|cellStyleXfs|dxfs)$/.test(name)) section = name;
      if (name === 'numFmt' && section === 'numFmts') codes.set(Number(numFmtId), formatCode);
      if (name === 'xf' && section === 'cellXfs') formats.push(Number(numFmtId));
    },
  });
  return formats.map((id) => isDateFormat(id, codes.get(id)));
}

/** `A` is 0, and `AB12` is 27. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) column = 26 * column + (reference.charCodeAt(at) & 31);
  return column - 1;
}

async function* rowsOf(part: ZipMember, context: CellContext): AsyncGenerator<SheetRow> {
  const rows: SheetRow[] = [];
  const text = new TextGatherer(context.mostCharacters);
  let cells: unknown[] = [];
  let cell: Attributes = {};
  let formula: Attributes | undefined;
  let line = 0;
  let column = -1;
  const steps = parseInSteps(part, {
    open(name, attributes) {
      if (name === 'c') {
        cell = attributes;
        column = cell.r ? columnOf(cell.r) : column + 1;
      } else if (name === 'f') {
        formula = cell;
      } else if (name === 'row') {
        line = Number(attributes.r ?? line + 1);
        column = -1;
        cells = [];
      } else text.mark(name, true);
    },
    text: text.add,
    close(name) {
      if (name === 'c') {
        const written = text.take();
        if (written === '' && formula === cell && cell.t !== 'str') context.uncalculated ??= cell.r;
        if (written === '' || column >= MOST_COLUMNS) return;
        while (cells.length < column) cells.push(null);
        cells[column] = cellValue(written, cell, context);
      } else if (name === 'row') {
        if (!cells.every(isBlank)) rows.push({ kind: 'cells', line, cells });
      } else text.mark(name, false);
    },
  });
  for await (const _ of steps) yield* rows.splice(0);
}

function cellValue(written: string, { t: type = 'n', s: style = '0' }: Attributes, context: CellContext): unknown {
  if (type === 's') return context.sharedString(Number(written));
  if (type === 'b') return written === '1' || written === 'true';
  // An error such as #REF! is no value.
  if (type === 'e') return null;
  if (type === 'd') {
    // Like every date in a workbook, it is wall-clock time, which is carried as UTC.
    const date = new Date(/T[\d:.]+$/.test(written) ? `${written}Z` : written);
    return /^\d{4}-/.test(written) && !Number.isNaN(date.getTime()) ? date : written;
  }
  // A long identifier would lose digits as a number.
  if (type !== 'n' || /^\d{16,}$/.test(written) || Number.isNaN(Number(written))) return written;
  return context.isDateStyle[Number(style)] ? dateCell(Number(written), context.from1904) : Number(written);
}

/** They are listed after the rows that they affect, so the sheet is searched for them first. */
async function mergesOf(part: ZipMember): Promise<Merge[]> {
  const merges: Merge[] = [];
  let unfinished = '';
  for await (const chunk of textOf(part)) {
    const text = unfinished + chunk;
    const end = text.lastIndexOf('>') + 1;
    for (const [, column, first, last] of text.includes('mergeCell') ? text.slice(0, end).matchAll(MERGE) : []) {
      const merge = { column: columnOf(column), firstLine: Number(first), lastLine: Number(last) };
      if (first !== last && merge.column < MOST_COLUMNS) merges.push(merge);
    }
    unfinished = text.slice(Math.max(end, text.length - 200));
  }
  return merges;
}
