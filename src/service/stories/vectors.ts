import DataLoader from 'dataloader';
import type { TermBag } from '../../engine/statistics/term-counts.ts';
import { rarityOf, termWeight } from '../../engine/stories/weights.ts';
import { findTermBags } from '../../store/documents.ts';
import { loadLexicon } from '../../store/stories/lexicon.ts';
import { findTerms, type StoredTerm, TERMS_A_STATEMENT } from '../../store/terms.ts';
import { chunked, inSlices, mapInSlices } from '../../time-slices.ts';
import type { Reader } from '../explore/reader.ts';

export interface WeightedTerm {
  term: StoredTerm;
  count: number;
  weight: number;
}

/** A document's terms by id, with TF-IDF weights whose squares sum to 1. */
export type Vector = ReadonlyMap<number, WeightedTerm>;

const DOCUMENTS_A_STATEMENT = 400;

async function loadVectors(reader: Reader, ids: readonly number[]): Promise<Vector[]> {
  const { services, classifier } = reader;
  const { session } = services.database;
  const { shares } = await loadLexicon();
  const terms = reader.memo(['storedTerms'], () => new Map<number, StoredTerm>());
  const bags = new Map<number, TermBag>();
  for (const chunk of chunked(ids, DOCUMENTS_A_STATEMENT))
    for (const found of await findTermBags(session, classifier.id, chunk)) bags.set(found.id, found.terms);
  const unknown = new Set<number>();
  await inSlices([...bags.values()], (bag) => {
    for (const id of bag.ids) if (!terms.has(id)) unknown.add(id);
  });
  for (const chunk of chunked([...unknown], TERMS_A_STATEMENT / 4))
    for (const term of await findTerms(session, classifier.id, { ids: chunk })) terms.set(term.id, term);

  return mapInSlices(ids, (id) => {
    const { ids: termIds, counts } = bags.get(id) ?? { ids: [], counts: [] };
    const vector = new Map<number, WeightedTerm>();
    let squares = 0;
    for (let at = 0; at < termIds.length; at++) {
      const term = terms.get(termIds[at]);
      if (!term || term.text.length < 2) continue;
      const rarity = rarityOf(term.storedFrequency, classifier.storedCount, shares.get(term.text) ?? 0);
      const weight = termWeight(counts[at], rarity);
      vector.set(term.id, { term, count: counts[at], weight });
      squares += weight ** 2;
    }
    for (const entry of vector.values()) entry.weight /= Math.sqrt(squares);
    return vector;
  });
}

/** One for each document, in order. That of a document forgotten meanwhile is empty. */
export function vectorsOf(reader: Reader, ids: readonly number[]): Promise<Vector[]> {
  const loader = reader.memo(['vectors'], () => new DataLoader((all: readonly number[]) => loadVectors(reader, all)));
  return Promise.all(ids.map((id) => loader.load(id)));
}

export function dot(left: Vector, right: Vector): number {
  let sum = 0;
  for (const [id, { weight }] of left) sum += weight * (right.get(id)?.weight ?? 0);
  return sum;
}
