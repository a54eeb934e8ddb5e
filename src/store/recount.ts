import type { Session } from './database.ts';
import { selectStatistics } from './term-statistics.ts';

/** One stored figure that a recount contradicts. */
export interface Difference {
  subject: string;
  stored: string | null;
  recounted: string | null;
}

const MAX_DIFFERENCES = 100;

/** Recounts a classifier's statistics from its documents' term arrays, in one statement and so at one moment. */
export function findDifferences(session: Session, id: number): Promise<Difference[]> {
  return session.$queryRaw`
    WITH documents AS NOT MATERIALIZED (SELECT * FROM "Document" WHERE "classifierId" = ${id}),
    training AS NOT MATERIALIZED (SELECT * FROM documents WHERE role = 'TRAINING'),
    terms AS (
      SELECT term, count(*) FILTER (WHERE role = 'TRAINING') AS trained, count(*) AS stored
      FROM documents, unnest("termIds") AS term GROUP BY term),
    cells AS (
      SELECT term, category, count(*) AS documents, sum(occurrences) AS occurrences
      FROM training, unnest("categoryIds") AS category, unnest("termIds", "termCounts") AS t(term, occurrences)
      GROUP BY term, category),
    categories AS (
      SELECT category, sum(documents) AS documents, sum(characters) AS characters, sum(tokens) AS tokens FROM (
        SELECT category, 1 AS documents, characters, 0 AS tokens FROM training, unnest("categoryIds") AS category
        UNION ALL
        SELECT category, 0, 0, occurrences FROM cells) AS parts
      GROUP BY category),
    compared(subject, stored, recounted) AS (
      SELECT 'training documents, stored documents, terms', ARRAY["documentCount", "storedCount", "termCount"]::text,
        ARRAY[(SELECT count(*) FROM training), (SELECT count(*) FROM documents), (SELECT count(*) FROM terms WHERE trained > 0)]::text
      FROM "Classifier" WHERE id = ${id}
      UNION ALL
      SELECT format('category %s: documents, characters, tokens', coalesce(s.name, r.category::text)),
        ARRAY[s."documentCount", s.characters, s.tokens]::text,
        ARRAY[coalesce(r.documents, 0), coalesce(r.characters, 0), coalesce(r.tokens, 0)]::text
      FROM (SELECT * FROM "Category" WHERE "classifierId" = ${id}) s FULL JOIN categories r ON r.category = s.id
      UNION ALL
      SELECT format('term %s: training documents, stored documents', coalesce(s.text, r.term::text)),
        ARRAY[s."documentFrequency", s."storedFrequency"]::text, ARRAY[coalesce(r.trained, 0), coalesce(r.stored, 0)]::text
      FROM (SELECT * FROM "Term" WHERE "classifierId" = ${id}) s FULL JOIN terms r ON r.term = s.id
      UNION ALL
      SELECT format('term %s in category %s: documents, occurrences', coalesce(s."termId", r.term), coalesce(s."categoryId", r.category)),
        ARRAY[s."documentFrequency", s."termFrequency"]::text, ARRAY[r.documents, r.occurrences]::text
      FROM (${selectStatistics(id)}) s
      FULL JOIN cells r ON r.term = s."termId" AND r.category = s."categoryId"
      UNION ALL
      SELECT format('prediction for document %s', "documentId"), 'present', 'absent' FROM (
        SELECT "documentId" FROM "Prediction" WHERE "classifierId" = ${id}
        EXCEPT SELECT id FROM documents WHERE role = 'UNLABELLED') AS orphans)
    SELECT * FROM compared WHERE stored IS DISTINCT FROM recounted LIMIT ${MAX_DIFFERENCES}`;
}
