import type { Outcome } from '../engine/decision.ts';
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
  /** Of the saved prediction. */
  outcome?: Outcome;
  isRejected?: boolean;
  /** JSON: an object whose fields the metadata must have too. */
  metadata?: string;
  hasSeveralLabels?: true;
  roles?: readonly Role[];
  source?: string;
  /** Has this source, or got its labels from it. */
  writtenBy?: string;
  site?: string;
  publishedFrom?: Date;
  publishedBefore?: Date;
  storedFrom?: Date;
  storedBefore?: Date;
  /** By publication or, without that, by arrival. */
  datedFrom?: Date;
  datedBefore?: Date;
  storyId?: number;
}

export const inRoles = (roles: readonly Role[]): Sql => sql`d.role = ANY(${`{${roles.join()}}`}::"Role"[])`;

// `jsonb` refuses the escapes of NUL and of lone surrogates, which callers' JSON may hold. Escaped backslashes are kept.
const UNREADABLE_ESCAPE = String.raw`(\\\\)|\\u(?:0000|d...)`;

const asJsonb = (json: Sql): Sql => sql`(CASE WHEN strpos(${json}, ${'\\u'}) = 0 THEN ${json}
  ELSE regexp_replace(${json}, ${UNREADABLE_ESCAPE}, ${'\\1'}, 'g') END)::jsonb`;

/** The metadata of table `d`. */
export const METADATA = asJsonb(sql`d.metadata`);

/** Values are compared as text, as they are counted: a table's "3" is a program's 3. */
const hasMetadata = (json: string): Sql => sql`NOT EXISTS (
  SELECT FROM jsonb_each_text(${asJsonb(sql`${json}::text`)}) wanted WHERE wanted.value IS DISTINCT FROM ${METADATA} ->> wanted.key)`;

/** The condition on table `d`. */
export function selecting(selection: Selection): Sql {
  const { classifierId, ids, termId, labelledIn, predictedIn, countedIn, roles, source, site } = selection;
  const { writtenBy, publishedFrom, publishedBefore, storedFrom, outcome, isRejected, metadata } = selection;
  const labelled = (ids: readonly number[]): Sql => sql`d."categoryIds" && ${intArray(ids)}`;
  const answered = (condition: Sql): Sql =>
    sql`d.id IN (SELECT "documentId" FROM "Prediction" WHERE "classifierId" = ${classifierId} AND ${condition})`;
  const predicted = (ids: readonly number[]): Sql => answered(sql`"categoryId" = ANY(${intArray(ids)})`);

  const conditions = [sql`d."classifierId" = ${classifierId}`];
  if (ids?.length === 0 || roles?.length === 0) return sql`false`;
  if (ids) conditions.push(sql`d.id = ANY(${intArray(ids)})`);
  // As a subquery the index is always used: the planner cannot see what reading each array would cost.
  if (termId !== undefined) conditions.push(sql`d.id = ANY(ARRAY(${holding(classifierId, termId)}))`);
  if (labelledIn) conditions.push(labelled(labelledIn));
  if (predictedIn) conditions.push(predicted(predictedIn));
  if (countedIn) conditions.push(sql`(${labelled(countedIn)} OR ${predicted(countedIn)})`);
  if (outcome) conditions.push(answered(sql`outcome = ${outcome}::"Outcome"`));
  if (isRejected !== undefined) conditions.push(answered(sql`(outcome <> 'ACCEPTED') = ${isRejected}`));
  if (metadata) conditions.push(hasMetadata(metadata));
  if (selection.hasSeveralLabels) conditions.push(sql`cardinality(d."categoryIds") > 1`);
  if (roles) conditions.push(inRoles(roles));
  if (source !== undefined) conditions.push(sql`d.source = ${source}`);
  if (writtenBy !== undefined) conditions.push(sql`${writtenBy} IN (d.source, d."relabelSource")`);
  if (site !== undefined)
    conditions.push(sql`(d.site = ${site} OR starts_with(reverse(d.site), reverse(${`.${site}`})))`);
  if (publishedFrom) conditions.push(sql`d."publishedAt" >= ${publishedFrom}`);
  if (publishedBefore) conditions.push(sql`d."publishedAt" < ${publishedBefore}`);
  if (selection.datedFrom) conditions.push(sql`coalesce(d."publishedAt", d."storedAt") >= ${selection.datedFrom}`);
  if (selection.datedBefore) conditions.push(sql`coalesce(d."publishedAt", d."storedAt") < ${selection.datedBefore}`);
  if (storedFrom) conditions.push(sql`d."storedAt" >= ${storedFrom}`);
  if (selection.storedBefore) conditions.push(sql`d."storedAt" < ${selection.storedBefore}`);
  if (selection.storyId !== undefined) conditions.push(sql`d."storyId" = ${selection.storyId}`);
  return join(conditions, ' AND ');
}

const holding = (classifierId: number, termId: number): Sql =>
  sql`SELECT id FROM "Document" WHERE "termIds" @> ${intArray([termId])} AND "classifierId" = ${classifierId}`;
