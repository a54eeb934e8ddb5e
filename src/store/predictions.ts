import type { Outcome } from '../engine/decision.ts';
import type { Session } from './database.ts';
import { intArray, parseNumbers } from './sql.ts';

export interface Prediction {
  documentId: number;
  outcome: Outcome;
  categoryId: number | null;
  confidence: number;
  doubt: number;
  revision: number;
  /** The stored model that made it; 0 without one. */
  modelId: number;
}

/** Needs the classifier's lock. Skips a document that changed after `documentRevision`. */
export async function savePredictions(
  session: Session,
  classifierId: number,
  predictions: readonly (Prediction & { documentRevision: number })[],
): Promise<void> {
  if (predictions.length === 0) return;
  await session.$executeRaw`
    INSERT INTO "Prediction" ("classifierId", "documentId", outcome, "categoryId", confidence, doubt, revision, "modelId")
    SELECT ${classifierId}, "documentId", outcome, "categoryId", confidence, doubt, p.revision, "modelId"
    FROM json_to_recordset(${JSON.stringify(predictions)}::json) AS p("documentId" int, outcome "Outcome",
      "categoryId" int, confidence float8, doubt float8, revision int, "modelId" int, "documentRevision" int)
    WHERE "documentRevision" = (SELECT revision FROM "Document" WHERE "classifierId" = ${classifierId} AND id = "documentId")
    ON CONFLICT ("classifierId", "documentId") DO UPDATE SET "categoryId" = excluded."categoryId",
      outcome = excluded.outcome, confidence = excluded.confidence, revision = excluded.revision,
      doubt = excluded.doubt, "modelId" = excluded."modelId"`;
}

export function findPredictions(session: Session, classifierId: number, ids: readonly number[]): Promise<Prediction[]> {
  return session.$queryRaw`
    SELECT "documentId", outcome::text, "categoryId", confidence, doubt, revision, "modelId" FROM "Prediction"
    WHERE "classifierId" = ${classifierId} AND "documentId" = ANY(${intArray(ids)})`;
}

/** Unlabelled documents with no prediction from that model. */
export async function findUnpredicted(session: Session, classifierId: number, modelId: number): Promise<number[]> {
  const [{ ids }] = await session.$queryRaw<{ ids: string }[]>`
    SELECT ARRAY(
      SELECT id FROM "Document" WHERE "classifierId" = ${classifierId} AND role = 'UNLABELLED'
      EXCEPT SELECT "documentId" FROM "Prediction"
      WHERE "classifierId" = ${classifierId} AND "modelId" = ${modelId})::text AS ids`;
  return parseNumbers(ids);
}

/** For a classifier that can no longer predict. */
export async function withdrawPredictions(session: Session, classifierId: number): Promise<void> {
  await session.prediction.updateMany({
    where: { classifierId },
    data: { outcome: 'NO_EVIDENCE', categoryId: null, confidence: 0, doubt: 0, modelId: 0 },
  });
}
