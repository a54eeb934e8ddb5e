import type { DateOrder } from '../dates.ts';
import type { IngestedDocument } from '../document.ts';
import type { Finding } from '../findings.ts';

/** Each names a column by its header or by its number, counted from 1. */
export interface ColumnOptions {
  textColumn?: string;
  titleColumn?: string;
  labelColumn?: string;
  keyColumn?: string;
  dateColumn?: string;
  urlColumn?: string;
  /** Columns to keep in each document's metadata. */
  metadataColumn?: string[];
}

export interface ReadOptions extends ColumnOptions {
  /** The zone of dates that give no offset. */
  timeZone: string;
  /** With `ignored`, no document has `labels` or `heldOut`. */
  labels: 'required' | 'ignored';
  maxCharacters: number;
  /** Told how many bytes archives and workbooks have expanded to so far, and may refuse by throwing. */
  checkExpanded?: (bytes: number) => void;
  /** The caller writes whole rows back, so a column that no document holds is not lost. */
  keepsRows?: boolean;
  /** Is given a table's rows as they are, for a table that does not hold documents. */
  onCells?: (cells: readonly unknown[]) => void;
  extractArticle: (html: string) => Promise<{ title?: string; text: string; publishedAt?: string }>;
  /** Stands for the path in messages, as the source, and when the format is told from the extension. */
  name?: string;
  encoding?: string;
  /** A sheet's name, or its number counted from 1. */
  sheet?: string;
  onProgress?: (shareRead: number) => void;
}

/** The options for one file. Inside a category's folder, rows need no label of their own. */
export type FileOptions = ReadOptions & { folderLabel?: string; countExpanded: (bytes: number) => void };

export type FileFormat = 'csv' | 'tsv' | 'xlsx' | 'xls' | 'json' | 'jsonl' | 'fasttext' | 'html' | 'text';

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
  /** Where labels are spread over several columns. With `areFlags`, a column's name is the label of the rows it marks. */
  labelColumns?: { names: string[]; areFlags: boolean };
  metadataColumns?: string[];
  dateOrder?: DateOrder;
  /** A table's header as written, if it has one. */
  header?: string[];
}

export interface RowDocument {
  document: IngestedDocument;
  /** Its one label is a cell as written, which the rest of the column may show to be a list. */
  mayBeList?: boolean;
}

/** A finding's fields. */
export type Said = Omit<Finding, 'toError'>;

export type ReadEvent =
  | ({ kind: 'layout'; file: string; format: FileFormat; encoding?: string } & Layout)
  | ({ kind: 'document'; file: string; line: number; row: Row } & RowDocument)
  | ({ kind: 'problem'; file: string; line?: number; row?: Row } & Said)
  | ({ kind: 'notice'; file: string } & Said);

/** What the reader of one format yields: a layout before any row, and rows that are not yet documents. */
export type Entry =
  | ({ kind: 'layout' } & Layout)
  | { kind: 'row'; line: number; row: Row }
  | ({ kind: 'problem'; line: number; row?: Row } & Said)
  | ({ kind: 'notice' } & Said);
