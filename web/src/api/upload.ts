import type { Remark } from '../ui/wording.tsx';
import { ApiError, type Refusal, send } from './client.ts';

export const COLUMN_ROLES = ['text', 'title', 'label', 'key', 'date', 'url'] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];
export type ImportMode = 'labelled' | 'held-out' | 'unlabelled' | 'off-topic' | 'held-out-off-topic';
export const NO_COLUMN = 'none';

export type TextOption = `${ColumnRole}Column` | 'labelSeparator' | 'listSeparator' | 'sheet' | 'encoding';

export interface UploadOptions extends Partial<Record<TextOption, string>> {
  mode: ImportMode;
  manyCategories?: boolean;
  metadataColumn?: string[];
}

// /upload is outside the GraphQL schema, so these types are not generated.

export interface Stored {
  /** Its entry in the history. */
  change: string | null;
  added: number;
  updated: number;
  unchanged: number;
  problemCount?: number;
}

export type Finding = Remark & { file: string; line?: number };

export interface ImportReport extends Stored {
  documents: number;
  relabelled: number;
  withdrawn: number;
  newCategories: string[];
  problemCount: number;
  problems: Finding[];
  notices: Finding[];
  layouts: { format: string; encoding?: string; columns: string[]; roles: Partial<Record<ColumnRole, string>> }[];
  preview: { title?: string; text: string; labels?: string[] }[];
  labels: { name: string; documents: number }[];
}

export interface RecentImport {
  id: string;
  name: string;
  startedAt: string;
  state: 'RUNNING' | 'SUCCEEDED' | 'FAILED';
  report: Stored;
  error?: Refusal;
}

export const recentImports = async (classifier: string): Promise<RecentImport[]> =>
  (await send<{ imports: RecentImport[] }>(`/upload?${new URLSearchParams({ classifier })}`)).imports;

/** A browser refuses to read a file that has changed since it was chosen, and `fetch` tells that as a lost connection. */
async function explainFailure(file: File, error: ApiError): Promise<never> {
  const isReadable = await file
    .slice(0, 1)
    .arrayBuffer()
    .then(Boolean, () => false);
  throw isReadable
    ? error
    : new ApiError({ message: error.message, extensions: { code: 'BAD_USER_INPUT', reason: 'FILE_CHANGED' } });
}

export function upload(
  file: File,
  options: UploadOptions & { classifier: string; dryRun?: boolean },
  signal?: AbortSignal,
): Promise<ImportReport> {
  const given = Object.entries({ ...options, name: file.name }).flatMap(([name, values]) =>
    [values].flat().flatMap((value) => (value ? [[name, String(value)]] : [])),
  );
  const init = { method: 'POST', headers: { 'content-type': 'application/octet-stream' }, body: file, signal };
  return send<ImportReport>(`/upload?${new URLSearchParams(given)}`, init).catch((error) =>
    explainFailure(file, error),
  );
}
