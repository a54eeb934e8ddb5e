import pLimit from 'p-limit';
import { HanText } from '../../engine/new-words/han-text.ts';
import { findRepeats, type Repeat } from '../../engine/new-words/repeats.ts';
import { cutOf, mayBeWord, promiseOf, specimenOf, wordScore } from '../../engine/new-words/suggest.ts';
import { compareText } from '../../engine/text/normalise.ts';
import type { Selection } from '../../store/document-filter.ts';
import { findDocuments } from '../../store/documents.ts';
import { loadLexicon } from '../../store/stories/lexicon.ts';
import { findTerms } from '../../store/terms.ts';
import { chunked, finishInSlices, inSlices, mapInSlices } from '../../time-slices.ts';
import { type Context, contextsIn, phraseFinder } from '../explore/contexts.ts';
import type { DocumentFilter } from '../explore/filter.ts';
import type { Reader } from '../explore/reader.ts';

export interface SuggestedWord extends Repeat {
  pieces: string[];
  score: number;
}

const MAX_CHARACTERS = 20_000_000;
const DOCUMENTS_A_STATEMENT = 250;
const TEXTS_A_STATEMENT = 4000;
// So many of the most promising repeats are shown to the segmenter.
const SHORTLIST = 12_000;
// A repeat that is a term in this share of its documents is read well enough.
const READ_SHARE = 0.6;

// Finding repeats can take a few hundred megabytes, so requests take turns.
const turn = pLimit(1);

/** The newest documents that fit. */
async function readCorpus(reader: Reader, selection: Selection): Promise<HanText> {
  const corpus = new HanText();
  const newestFirst = (await reader.filters.ids(selection)).toSorted((left, right) => right - left);
  for (const ids of chunked(newestFirst, DOCUMENTS_A_STATEMENT)) {
    const documents = await findDocuments(reader.services.database.session, selection.classifierId, { ids });
    await inSlices(documents, (document) => corpus.length < MAX_CHARACTERS && corpus.add(document));
    if (corpus.length >= MAX_CHARACTERS) break;
  }
  return corpus;
}

/** How many stored documents hold each text as a term. */
async function termFrequencies(
  { services, classifier }: Reader,
  texts: readonly string[],
): Promise<Map<string, number>> {
  const frequencies = new Map<string, number>();
  for (const chunk of chunked([...new Set(texts)], TEXTS_A_STATEMENT)) {
    for (const term of await findTerms(services.database.session, classifier.id, { texts: chunk }))
      frequencies.set(term.text, term.storedFrequency);
  }
  return frequencies;
}

/** `scale` is how many stored documents there are for each one that was read. */
async function shortlist(reader: Reader, repeats: readonly Repeat[], scale: number): Promise<Repeat[]> {
  const ranked = await mapInSlices(repeats.filter(mayBeWord), (repeat) => ({ repeat, promise: promiseOf(repeat) }));
  ranked.sort((left, right) => right.promise - left.promise);
  const unread: Repeat[] = [];
  for (const chunk of chunked(
    ranked.map(({ repeat }) => repeat),
    TEXTS_A_STATEMENT,
  )) {
    const asTerm = await termFrequencies(
      reader,
      chunk.map(({ text }) => text),
    );
    unread.push(...chunk.filter((one) => (asTerm.get(one.text) ?? 0) < READ_SHARE * scale * one.documentFrequency));
    if (unread.length >= SHORTLIST) break;
  }
  return unread.slice(0, SHORTLIST);
}

async function suggest(reader: Reader, selection: Selection): Promise<SuggestedWord[]> {
  const { services, classifier } = reader;
  const corpus = await readCorpus(reader, selection);
  const scale = classifier.storedCount / Math.max(1, corpus.documentCount);
  const dictionary = await services.registry.dictionary(classifier);
  const decided = new Set([...dictionary.words, ...dictionary.stopWords]);
  const found = await finishInSlices(findRepeats(corpus));
  const repeats = await shortlist(
    reader,
    found.filter(({ text }) => !decided.has(text)),
    scale,
  );

  const specimens = await mapInSlices(repeats, (repeat) => specimenOf(corpus, repeat));
  const tokens = await services.segmenting.locate(dictionary, specimens);
  const cuts = await mapInSlices(repeats, (repeat, at) => cutOf(repeat, specimens[at], [...tokens[at]]));
  const asTerm = await termFrequencies(
    reader,
    cuts.flatMap((cut) => cut?.pieces.map(({ text }) => text) ?? []),
  );
  const lexicon = await loadLexicon();
  const words = repeats.flatMap((repeat, at): SuggestedWord[] => {
    const cut = cuts[at];
    if (!cut) return [];
    const frequencies = cut.pieces.map(({ text, isTerm }) =>
      isTerm ? (asTerm.get(text) ?? 0) : classifier.storedCount,
    );
    const score = wordScore(repeat, cut, Math.min(...frequencies) / scale, lexicon);
    return [{ ...repeat, pieces: cut.pieces.map(({ text }) => text), score }];
  });
  return words.sort((left, right) => right.score - left.score || compareText(left.text, right.text));
}

/** Runs of characters that behave as words, and that the segmenter cuts apart. Best first. */
export async function suggestWords(
  reader: Reader,
  filter: DocumentFilter | null | undefined,
  first: number,
): Promise<SuggestedWord[]> {
  const selection = await reader.filters.resolve(filter ?? {});
  return (await reader.memo(['suggested', filter ?? {}], () => turn(suggest, reader, selection))).slice(0, first);
}

export function suggestionContexts(reader: Reader, word: SuggestedWord, first: number): Promise<Context[]> {
  const selection = { classifierId: reader.classifier.id, ids: word.examples.map(({ documentId }) => documentId) };
  return contextsIn(reader, selection, phraseFinder(word.text), first);
}
