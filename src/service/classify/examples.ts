import DataLoader from 'dataloader';
import type { Encoding } from '../../engine/encoding.ts';
import { dot, unit } from '../../engine/methods/semantic/vectors.ts';
import { rarityOf, termWeight } from '../../engine/stories/weights.ts';
import type { Content } from '../../engine/text/normalise.ts';
import { loadLexicon } from '../../store/stories/lexicon.ts';
import { inSlices } from '../../time-slices.ts';
import type { Reader } from '../explore/reader.ts';
import { type Neighbour, nearestByTerms } from '../stories/similar.ts';
import type { Vector as TermVector, WeightedTerm } from '../stories/vectors.ts';
import type { Classification } from './classification.ts';
import { encodeNow } from './read-vectors.ts';

/** As that of a stored document. Words that no document holds still count in its length. */
async function termVector(reader: Reader, content: Content): Promise<TermVector> {
  const counts = new Map<string, number>();
  for (const { term } of await reader.documents.tokens(content))
    if (term.length > 1) counts.set(term, (counts.get(term) ?? 0) + 1);
  const { shares } = await loadLexicon();
  const terms = await Promise.all([...counts.keys()].map((text) => reader.terms.byText(text)));
  const weighted = [...counts].map(([text, count], at) => {
    const rarity = rarityOf(terms[at]?.storedFrequency ?? 0, reader.classifier.storedCount, shares.get(text) ?? 0);
    return { term: terms[at], count, weight: termWeight(count, rarity) };
  });
  const length = Math.sqrt(weighted.reduce((sum, { weight }) => sum + weight ** 2, 0));
  return new Map(
    weighted.flatMap(({ term, count, weight }): [number, WeightedTerm][] =>
      term ? [[term.id, { term, count, weight: weight / length }]] : [],
    ),
  );
}

async function nearestByVector(
  reader: Reader,
  encoding: Encoding,
  own: Int8Array,
  first: number,
): Promise<Neighbour[]> {
  const direction = unit(own);
  const best: { id: number; similarity: number }[] = [];
  await inSlices(await reader.services.vectors.ofTraining(reader.classifier, encoding), ({ id, vector, length }) => {
    const similarity = Math.min(1, dot(direction, vector) / length);
    const place = best.findLastIndex((other) => other.similarity >= similarity) + 1;
    if (place >= first || similarity <= 0) return;
    best.splice(place, 0, { id, similarity });
    best.length = Math.min(first, best.length);
  });
  const documents = await Promise.all(best.map(({ id }) => reader.documents.byId(id)));
  return documents.flatMap((document, at) => (document ? { document, similarity: best[at].similarity } : []));
}

/** The training documents most like the text, best first: by meaning where the model reads it, and else by their words. */
export async function examplesOf(
  reader: Reader,
  { judgement, text }: Classification,
  first: number,
  callerGone?: () => AbortSignal,
): Promise<Neighbour[]> {
  const { encoding } = judgement.model;
  if (encoding) {
    const encode = async (texts: readonly Content[]): Promise<(Int8Array | undefined)[]> => {
      const vectors = await encodeNow(reader.services, encoding, texts, callerGone);
      return texts.map((_, at) => vectors[at]);
    };
    const vector = text.vector ?? (await reader.memo(['encoded', encoding], () => new DataLoader(encode)).load(text));
    if (vector) return reader.inTurn(Promise.resolve(vector), (own) => nearestByVector(reader, encoding, own, first));
  }
  return nearestByTerms(reader, await termVector(reader, text), first, { roles: ['TRAINING'] });
}
