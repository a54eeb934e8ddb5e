import type { IngestedDocument } from '../../ingest/document.ts';
import { writeDocuments } from '../../ingest/files/write-documents.ts';
import type { Client } from '../client.ts';
import { type StoreOptions, withClient } from '../connect.ts';

interface DocumentPage {
  nodes: ({ role: string; labels: { name: string }[] } & Record<string, unknown>)[];
  pageInfo: { hasNextPage: boolean; endCursor: string };
}

const FIELDS = `documents(orderBy: OLDEST, first: $first, after: $after) {
  nodes { key title text url publishedAt source metadata role labels { name } } pageInfo { hasNextPage endCursor } }`;
// Few enough that a page of the longest documents stays under the cost limit.
const FIRST_PAGE = 50;
const PAGE_CHARACTERS = 2_000_000;

async function* readAll(client: Client, name: string): AsyncGenerator<IngestedDocument> {
  const { pageItems } = await client.limits();
  let first = Math.min(FIRST_PAGE, pageItems);
  for (let after: string | undefined; ; ) {
    const page = await client
      .classifier<{ documents: DocumentPage }>(name, FIELDS, '$first: Int!, $after: String', { first, after })
      .catch((error) => {
        if (error.code !== 'LIMIT_EXCEEDED' || first === 1) throw error;
      });
    if (!page) {
      first = Math.ceil(first / 10);
      continue;
    }
    const { nodes, pageInfo } = page.documents;
    for (const { role, labels, ...fields } of nodes) {
      const present = Object.fromEntries(
        Object.entries(fields).filter(([, value]) => value !== null),
      ) as unknown as IngestedDocument;
      yield {
        ...present,
        labels: role === 'UNLABELLED' ? undefined : labels.map((label) => label.name),
        heldOut: role === 'HELD_OUT',
      };
    }
    if (!pageInfo.hasNextPage) return;
    after = pageInfo.endCursor;
    const characters = nodes.reduce((sum, { text }) => sum + String(text).length, 1);
    first = Math.min(pageItems, Math.ceil((first * PAGE_CHARACTERS) / characters));
  }
}

export function exportDocuments(name: string, options: StoreOptions & { format: 'jsonl' | 'csv' }): Promise<void> {
  return withClient(options, async (client) => {
    await client.classifier(name, 'id');
    await writeDocuments(readAll(client, name), options.format, process.stdout);
  });
}
