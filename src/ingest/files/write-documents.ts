import type { Writable } from 'node:stream';
import type { IngestedDocument } from '../document.ts';
import { guardCell } from './cells.ts';
import type { Row } from './events.ts';
import { type EXPORT_ROLES, PREDICTION_COLUMNS } from './row-document.ts';
import { type TableFormat, writeTable } from './write-table.ts';

const COLUMNS = ['key', 'title', 'text', 'labels', 'role', 'url', 'publishedAt', 'source', 'metadata'];

export interface ExportedDocument extends IngestedDocument {
  /** An unlabelled document's saved answer. It has no category if it was rejected. */
  prediction?: { category?: string; confidence: number };
}

/** Writes documents so that `readDocuments` gives them back unchanged. Ends `output`, unless it is standard output. */
export function writeDocuments(
  documents: AsyncIterable<ExportedDocument> | Iterable<ExportedDocument>,
  format: TableFormat,
  output: Writable,
): Promise<void> {
  async function* rows(): AsyncGenerator<Row> {
    for await (const document of documents) {
      const { prediction } = document;
      const own = format === 'jsonl' ? record(document) : tableRow(document, format !== 'xlsx');
      yield prediction
        ? { ...own, predicted: prediction.category ?? null, confidence: Number(prediction.confidence.toFixed(4)) }
        : own;
    }
  }
  return writeTable({ columns: [...COLUMNS, ...PREDICTION_COLUMNS], rows: rows() }, format, output);
}

function record({ key, title, text, labels, heldOut, url, publishedAt, source, metadata }: IngestedDocument): Row {
  const role: (typeof EXPORT_ROLES)[number] = labels ? (heldOut ? 'HELD_OUT' : 'TRAINING') : 'UNLABELLED';
  return { key, title, text, labels, role, url, publishedAt, source, metadata };
}

function tableRow(document: IngestedDocument, mayRunAsFormula: boolean): Row {
  const { labels, metadata } = document;
  // One label is written bare, so that it is easy to filter on and to correct in a spreadsheet.
  const isBare = labels?.length === 1 && !labels[0].startsWith('[');
  const fields = {
    ...record(document),
    labels: isBare ? labels[0] : JSON.stringify(labels),
    metadata: JSON.stringify(metadata),
  };
  return Object.fromEntries(
    Object.entries(fields).map(([name, text]) => [name, text === undefined ? '' : guardCell(text, mayRunAsFormula)]),
  );
}
