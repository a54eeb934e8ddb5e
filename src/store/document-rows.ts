import type { CorpusDocument } from '../engine/corpus.ts';
import type { TermBag } from '../engine/statistics/term-counts.ts';
import { parseNumbers, raw } from './sql.ts';

export type Role = 'TRAINING' | 'HELD_OUT' | 'UNLABELLED';

/** What the models read of a document, as one revision wrote it. */
export interface DocumentVersion extends CorpusDocument {
  title: string | null;
  revision: number;
  role: Role;
}

/** A document as users see it. */
export interface StoredDocument extends Omit<DocumentVersion, 'terms'> {
  key: string;
  url: string | null;
  source: string | null;
  publishedAt: Date | null;
  storedAt: Date;
  storyId: number;
  /** JSON. */
  metadata: string | null;
}

/** Where a document's state came from. `prisma/documents.prisma` describes the fields. */
export interface Provenance {
  writtenRevision: number;
  lineage: 'FIRST' | 'SAME_SOURCE' | 'OTHER_SOURCE';
  relabelSource: string | null;
}

/** All that the history keeps of a document. */
export type DocumentState = Omit<StoredDocument, 'revision'> & Provenance;

export type FullDocument = DocumentState & DocumentVersion;

export interface TermColumns {
  termIds: string;
  termCounts: string;
}

const CONTENT = 'd.id, d.role::text, d.hash, d."categoryIds" AS categories, d.title, d.text';
const SHARED = `${CONTENT}, d.revision`;
const PROVENANCE = 'd."writtenRevision", d.lineage::text, d."relabelSource"';
const DETAILS = 'd.key, d.url, d.source, d."publishedAt", d."storedAt", d."storyId", d.metadata';
const TERMS = 'd."termIds"::text, d."termCounts"::text';

// The table is `d` in all of these.
export const TERM_COLUMNS = raw(TERMS);
export const VERSION_COLUMNS = raw(`${SHARED}, ${TERMS}`);
export const STORED_COLUMNS = raw(`${SHARED}, ${DETAILS}`);
export const STATE_COLUMNS = raw(`${CONTENT}, ${DETAILS}, ${PROVENANCE}`);
export const FULL_COLUMNS = raw(`${SHARED}, ${DETAILS}, ${PROVENANCE}, ${TERMS}`);

export type Row<T> = Omit<T, 'terms'> & TermColumns;

/** The rows' bags are views of one array, which is quicker to make, to send to a thread and to free than thousands. */
export function withTerms<T extends TermColumns>(
  rows: readonly T[],
): (Omit<T, keyof TermColumns> & { terms: TermBag })[] {
  const lists = rows.flatMap(({ termIds, termCounts }) => [parseNumbers(termIds), parseNumbers(termCounts)]);
  const numbers = new Int32Array(lists.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  const views = lists.map((list) => {
    numbers.set(list, end);
    end += list.length;
    return numbers.subarray(end - list.length, end);
  });
  return rows.map(({ termIds: _, termCounts: __, ...rest }, at) => ({
    ...rest,
    terms: { ids: views[2 * at], counts: views[2 * at + 1] },
  }));
}
