import type { Role } from './document-rows.ts';
import { intArray, join, type Sql, sql } from './sql.ts';

/** Conditions on documents, in the store's own ids. All must hold; an empty list matches nothing. */
export interface Selection {
  classifierId: number;
  /** Only these documents. */
  ids?: readonly number[];
  /** Holds this term. */
  termId?: number;
  labelledIn?: readonly number[];
  predictedIn?: readonly number[];
  /** Labelled with one of these or, if unlabelled, predicted to be. */
  countedIn?: readonly number[];
  hasSeveralLabels?: true;
  roles?: readonly Role[];
  source?: string;
  /** Has this source, or got its labels from it. */
  writtenBy?: string;
  site?: string;
  publishedFrom?: Date;
  publishedBefore?: Date;
  storedFrom?: Date;
}

export const inRoles = (roles: readonly Role[]): Sql => sql`d.role = ANY(${`{${roles.join()}}`}::"Role"[])`;

/** The condition on table `d`. */
export function selecting(selection: Selection): Sql {
  const { classifierId, ids, termId, labelledIn, predictedIn, countedIn, roles, source, site } = selection;
  const { writtenBy, publishedFrom, publishedBefore, storedFrom } = selection;
  const labelled = (ids: readonly number[]): Sql => sql`d."categoryIds" && ${intArray(ids)}`;
  const predicted = (ids: readonly number[]): Sql => sql`d.id IN (
    SELECT "documentId" FROM "Prediction" WHERE "classifierId" = ${classifierId} AND "categoryId" = ANY(${intArray(ids)}))`;

  const conditions = [sql`d."classifierId" = ${classifierId}`];
  if (ids?.length === 0 || roles?.length === 0) return sql`false`;
  if (ids) conditions.push(sql`d.id = ANY(${intArray(ids)})`);
  // As a subquery the index is always used: the planner cannot see what reading each array would cost.
  if (termId !== undefined) conditions.push(sql`d.id = ANY(ARRAY(${holding(classifierId, termId)}))`);
  if (labelledIn) conditions.push(labelled(labelledIn));
  if (predictedIn) conditions.push(predicted(predictedIn));
  if (countedIn) conditions.push(sql`(${labelled(countedIn)} OR ${predicted(countedIn)})`);
  if (selection.hasSeveralLabels) conditions.push(sql`cardinality(d."categoryIds") > 1`);
  if (roles) conditions.push(inRoles(roles));
  if (source !== undefined) conditions.push(sql`d.source = ${source}`);
  if (writtenBy !== undefined) conditions.push(sql`${writtenBy} IN (d.source, d."relabelSource")`);
  if (site !== undefined)
    conditions.push(sql`(d.site = ${site} OR starts_with(reverse(d.site), reverse(${`.${site}`})))`);
  if (publishedFrom) conditions.push(sql`d."publishedAt" >= ${publishedFrom}`);
  if (publishedBefore) conditions.push(sql`d."publishedAt" < ${publishedBefore}`);
  if (storedFrom) conditions.push(sql`d."storedAt" >= ${storedFrom}`);
  return join(conditions, ' AND ');
}

const holding = (classifierId: number, termId: number): Sql =>
  sql`SELECT id FROM "Document" WHERE "termIds" @> ${intArray([termId])} AND "classifierId" = ${classifierId}`;
