import { readFile } from 'node:fs/promises';
import { refuse } from '../document-rules.ts';
import { cellText } from './cells.ts';
import type { ReadOptions, Row } from './events.ts';
import { formatByName } from './formats.ts';
import { readDocuments } from './read-documents.ts';

export interface ListedCategory {
  name: string;
  description?: string;
  seedWords?: string[];
  parent?: string;
}

type Field = keyof ListedCategory;

/** In the order that a table without a header has them. */
const HEADINGS: Record<Field, RegExp> = {
  name: /^(name|(category|class|label)(name)?|categories|labels|(类别|分类|类目|标签|栏目|類別|分類|標籤)(名称?|名稱)?|名称|名稱)$/,
  description: /^(description|definition|desc|(类别|分类|類別|分類)?(描述|说明|定义|含义|简介|說明|定義))$/,
  seedWords: /^(seeds?|seedwords|keywords|words|种子词|关键词|关键字|種子詞|關鍵詞|關鍵字)$/,
  parent: /^(parent(category)?|(父|上级|上級)(类|类别|分类|類|類別|分類)?)$/,
};
const FIELDS = Object.keys(HEADINGS) as Field[];
const LIST_MARKS = /[,，、;；|\n]/;
const BULLET = /^([-*•·]\s+|\d{1,3}([、)）]|[.．](?!\d))\s*)/;
// Far more than a classifier may have: a file of documents has been given in its place.
const MAX_ROWS = 100_000;

const fieldOf = (heading: string): Field | undefined =>
  FIELDS.find((field) => HEADINGS[field].test(heading.toLowerCase().replace(/[\s_-]/g, '')));

const listed = (cell: string, marks: RegExp): string[] => cell.split(marks).flatMap((word) => word.trim() || []);

function toCategory(cells: readonly string[], fields: readonly (Field | undefined)[]): ListedCategory {
  const cell = (field: Field): string | undefined => cells[fields.indexOf(field)] || undefined;
  const words = cell('seedWords');
  // Spaces divide words only where nothing else does, so that a seed may be a phrase.
  const seedWords = words ? listed(words, LIST_MARKS.test(words) ? LIST_MARKS : /\s/) : undefined;
  return { name: cell('name') ?? '', description: cell('description'), seedWords, parent: cell('parent') };
}

/** A JSON record's values in the order of `FIELDS`, or a bare name. */
function recordCells(record: Row, text: string): unknown[] {
  const given = (field: Field): unknown => Object.entries(record).find(([key]) => fieldOf(key) === field)?.[1];
  return FIELDS.map((field) => [given(field) ?? (field === 'name' ? text : [])].flat().join('、'));
}

async function readRows(path: string, options: Omit<ReadOptions, 'labels'>): Promise<string[][]> {
  const rows: string[][] = [];
  function onCells(row: readonly unknown[]): void {
    // The table reader misses tabs where rows differ in width, so a lone cell is split here.
    const cells = row.length === 1 ? cellText(row[0]).split('\t') : row;
    if (rows.push(Array.from(cells, (cell) => cellText(cell).trim())) > MAX_ROWS)
      refuse('It has too many rows for a list of categories.', []);
  }
  const isJson = formatByName(path)?.startsWith('json');
  const textColumn = isJson && /"name"\s*:/.test(await readFile(path, 'latin1')) ? 'name' : undefined;
  for await (const event of readDocuments(path, {
    ...options,
    labels: 'ignored',
    keepsRows: true,
    onCells,
    textColumn,
  })) {
    if (event.kind === 'problem') refuse(`${path}:${event.line ?? 1}: ${event.message}`, []);
    if (event.kind !== 'document') continue;
    const { text } = event.document;
    onCells(
      isJson
        ? recordCells(event.row, text)
        : text.replace(BULLET, '').split(text.includes('\t') ? '\t' : /[:：](.*)/, FIELDS.length),
    );
  }
  return rows;
}

/** Reads a list with a name on each line, or a table of name, description, seed words and parent. */
export async function readCategories(path: string, options: Omit<ReadOptions, 'labels'>): Promise<ListedCategory[]> {
  const rows = await readRows(path, options);
  const isHeader = (cells: string[], at: number): boolean =>
    cells.map(fieldOf).includes('name') && (at === 0 || (at < 10 && cells.filter(Boolean).length > 1));
  const headerAt = rows.findIndex(isHeader);
  const body = rows.slice(headerAt + 1);
  const fields = headerAt < 0 ? FIELDS : rows[headerAt].map(fieldOf);
  // A single line of three names or more lists them all.
  const inOneLine = headerAt < 0 && body.length === 1 ? listed(body[0].join('、'), LIST_MARKS) : [];
  const categories =
    inOneLine.length > 2 && body[0].filter(Boolean).length !== 2
      ? inOneLine.map((name) => ({ name }))
      : body.map((cells) => toCategory(cells, fields));
  const nameless = categories.findIndex(({ name }) => name === '');
  if (categories.length > 0 && nameless < 0) return categories;
  const fault = nameless < 0 ? 'It lists no categories' : `Category ${nameless + 1} has no name`;
  refuse(`${path}: ${fault}. Give a name on each line, or a table with a column "name".`, []);
}
