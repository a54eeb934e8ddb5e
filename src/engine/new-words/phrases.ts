import type { Token } from '../text/segmenter.ts';

const MAX_WORDS = 3;
const MAX_CHARACTERS = 10;
// The least shares of the term's documents, and of its occurrences, that a phrase must take in.
const MIN_DOCUMENT_SHARE = 0.6;
const MIN_OCCURRENCE_SHARE = 0.5;

/** The unbroken runs of words that take in the one at `at`. */
function runsAround(tokens: readonly Token[], at: number): Set<string> {
  const follows = (place: number): boolean =>
    tokens[place]?.field === tokens[place - 1]?.field && tokens[place].start === tokens[place - 1].end;
  const runs = new Set<string>();
  for (let first = at; at - first < MAX_WORDS; first--) {
    let run = tokens[first].term;
    for (let last = first + 1; last - first < MAX_WORDS && follows(last); last++) {
      run += tokens[last].term;
      if (last >= at && run.length <= MAX_CHARACTERS) runs.add(run);
    }
    if (!follows(first)) break;
  }
  return runs;
}

/** The longest phrase that a term is usually part of in these documents, or else the term. */
export function phraseAround(term: string, documents: readonly (readonly Token[])[]): string {
  const counts = new Map<string, { documents: Set<number>; occurrences: number }>();
  let occurrences = 0;
  for (const [document, tokens] of documents.entries()) {
    for (const [at, token] of tokens.entries()) {
      if (token.term !== term) continue;
      occurrences++;
      for (const run of runsAround(tokens, at)) {
        const count = counts.get(run) ?? { documents: new Set(), occurrences: 0 };
        count.documents.add(document);
        count.occurrences++;
        counts.set(run, count);
      }
    }
  }
  let phrase = term;
  for (const [run, count] of counts) {
    const isUsual =
      count.documents.size >= Math.max(2, MIN_DOCUMENT_SHARE * documents.length) &&
      count.occurrences >= MIN_OCCURRENCE_SHARE * occurrences;
    if (isUsual && run.length > phrase.length) phrase = run;
  }
  return phrase;
}
