import { PassThrough, Readable, type Writable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { IngestedDocument } from '../../../src/ingest/document.ts';
import { writeDocuments } from '../../../src/ingest/files/write-documents.ts';
import { addedColumnNames, tableFormatOf, writeTable } from '../../../src/ingest/files/write-table.ts';
import { openZip } from '../../../src/ingest/files/zip.ts';
import { REPORTS, read, workbook } from './support.ts';

async function written(write: (output: Writable) => Promise<void>): Promise<Buffer> {
  const output = new PassThrough();
  const [bytes] = await Promise.all([buffer(output), write(output)]);
  return bytes;
}

const awkward = fc.constantFrom(...'=+-@＝\'",;|\t\r\n []{}\\\uFEFF\uFFFD\u2028震𠮷', 'null', 'text', 'labels', '[]');
const string = (minLength: number) =>
  fc.string({
    unit: fc.oneof({ arbitrary: awkward, weight: 4 }, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 })),
    minLength,
  });
const content = fc.record(
  {
    text: string(1),
    key: string(1),
    title: string(0),
    url: string(0),
    source: string(0),
    publishedAt: fc
      .date({ min: new Date(0), max: new Date('2100-01-01'), noInvalidDate: true })
      .map((date) => date.toISOString()),
    metadata: fc.json({ maxDepth: 2 }).map((json) => JSON.parse(json)),
  },
  { requiredKeys: ['text'], noNullPrototype: true },
);
const labelling = fc.record(
  { labels: fc.array(string(1), { maxLength: 3 }), heldOut: fc.constant(true) },
  { requiredKeys: ['labels'] },
);
const document: fc.Arbitrary<IngestedDocument> = fc
  .tuple(content, fc.option(labelling))
  .map(([a, b]) => ({ ...a, ...b }));

describe('an export', () => {
  it.each(['jsonl', 'csv', 'xlsx'] as const)('as %s reads back as the same documents', async (format) => {
    const roundTrip = fc.asyncProperty(fc.array(document, { maxLength: 6 }), async (documents) => {
      const result = await read(`a.${format}`, await written((output) => writeDocuments(documents, format, output)));
      expect({ documents: result.documents, problems: result.problems }).toEqual({ documents, problems: [] });
    });
    await fc.assert(roundTrip, { seed: 20240507, numRuns: format === 'xlsx' ? 10 : 200 });
  });

  it('as CSV has a byte-order mark, and keeps a formula as text', async () => {
    const csv = await written((output) => writeDocuments([{ text: '=1+1', labels: ['地震'] }], 'csv', output));
    expect(csv.toString()).toBe(
      "\uFEFFkey,title,text,labels,role,url,publishedAt,source,metadata,predicted,confidence\r\n,,'=1+1,地震,TRAINING,,,,,,\r\n",
    );
  });

  it('as a workbook has predictions, a filter row and columns as wide as their cells', async () => {
    const documents = [{ text: REPORTS[0][1], prediction: { category: '地震', confidence: 0.91234 } }];
    const book = await written((output) => writeDocuments(documents, 'xlsx', output));
    expect(await read('a.xlsx', book)).toMatchObject({
      rows: [{ predicted: '地震', confidence: 0.9123 }],
      notices: [],
    });
    const { members } = await openZip(Readable.from([book]));
    const sheet = await text(members.find(({ path }) => path.endsWith('sheet1.xml')).read());
    const widths = [...sheet.matchAll(/<col [^>]*width="([\d.]+)"/g)].map(([, width]) => Number(width));
    expect(sheet).toContain('<autoFilter ref="A1:K2"/>');
    expect(widths[2]).toBeGreaterThan(3 * widths[0]);
  });

  it('takes a label typed into an unlabelled row', async () => {
    expect((await read('a.csv', 'text,labels,role\n余震,地震,UNLABELLED')).pairs).toEqual([['地震', '余震']]);
  });
});

describe('a table written back with columns added', () => {
  it.each(['out.csv', 'out.tsv', 'out.jsonl', 'out.XLSX'])('keeps its cells as %s', async (name) => {
    const date = new Date('2024-05-07T14:30:00Z');
    const book = await workbook({
      一: [
        ['正文', '日期', 'confidence'],
        [REPORTS[3][1], date, -3],
      ],
    });
    const input = await read('in.xlsx', book, { labels: 'ignored' });
    const given = input.layout?.columns ?? [];
    const [category, confidence] = addedColumnNames(given, ['category', 'confidence']);
    const rows = input.rows.map((row) => ({ ...row, [category]: '火灾', [confidence]: 0.9 }));
    const table = { columns: [...given, category, confidence], rows };

    const result = await read(name, await written((output) => writeTable(table, tableFormatOf(name), output)));
    expect(result.layout?.columns).toEqual(['正文', '日期', 'confidence', 'category', 'confidence_2']);
    expect(result.documents).toEqual([{ ...input.documents[0], labels: ['火灾'], source: name }]);
    expect([result.rows[0].confidence, result.rows[0].confidence_2].map(Number)).toEqual([-3, 0.9]);
  });

  it('refuses a format that it cannot write, and a cell that Excel cannot hold', async () => {
    expect(() => tableFormatOf('out.pdf')).toThrow('.csv, .tsv, .jsonl or .xlsx');
    const table = { columns: ['text'], rows: [{ text: '震'.repeat(40_000) }] };
    await expect(writeTable(table, 'xlsx', new PassThrough())).rejects.toThrow('32767 characters');
  });
});
