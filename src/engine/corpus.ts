import type { CategoryText } from './category-text.ts';
import type { CorpusVectors } from './encoding.ts';
import type { Settings } from './settings.ts';
import type { TermDocument } from './statistics/term-counts.ts';
import { contentHash } from './text/content-hash.ts';
import { type Content, compareText } from './text/normalise.ts';

export interface CorpusDocument extends Content, TermDocument {
  id: number;
  /** Its content hash. */
  hash: string;
  vector?: Int8Array;
}

/**
 * Labelled documents with their history taken out, so that equal documents give equal models:
 * categories are numbered by name, and documents are in the order of their contents' hashes.
 */
export interface Corpus {
  documents: readonly CorpusDocument[];
  heldOut: readonly CorpusDocument[];
  /** By category number: the caller's id for it, and its name. */
  categoryIds: readonly number[];
  categoryNames: readonly string[];
  /** The names and descriptions of the categories that a model can choose, with their numbers as ids. */
  categoryTexts?: readonly (CategoryText & { documentCount: number })[];
  /** For a method that reads vectors, unless there is no encoder yet. */
  vectors?: CorpusVectors;
  termText: readonly string[];
  settings: Settings;
}

export interface CorpusParts extends Pick<Corpus, 'documents' | 'heldOut' | 'termText' | 'settings'> {
  categories: readonly { id: number; name: string }[];
  /** Those of them that a model can choose, also without documents. */
  answers?: Corpus['categoryTexts'];
}

/**
 * The sort key: the content hash without white space. The order decides the folds, and spacing must not change them.
 */
function placeOf({ title, text, hash }: CorpusDocument): string {
  if (!/\s/.test(text) && !/\s/.test(title ?? '')) return hash;
  return contentHash({ title: title?.replace(/\s+/g, ''), text: text.replace(/\s+/g, '') });
}

const compareTies = (left: CorpusDocument, right: CorpusDocument): number =>
  compareText(left.hash, right.hash) || compareText(left.categories.join(), right.categories.join());

export function arrangeCorpus({
  documents,
  heldOut,
  categories,
  answers = [],
  termText,
  settings,
}: CorpusParts): Corpus {
  const used = new Set([...documents, ...heldOut].flatMap((document) => document.categories));
  for (const { id } of answers) used.add(id);
  const byName = categories.filter(({ id }) => used.has(id)).sort((left, right) => compareText(left.name, right.name));
  const numberOf = new Map(byName.map(({ id }, number) => [id, number]));
  const arrange = (unordered: readonly CorpusDocument[]): CorpusDocument[] =>
    unordered
      .map((document) => ({
        place: placeOf(document),
        document: {
          ...document,
          categories: document.categories.map((id) => numberOf.get(id) as number).sort((a, b) => a - b),
        },
      }))
      .sort((a, b) => compareText(a.place, b.place) || compareTies(a.document, b.document))
      .map(({ document }) => document);
  return {
    documents: arrange(documents),
    heldOut: arrange(heldOut),
    categoryIds: byName.map(({ id }) => id),
    categoryNames: byName.map(({ name }) => name),
    categoryTexts: answers.map((category) => ({ ...category, id: numberOf.get(category.id) as number })),
    termText,
    settings,
  };
}
