import type { Lexicon } from '../stories/lexicon.ts';
import type { Token } from '../text/segmenter.ts';
import type { HanText } from './han-text.ts';
import type { Repeat } from './repeats.ts';

/** A repeat's examples as one text for the segmenter, and where the repeat starts in it each time. */
export interface Specimen {
  text: string;
  starts: number[];
}

/** How the segmenter reads a repeat. */
export interface Cut {
  /** Its usual pieces. A run of stop words is one piece, and no term. */
  pieces: { text: string; isTerm: boolean }[];
  /** The share of its examples in which it begins and ends where words do. 委书记 seldom does. */
  aligned: number;
}

const MIN_ALIGNED = 0.3;
// As a piece of its own, one of these makes a repeat a turn of phrase: 很好, 过程中.
const FUNCTION_WORD =
  /^[的了是在和与及或也都就将被把对从于之其等着而并很更再还没不我你他她它让能要会可有这那每到时后中上下里内据得地们为较所]$/;
const NO_WORD = /^[的了]|[的了]$|^[第零一二两三四五六七八九十百千万亿几多余年月日个]+$/;
// Beyond these, a repeat is no likelier to be a word.
const [ENOUGH_DOCUMENTS, ENOUGH_COHESION, ENOUGH_VARIETY] = [100, 9, 3];
// A piece that less than this share of documents in general hold counts as rare.
const RARE_SHARE = 0.001;

/** How much a repeat looks like a word by its characters alone. */
export const promiseOf = ({ documentFrequency, cohesion, variety }: Repeat): number =>
  2 * Math.log(Math.min(ENOUGH_DOCUMENTS, documentFrequency)) +
  0.4 * Math.min(ENOUGH_COHESION, cohesion) +
  Math.min(ENOUGH_VARIETY, variety);

export const mayBeWord = ({ text }: Repeat): boolean => !NO_WORD.test(text);

export function specimenOf(corpus: HanText, repeat: Repeat): Specimen {
  const specimen: Specimen = { text: '', starts: [] };
  for (const { position } of repeat.examples) {
    const { text, start } = corpus.around(position, repeat.text.length);
    specimen.starts.push(specimen.text.length + start);
    specimen.text += `${text}。`;
  }
  return specimen;
}

/** The segmenter's pieces of a span. Undefined if a word crosses either end of it. */
function piecesIn(text: string, tokens: readonly Token[], start: number, end: number): Cut['pieces'] | undefined {
  const pieces: Cut['pieces'] = [];
  let reached = start;
  for (const token of tokens) {
    if (token.end <= start || token.start >= end) continue;
    if (token.start < start || token.end > end) return undefined;
    if (token.start > reached) pieces.push({ text: text.slice(reached, token.start), isTerm: false });
    pieces.push({ text: token.term, isTerm: true });
    reached = token.end;
  }
  if (reached < end) pieces.push({ text: text.slice(reached, end), isTerm: false });
  return pieces;
}

/** Undefined if the segmenter mostly reads it whole, or as parts of other words. `tokens` are the specimen's. */
export function cutOf(repeat: Repeat, { text, starts }: Specimen, tokens: readonly Token[]): Cut | undefined {
  const aligned = starts.flatMap((start) => {
    const pieces = piecesIn(text, tokens, start, start + repeat.text.length);
    return pieces ? [pieces] : [];
  });
  const broken = aligned.filter((pieces) => pieces.length > 1);
  if (broken.length < MIN_ALIGNED * starts.length) return undefined;
  const likes = (pieces: Cut['pieces']): number => broken.filter((other) => other[0].text === pieces[0].text).length;
  const usual = broken.reduce((best, pieces) => (likes(pieces) > likes(best) ? pieces : best));
  return { pieces: usual, aligned: aligned.length / starts.length };
}

/**
 * `rarestPiece` is how many documents hold the rarest of the pieces. One that is seldom seen elsewhere, as 建局, is a fragment.
 * A piece that is common at large suggests a phrase, even if a small corpus has it nowhere else: 告诉记者.
 */
export function wordScore(repeat: Repeat, { pieces, aligned }: Cut, rarestPiece: number, { shares }: Lexicon): number {
  const commonest = Math.max(RARE_SHARE, ...pieces.map(({ text }) => shares.get(text) ?? 0));
  const dependence = Math.min(1, repeat.documentFrequency / Math.max(1, rarestPiece));
  const has = (test: (piece: Cut['pieces'][number]) => boolean): number => Number(pieces.some(test));
  return (
    promiseOf(repeat) +
    4 * aligned +
    0.7 * Math.log(dependence) -
    0.5 * Math.log(commonest / RARE_SHARE) +
    1.5 * has(({ text }) => text.length === 1) -
    2 * has(({ isTerm }) => !isTerm) -
    2 * has(({ text }) => FUNCTION_WORD.test(text))
  );
}
