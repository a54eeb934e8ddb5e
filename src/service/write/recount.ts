import type { TermBag } from '../../engine/statistics/term-counts.ts';
import { type Content, normalise } from '../../engine/text/normalise.ts';
import type { Dictionary } from '../../engine/text/segmenter.ts';
import type { Session } from '../../store/database.ts';
import type { FullDocument } from '../../store/document-rows.ts';
import { findFullDocuments } from '../../store/documents.ts';
import { findPredictions, savePredictions } from '../../store/predictions.ts';
import { textsWrittenAfter } from '../../store/revision-log.ts';
import { DOCUMENTS_A_STEP, type Edit, type Write } from '../../store/write/write.ts';
import { chunked, inSlices } from '../../time-slices.ts';
import type { Segmenting } from '../threads/segmenting.ts';

/** Tests a text for any of the words, in one pass however many they are. */
function mentions(words: readonly string[]): (content: Content) => boolean {
  const wanted = new Set(words);
  const starts = new Set(words.map((word) => word.charCodeAt(0)));
  const lengths = [...new Set(words.map((word) => word.length))];
  return ({ title, text }) => {
    const normalised = `${normalise(title ?? '')}\n${normalise(text)}`;
    for (let at = 0; at < normalised.length; at++) {
      if (
        starts.has(normalised.charCodeAt(at)) &&
        lengths.some((length) => wanted.has(normalised.slice(at, at + length)))
      )
        return true;
    }
    return false;
  };
}

/** The documents written after revision `from` that hold any of the words. */
export async function findMentions(
  session: Session,
  classifierId: number,
  from: number,
  words: readonly string[],
  signal?: AbortSignal,
): Promise<number[]> {
  const isMentioned = mentions(words);
  const ids: number[] = [];
  for await (const page of textsWrittenAfter(session, classifierId, from)) {
    signal?.throwIfAborted();
    await inSlices(page, (document) => isMentioned(document) && ids.push(document.id));
  }
  return ids;
}

/** Gives each edit's new state its terms, for the write to store next. */
export async function withCountedTerms<Draft extends Content>(
  segmenting: Segmenting,
  write: Write,
  dictionary: Dictionary,
  edits: readonly Edit<Draft>[],
): Promise<Edit<Draft & { terms: TermBag }>[]> {
  const { words, bags } = await segmenting.count(
    dictionary,
    edits.flatMap(({ after }) => after ?? []),
  );
  const terms = await write.adoptTerms(words, bags);
  let next = 0;
  return edits.map(({ before, after }) => ({ before, after: after && { ...after, terms: terms[next++] } }));
}

const hasSameTerms = (left: TermBag, right: TermBag): boolean =>
  left.ids.length === right.ids.length &&
  left.ids.every((id, at) => id === right.ids[at] && left.counts[at] === right.counts[at]);

/** Segments documents again, and stores those whose terms change. It is no edit, so the history is left alone. */
export async function recountDocuments(
  segmenting: Segmenting,
  write: Write,
  dictionary: Dictionary,
  documents: readonly FullDocument[],
): Promise<void> {
  const { session, before: classifier, revision } = write;
  const unedited = documents.map((own) => ({ before: own, after: own }));
  const counted = await withCountedTerms(segmenting, write, dictionary, unedited);
  const edits = counted.filter(({ after }, at) => after && !hasSameTerms(documents[at].terms, after.terms));
  const predictions = await findPredictions(
    session,
    classifier.id,
    edits.flatMap(({ before }) => before?.id ?? []),
  );
  await write.overwrite(edits);
  await savePredictions(
    session,
    classifier.id,
    predictions.map((prediction) => ({ ...prediction, documentRevision: revision })),
  );
}

/** As `recountDocuments`, a step at a time, and other than those that this write has stored. */
export async function recount(
  segmenting: Segmenting,
  write: Write,
  dictionary: Dictionary,
  ids: readonly number[],
  onProgress?: (share: number) => void,
): Promise<void> {
  const steps = chunked(ids, DOCUMENTS_A_STEP);
  for (const [place, step] of steps.entries()) {
    onProgress?.(place / steps.length);
    const documents = await findFullDocuments(write.session, write.before.id, { ids: step });
    const earlier = documents.filter(({ revision }) => revision < write.revision);
    await recountDocuments(segmenting, write, dictionary, earlier);
  }
}
