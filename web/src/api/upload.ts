import { post } from './client.ts';

export const COLUMN_ROLES = ['text', 'title', 'label', 'key', 'date', 'url'] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];
export type ImportMode = 'labelled' | 'held-out' | 'unlabelled' | 'off-topic';

export type UploadOptions = { mode: ImportMode } & Partial<
  Record<`${ColumnRole}Column` | 'labelSeparator' | 'sheet' | 'encoding', string>
>;

/** What /upload answers. It is outside the GraphQL schema, so its type is not generated. */
export interface ImportReport {
  documents: number;
  added: number;
  updated: number;
  unchanged: number;
  problemCount: number;
  problems: { line?: number; message: string }[];
  notices: { message: string }[];
  layouts: { format: string; encoding?: string; columns: string[]; roles: Partial<Record<ColumnRole, string>> }[];
  preview: { title?: string; text: string; labels?: string[] }[];
  labels: { name: string; documents: number }[];
}

export function upload(
  file: File,
  options: UploadOptions & { classifier: string; dryRun?: 'true' },
  signal?: AbortSignal,
): Promise<ImportReport> {
  const given = Object.entries({ ...options, name: file.name }).filter(([, value]) => value);
  return post(`/upload?${new URLSearchParams(given)}`, 'application/octet-stream', file, signal);
}
