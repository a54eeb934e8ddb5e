import { UserError } from '../../engine/errors.ts';
import { type ExportedDocument, writeDocuments } from '../../ingest/files/write-documents.ts';
import { type TableFormat, tableFormatOf } from '../../ingest/files/write-table.ts';
import type { Client } from '../client.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { type FilterOptions, filterOf } from '../filter.ts';
import { writeWhole } from '../write-whole.ts';

interface ExportOptions extends StoreOptions, FilterOptions {
  format?: TableFormat;
  output?: string;
}

interface StoredDocument extends Record<string, unknown> {
  role: string;
  labels: { name: string }[];
  prediction: { category: { name: string } | null; confidence: number } | null;
}

interface DocumentPage {
  nodes: StoredDocument[];
  pageInfo: { hasNextPage: boolean; endCursor: string };
}

const FIELDS = `documents(filter: $filter, orderBy: OLDEST, first: $first, after: $after) {
  nodes { key title text url publishedAt source metadata role labels { name } prediction { category { name } confidence } }
  pageInfo { hasNextPage endCursor } }`;
// Few enough that a page of the longest documents stays under the cost limit.
const FIRST_PAGE = 50;
const PAGE_CHARACTERS = 2_000_000;

async function* readAll(client: Client, name: string, filter: object | undefined): AsyncGenerator<ExportedDocument> {
  const { pageItems } = await client.limits();
  let first = Math.min(FIRST_PAGE, pageItems);
  for (let after: string | undefined; ; ) {
    const page = await client
      .classifier<{ documents: DocumentPage }>(name, FIELDS, '$first: Int!, $after: String, $filter: DocumentFilter', {
        first,
        after,
        filter,
      })
      .catch((error) => {
        if (error.code !== 'LIMIT_EXCEEDED' || first === 1) throw error;
      });
    if (!page) {
      first = Math.ceil(first / 10);
      continue;
    }
    const { nodes, pageInfo } = page.documents;
    for (const { role, labels, prediction, ...fields } of nodes) {
      const present = Object.fromEntries(
        Object.entries(fields).filter(([, value]) => value !== null),
      ) as unknown as ExportedDocument;
      yield {
        ...present,
        labels: role === 'UNLABELLED' ? undefined : labels.map((label) => label.name),
        heldOut: role === 'HELD_OUT',
        prediction: prediction ? { category: prediction.category?.name, confidence: prediction.confidence } : undefined,
      };
    }
    if (!pageInfo.hasNextPage) return;
    after = pageInfo.endCursor;
    const characters = nodes.reduce((sum, { text }) => sum + String(text).length, 1);
    first = Math.min(pageItems, Math.ceil((first * PAGE_CHARACTERS) / characters));
  }
}

export function exportDocuments(name: string, options: ExportOptions): Promise<void> {
  const { output } = options;
  const format = options.format ?? (output === undefined ? 'jsonl' : tableFormatOf(output));
  if (format === 'xlsx' && output === undefined && process.stdout.isTTY)
    throw new UserError('BAD_USER_INPUT', 'A workbook cannot be printed. Name a file with --output.');
  return withClient(options, async (client) => {
    const filter = filterOf(options);
    // A wrong name or filter is refused before the header is printed.
    await client.classifier(name, 'documents(filter: $filter, first: 1) { nodes { key } }', '$filter: DocumentFilter', {
      filter,
    });
    const documents = readAll(client, name, filter);
    if (output === undefined) await writeDocuments(documents, format, process.stdout);
    else await writeWhole(output, (file) => writeDocuments(documents, format, file));
  });
}
