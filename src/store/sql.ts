import { Prisma } from './generated/client.ts';

export type Sql = Prisma.Sql;
export const { sql, join, raw, empty } = Prisma;

// An array crosses as one string: Prisma and pg would otherwise handle its items one by one, which is far slower.

export const intArray = (values: readonly number[] | Int32Array): Sql => sql`${`{${values.join()}}`}::int[]`;

/** For terms, which hold no line break. */
export const termArray = (terms: readonly string[]): Sql => sql`string_to_array(${terms.join('\n')}, E'\\n')`;

export const textArray = (texts: readonly string[]): Sql =>
  sql`ARRAY(SELECT json_array_elements_text(${JSON.stringify(texts)}::json))`;

/** Reads an array selected as text, or a comma-separated list. */
export function parseNumbers(text: string | null): number[] {
  return JSON.parse(`[${text?.startsWith('{') ? text.slice(1, -1) : (text ?? '')}]`);
}

/** Past every id and revision, for a range that is open at the top. */
export const NO_END = 2 ** 31 - 1;
