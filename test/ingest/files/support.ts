import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { type ReadEvent, type ReadOptions, readDocuments } from '../../../src/ingest/files/read-documents.ts';

export type Content = string | Uint8Array;

export const REPORTS: [label: string, text: string][] = [
  ['地震', '县城凌晨发生4.8级地震，震源深度12千米，部分房屋出现裂缝。'],
  ['地震', '村民说"晃了十几秒"，余震仍在继续，学校已经停课。'],
  ['火灾', '厂房傍晚起火, 消防队一小时后将大火扑灭。'],
  ['火灾', '商场地下室冒烟。\n顾客已经全部疏散到广场。'],
  ['交通事故', '大雾中三车追尾；交警封闭了高速公路入口。'],
  ['交通事故', '货车在弯道侧翻，司机受了轻伤。'],
];

/** Writes files into a folder that lasts as long as the test. */
export function folderOf(files: Record<string, Content>): string {
  const folder = mkdtempSync(join(tmpdir(), 'fenlei-files-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export async function readPath(path: string, options: Partial<ReadOptions> = {}) {
  const events: ReadEvent[] = [];
  const defaults: ReadOptions = {
    timeZone: 'Asia/Shanghai',
    labels: 'required',
    maxCharacters: 1_000_000,
    extractArticle: async (html) => ({ title: '网页', text: html.replace(/<[^>]*>/g, '') }),
  };
  for await (const event of readDocuments(path, { ...defaults, ...options })) events.push(event);
  const found = events.filter((event) => event.kind === 'document');
  return {
    layout: events.find((event) => event.kind === 'layout'),
    documents: found.map(({ document }) => document),
    pairs: found.map(({ document }) => [document.labels?.join('+'), document.text]),
    lines: found.map(({ line }) => line),
    rows: found.map(({ row }) => row),
    problems: events.filter((event) => event.kind === 'problem'),
    notices: events.filter((event) => event.kind === 'notice').map(({ message }) => message),
  };
}

export const read = (name: string, content: Content, options: Partial<ReadOptions> = {}) =>
  readPath(join(folderOf({ [name]: content }), name), { name, ...options });

/** Rows as a spreadsheet saves them. */
export const delimited = (rows: string[][], delimiter = ','): string =>
  rows
    .map((cells) => cells.map((cell) => (/[",;\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)))
    .map((cells) => `${cells.join(delimiter)}\r\n`)
    .join('');

export const jsonLines = (records: unknown[]): string =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');

export const workbook = (sheets: Record<string, (string | number | Date | null)[][]>): Promise<Buffer> =>
  writeWorkbook(
    Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: 'yyyy-mm-dd hh:mm' })),
  ).toBuffer();
