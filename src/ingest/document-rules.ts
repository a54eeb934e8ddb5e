import { type InputPath, UserError, type Why } from '../engine/errors.ts';
import { type Content, normalise } from '../engine/text/normalise.ts';

export const MAX_LENGTHS = { name: 200, key: 500, source: 500, url: 8000 } as const;
const MAX_METADATA_CHARACTERS = 100_000;
const MAX_METADATA_DEPTH = 32;

export function refuse(message: string, path: InputPath, why?: Why): never {
  throw new UserError('BAD_USER_INPUT', message, path, why);
}

/** Text as Postgres can hold it: less NUL, and with lone surrogates replaced. */
export const storable = (text: string): string =>
  (text.includes('\0') ? text.replaceAll('\0', '') : text).toWellFormed();

/** A value that is matched exactly, and so is refused rather than altered. */
export function checkExact(kind: keyof typeof MAX_LENGTHS, value: string, path: InputPath): string {
  if (value.includes('\0') || !value.isWellFormed())
    refuse(`A ${kind} cannot hold NUL or half of a surrogate pair.`, path);
  if (value.length > MAX_LENGTHS[kind]) {
    throw new UserError('LIMIT_EXCEEDED', `A ${kind} can have at most ${MAX_LENGTHS[kind]} characters.`, path, {
      reason: 'TOO_LONG',
      limit: MAX_LENGTHS[kind],
    });
  }
  return value;
}

/** The name of a classifier or category, trimmed. */
export function checkName(name: string, path: InputPath): string {
  const trimmed = checkExact('name', name.trim(), path);
  if (trimmed === '' || /\p{Cc}/u.test(trimmed))
    refuse('A label or name cannot be empty, or hold a line break, a tab or another control character.', path, {
      reason: 'BAD_NAME',
    });
  return trimmed;
}

/** Trimmed and distinct. */
export const checkLabels = (labels: readonly string[], path: InputPath): string[] => [
  ...new Set(labels.map((label, at) => checkName(label, [...path, at]))),
];

const isBlank = (text: string | null | undefined): boolean =>
  !text || (!/[\u4e00-\u9fff]/.test(text) && !normalise(text));

export const hasContent = ({ title, text }: Content): boolean => !isBlank(text) || !isBlank(title);

function isTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= MAX_METADATA_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

/** The caller's own fields of a document. */
export interface Details {
  key?: string | null;
  url?: string | null;
  source?: string | null;
  metadata?: unknown;
}

/** Checks the details and returns them as they are stored, with the metadata as JSON. */
export function checkDetails(
  { key, url, source, metadata }: Details,
  path: InputPath,
): Record<keyof Details, string | null> {
  if (key === '') refuse('A key cannot be empty. Leave it out to have one made from the text.', [...path, 'key']);
  const json = metadata === undefined || metadata === null ? null : !isTooDeep(metadata, 0) && JSON.stringify(metadata);
  if (json === false || (json && json.length > MAX_METADATA_CHARACTERS)) {
    const message = `Metadata can have at most ${MAX_METADATA_CHARACTERS} characters and ${MAX_METADATA_DEPTH} levels.`;
    throw new UserError('LIMIT_EXCEEDED', message, [...path, 'metadata']);
  }
  return {
    key: key ? checkExact('key', key, [...path, 'key']) : null,
    url: url ? checkExact('url', url, [...path, 'url']) : null,
    source: source ? checkExact('source', source, [...path, 'source']) : null,
    metadata: json,
  };
}
