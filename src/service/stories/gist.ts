import { UserError } from '../../engine/errors.ts';
import { isBeyondChance } from '../../engine/statistics/rankings.ts';
import { compareText } from '../../engine/text/normalise.ts';
import type { StoredDocument } from '../../store/document-rows.ts';
import type { Story } from '../../store/stories/stories.ts';
import type { Reader } from '../explore/reader.ts';
import type { DescribingKeyword } from '../new-words/phrases.ts';
import { inStory } from './stories.ts';
import { dot, type Vector, vectorsOf, type WeightedTerm } from './vectors.ts';

// A larger story is described by its first documents, which also keeps its description steady as it grows.
const FOR_REPRESENTATIVE = 30;
const FOR_KEYWORDS = 500;
// Scores nearer than this differ only by rounding.
const TIE = 1e-9;

const firstOf = (reader: Reader, { id }: Story, limit: number): Promise<number[]> =>
  reader.filters.arrivals({ selection: inStory(reader, id), isNewestFirst: false, limit });

function sumOf(vectors: readonly Vector[]): Map<number, WeightedTerm & { documents: number }> {
  const sums = new Map<number, WeightedTerm & { documents: number }>();
  for (const vector of vectors) {
    for (const [id, { term, count, weight }] of vector) {
      const sum = sums.get(id) ?? { term, count: 0, weight: 0, documents: 0 };
      sum.count += count;
      sum.weight += weight;
      sum.documents++;
      sums.set(id, sum);
    }
  }
  return sums;
}

/** The document most like the others. The earlier wins a tie. */
export async function representativeOf(reader: Reader, story: Story): Promise<StoredDocument> {
  const ids = await firstOf(reader, story, FOR_REPRESENTATIVE);
  const vectors = await vectorsOf(reader, ids.length > 2 ? ids : []);
  const centre = sumOf(vectors);
  const scores = vectors.map((vector) => dot(vector, centre));
  const best = scores.findIndex((score) => score >= Math.max(...scores) - TIE);
  const document = await reader.documents.byId(ids[Math.max(0, best)] ?? 0);
  if (document) return document;
  throw new UserError('NOT_FOUND', "The story's documents were forgotten during this request. Ask again.");
}

/** By their mean TF-IDF weight in the story's documents. */
export async function storyKeywords(reader: Reader, story: Story, first: number): Promise<DescribingKeyword[]> {
  const vectors = await vectorsOf(reader, await firstOf(reader, story, FOR_KEYWORDS));
  const sums = [...sumOf(vectors).values()];
  const others = Math.max(0, reader.classifier.storedCount - vectors.length);
  return sums
    .sort((left, right) => right.weight - left.weight || compareText(left.term.text, right.term.text))
    .slice(0, first)
    .map(({ term, count, weight, documents }) => {
      const elsewhere = Math.min(others, Math.max(0, term.storedFrequency - documents));
      return {
        term,
        among: inStory(reader, story.id),
        score: weight / vectors.length,
        documentFrequency: documents,
        termFrequency: count,
        otherDocumentFrequency: elsewhere,
        significant: isBeyondChance(documents, vectors.length, elsewhere, others, sums.length),
      };
    });
}
