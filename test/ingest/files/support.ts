import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { onTestFinished } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { readConfig } from '../../../src/config.ts';
import { type ReadEvent, type ReadOptions, readDocuments } from '../../../src/ingest/files/read-documents.ts';
import { importPath } from '../../../src/ingest/upload/import-path.ts';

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

/** A zip archive as Windows writes one: its names in `encoding`, which it does not declare. */
export function zipOf(files: Record<string, Content>, encoding = 'utf-8'): Buffer {
  const fields = (...pairs: [bytes: number, value: number][]) =>
    Buffer.concat(
      pairs.map(([bytes, value]) => {
        const field = Buffer.alloc(bytes);
        field.writeUIntLE(value, 0, Math.min(bytes, 4));
        return field;
      }),
    );
  let body = Buffer.alloc(0);
  let directory = Buffer.alloc(0);
  for (const [path, content] of Object.entries(files)) {
    const [name, plain] = [iconv.encode(path, encoding), Buffer.from(content)];
    const packed = deflateRawSync(plain);
    const sizes = fields([4, crc32(plain)], [4, packed.length], [4, plain.length], [4, name.length]);
    const entry = Buffer.concat([fields([4, 20], [6, 8]), sizes]);
    directory = Buffer.concat([directory, fields([6, 0x02014b50]), entry, fields([10, 0], [4, body.length]), name]);
    body = Buffer.concat([body, fields([4, 0x04034b50]), entry, name, packed]);
  }
  const count = Object.keys(files).length;
  const end = fields([8, 0x06054b50], [2, count], [2, count], [4, directory.length], [6, body.length]);
  return Buffer.concat([body, directory, end]);
}

/** Imports a file into a classifier that has only `categories`, and returns what would be sent to it. */
export async function imported(name: string, content: Content, { categories = [], ...options } = {}) {
  const path = join(folderOf({ [name]: content }), name);
  const batches = [];
  const write = async (batch) => {
    batches.push(batch);
    return { added: batch.documents.length, updated: 0, unchanged: 0, relabelled: 0, withdrawn: 0, newCategories: [] };
  };
  const describe = async () => ({ multiLabel: true, documentCount: 1, categories });
  const request = { path, name, mode: 'labelled', ...options };
  const report = await importPath(request, readConfig({}), { describe, learn: write, store: write });
  const documents = batches.flatMap((batch) => batch.documents);
  return { report, batches, documents, labels: documents.map(({ labels }) => labels?.join('+')) };
}

export const workbook = (sheets: Record<string, (string | number | Date | null)[][]>): Promise<Buffer> =>
  writeWorkbook(
    Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: 'yyyy-mm-dd hh:mm' })),
  ).toBuffer();
