import type { Role } from './document-rows.ts';
import { intArray, join, type Sql, sql } from './sql.ts';

/** Conditions on documents, in the store's own ids. All must hold; an empty list matches nothing. */
export interface Selection {
  classifierId: number;
  /** Must all occur. */
  termIds?: readonly number[];
  /** Normalised strings that must all occur in the title or text. */
  literals?: readonly string[];
  labelledIn?: readonly number[];
  predictedIn?: readonly number[];
  /** Labelled with one of these or, if unlabelled, predicted to be. */
  countedIn?: readonly number[];
  hasSeveralLabels?: true;
  roles?: readonly Role[];
  source?: string;
  site?: string;
  publishedFrom?: Date;
  publishedBefore?: Date;
  storedFrom?: Date;
}

const DIGIT = '[0-9０-９]';

/** Matches the literal in either width, and a number only as a whole. */
function patternOf(literal: string): string {
  const escaped = (code: number): string => `\\u${code.toString(16).padStart(4, '0')}`;
  const body = literal.replace(
    /[!-~]/g,
    (narrow) => `[${escaped(narrow.charCodeAt(0))}${escaped(narrow.charCodeAt(0) + 0xfee0)}]`,
  );
  return `${/^\d/.test(literal) ? `(?<!${DIGIT})` : ''}${body}${/\d$/.test(literal) ? `(?!${DIGIT})` : ''}`;
}

export const inRoles = (roles: readonly Role[]): Sql => sql`d.role = ANY(${`{${roles.join()}}`}::"Role"[])`;

/** The condition on table `d`. */
export function selecting(selection: Selection): Sql {
  const { classifierId, termIds, labelledIn, predictedIn, countedIn, roles, source, site } = selection;
  const { publishedFrom, publishedBefore, storedFrom } = selection;
  const labelled = (ids: readonly number[]): Sql => sql`d."categoryIds" && ${intArray(ids)}`;
  const predicted = (ids: readonly number[]): Sql => sql`d.id IN (
    SELECT "documentId" FROM "Prediction" WHERE "classifierId" = ${classifierId} AND "categoryId" = ANY(${intArray(ids)}))`;

  const conditions = [sql`d."classifierId" = ${classifierId}`];
  if (termIds?.length === 0 || roles?.length === 0) return sql`false`;
  // As a subquery the index is always used: the planner cannot see what reading each array would cost.
  if (termIds) conditions.push(sql`d.id = ANY(ARRAY(${holding(classifierId, termIds)}))`);
  for (const literal of selection.literals ?? [])
    conditions.push(sql`concat_ws(' ', d.title, d.text) ~* ${patternOf(literal)}`);
  if (labelledIn) conditions.push(labelled(labelledIn));
  if (predictedIn) conditions.push(predicted(predictedIn));
  if (countedIn) conditions.push(sql`(${labelled(countedIn)} OR ${predicted(countedIn)})`);
  if (selection.hasSeveralLabels) conditions.push(sql`cardinality(d."categoryIds") > 1`);
  if (roles) conditions.push(inRoles(roles));
  if (source !== undefined) conditions.push(sql`d.source = ${source}`);
  if (site !== undefined)
    conditions.push(sql`(d.site = ${site} OR starts_with(reverse(d.site), reverse(${`.${site}`})))`);
  if (publishedFrom) conditions.push(sql`d."publishedAt" >= ${publishedFrom}`);
  if (publishedBefore) conditions.push(sql`d."publishedAt" < ${publishedBefore}`);
  if (storedFrom) conditions.push(sql`d."storedAt" >= ${storedFrom}`);
  return join(conditions, ' AND ');
}

const holding = (classifierId: number, termIds: readonly number[]): Sql =>
  sql`SELECT id FROM "Document" WHERE "termIds" @> ${intArray(termIds)} AND "classifierId" = ${classifierId}`;
