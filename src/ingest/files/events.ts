import { UserError } from '../../engine/errors.ts';
import type { IngestedDocument } from '../document.ts';

/** Each names a column by its header or by its number, counted from 1. */
export interface ColumnOptions {
  textColumn?: string;
  titleColumn?: string;
  labelColumn?: string;
  keyColumn?: string;
  dateColumn?: string;
  urlColumn?: string;
}

export interface ReadOptions extends ColumnOptions {
  /** The zone of dates that give no offset. */
  timeZone: string;
  /** With `ignored`, no document has `labels` or `heldOut`. */
  labels: 'required' | 'ignored';
  maxCharacters: number;
  extractArticle: (html: string) => Promise<{ title?: string; text: string; publishedAt?: string }>;
  /** Stands for the path in messages, as the source, and when the format is told from the extension. */
  name?: string;
  encoding?: string;
  /** A sheet's name, or its number counted from 1. */
  sheet?: string;
  onProgress?: (bytesRead: number, bytesTotal: number) => void;
}

export type FileFormat = 'csv' | 'tsv' | 'xlsx' | 'json' | 'jsonl' | 'fasttext' | 'html' | 'text';

export type ColumnRole =
  'text' | 'title' | 'label' | 'key' | 'date' | 'url' | 'source' | 'metadata' | 'heldOut' | 'role';

/** The column that plays each part. */
export type Roles = Partial<Record<ColumnRole, string>>;

/** A row or record as the file has it, by column name. */
export type Row = Record<string, unknown>;

export interface Layout {
  /** Distinct names: a column without a header is `column_3`, and a second `text` is `text_2`. */
  columns: string[];
  roles: Roles;
  /** A table's header as written, if it has one. */
  header?: string[];
}

export type ReadEvent =
  | ({ kind: 'layout'; file: string; format: FileFormat; encoding?: string } & Layout)
  | { kind: 'document'; file: string; line: number; document: IngestedDocument; row: Row }
  | { kind: 'problem'; file: string; line?: number; message: string; row?: Row }
  | { kind: 'notice'; file: string; message: string };

/** What the reader of one format yields: a layout before any row, and rows that are not yet documents. */
export type Entry =
  | ({ kind: 'layout' } & Layout)
  | { kind: 'row'; line: number; row: Row }
  | { kind: 'problem'; line: number; message: string; row?: Row }
  | { kind: 'notice'; message: string };

/** A fault that stops a whole file. */
export const fileFault = (message: string): UserError => new UserError('BAD_USER_INPUT', message);

export const quoteAll = (names: readonly string[]): string => names.map((name) => JSON.stringify(name)).join(', ');
