import type { Role, StoredDocument } from '../../store/document-rows.ts';
import type { Reader } from '../explore/reader.ts';
import { dot, type Vector, vectorsOf } from './vectors.ts';

export interface Neighbour {
  document: StoredDocument;
  similarity: number;
}

// Candidates are the newest documents that hold each of the weightiest terms, and the best of them are compared whole.
const PROBED_TERMS = 16;
const DOCUMENTS_A_TERM = 500;
const SPARE_CANDIDATES = 30;

/** The stored documents most like this one, best first. */
export async function similarDocuments(reader: Reader, { id }: StoredDocument, first: number): Promise<Neighbour[]> {
  const [own] = await vectorsOf(reader, [id]);
  return nearestByTerms(reader, own, first, { id });
}

/** `id` is the document that `own` is of, if it is stored. `roles` narrows the documents found. */
export async function nearestByTerms(
  reader: Reader,
  own: Vector,
  first: number,
  { id, roles }: { id?: number; roles?: Role[] },
): Promise<Neighbour[]> {
  const probes = [...own.values()]
    .filter(({ term }) => term.storedFrequency > (id === undefined ? 0 : 1))
    .sort((left, right) => right.weight - left.weight)
    .slice(0, PROBED_TERMS);
  const holders = await Promise.all(
    probes.map(({ term }) =>
      reader.filters.arrivals({
        selection: { classifierId: reader.classifier.id, termId: term.id, roles },
        isNewestFirst: true,
        limit: DOCUMENTS_A_TERM,
      }),
    ),
  );
  const shared = new Map<number, number>();
  for (const [at, ids] of holders.entries())
    for (const other of ids) shared.set(other, (shared.get(other) ?? 0) + probes[at].weight);
  if (id !== undefined) shared.delete(id);
  const candidates = [...shared]
    .sort((left, right) => right[1] - left[1] || right[0] - left[0])
    .slice(0, first + SPARE_CANDIDATES)
    .map(([other]) => other);

  const best = (await vectorsOf(reader, candidates))
    .map((vector, at) => ({ id: candidates[at], similarity: Math.min(1, dot(own, vector)) }))
    .sort((left, right) => right.similarity - left.similarity || right.id - left.id)
    .slice(0, first);
  const documents = await Promise.all(best.map((neighbour) => reader.documents.byId(neighbour.id)));
  return documents.flatMap((document, at) => (document ? { document, similarity: best[at].similarity } : []));
}
