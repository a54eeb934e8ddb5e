import { foldGroups } from '../../reprints/fold-groups.ts';
import { reprintGroups } from '../../reprints/groups.ts';
import { type Content, foldInto, UNSPACED, unitsFor } from '../../text/normalise.ts';

export interface LinearDocument extends Content {
  id: number;
  categories: readonly number[];
}

// A model that has learned only very long texts gives ordinary ones scores near nothing, so long texts are learned in
// passages. The passages are short while their category has few examples, and long otherwise.
const LONG_TEXT = 3000;
const SHORT_PASSAGE = 700;
const LONG_PASSAGE = 5000;
const ENOUGH_EXAMPLES = 100;
// With fewer documents, a category cannot spare whole ones for its trials.
const FEW_DOCUMENTS = 3;

function passageCount({ text }: Content, categoryDocuments: number): number {
  if (text.length < LONG_TEXT) return 1;
  // Spaces are not read, so they make no text long.
  const length = foldInto(text, UNSPACED, unitsFor(text.length), 0);
  if (length < LONG_TEXT) return 1;
  const short = Math.min(length / SHORT_PASSAGE, ENOUGH_EXAMPLES / categoryDocuments);
  return Math.floor(Math.max(1, short, length / LONG_PASSAGE));
}

/** The document in `count` parts of equal length, the first with its title. */
export function passagesOf(document: LinearDocument, count: number): LinearDocument[] {
  if (count === 1) return [document];
  const { id, title, text, categories } = document;
  const startOf = (at: number): number => Math.floor((at * text.length) / count);
  return Array.from({ length: count }, (_, at) => ({
    id,
    title: at === 0 ? title : null,
    text: text.slice(startOf(at), startOf(at + 1)),
    categories,
  }));
}

/** The places of the documents that are not reprints. */
function withoutReprints(documents: readonly LinearDocument[]): number[] {
  const groups = reprintGroups(documents);
  // Where reprints disagree, all are kept, so that the labels count as often as they were given.
  const disputed = new Set(
    groups.filter((group, at) => group !== at && `${documents[at].categories}` !== `${documents[group].categories}`),
  );
  return [...groups.keys()].filter((index) => groups[index] === index || disputed.has(groups[index]));
}

/**
 * What a fit learns from: each report once however often it was reprinted, and very long ones in passages.
 * `groups` says which examples must share a fold, as `foldGroups` does.
 */
export function examplesOf(documents: readonly LinearDocument[]): { examples: LinearDocument[]; groups: Int32Array } {
  const kept = withoutReprints(documents);
  const sizes = new Map<number | undefined, number>();
  for (const index of kept) {
    const [category] = documents[index].categories;
    sizes.set(category, (sizes.get(category) ?? 0) + 1);
  }

  const examples: LinearDocument[] = [];
  const groups: number[] = [];
  const firstExamples = new Int32Array(documents.length).fill(-1);
  const folded = foldGroups(documents);
  for (const index of kept) {
    const group = folded[index];
    const document = documents[index];
    const size = sizes.get(document.categories[0]) as number;
    if (firstExamples[group] < 0) firstExamples[group] = examples.length;
    const passages = passagesOf(document, passageCount(document, size));
    for (const passage of passages) {
      groups.push(size < FEW_DOCUMENTS && passages.length > 1 ? examples.length : firstExamples[group]);
      examples.push(passage);
    }
  }
  return { examples, groups: Int32Array.from(groups) };
}
