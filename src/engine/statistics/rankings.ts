import { combinedFrequency } from '../methods/bayes/features.ts';
import { association } from '../methods/tree/feature-words.ts';
import { BestTerms, type RankedTerm } from './best-terms.ts';
import type { Background, Profile } from './profile.ts';

export type Ranking = 'LOG_ODDS' | 'ASSOCIATION' | 'COMBINED_FREQUENCY' | 'CHI_SQUARE' | 'INFORMATION_GAIN';

// Throughout: the term is in `a` of the `n` documents described, and in `b` of the `m` compared with.

const PRIOR_SHARE = 0.1;
// The test assumes at least this many terms, so that it is never looser than p = 0.05.
const LEAST_CANDIDATES = 20;
// In a smaller corpus no term is significant, so insignificant ones are kept.
const LEAST_CORPUS = 10;

/** The z-score of the log odds ratio with an informative prior (Monroe, Colaresi and Quinn, 2008), over documents. */
function logOdds(a: number, n: number, b: number, m: number): number {
  const priorWith = PRIOR_SHARE * (a + b);
  const priorWithout = PRIOR_SHARE * (n + m - a - b) + 0.5;
  const oddsRatio = ((a + priorWith) * (m - b + priorWithout)) / ((n - a + priorWithout) * (b + priorWith));
  return Math.log(oddsRatio) / Math.sqrt(1 / (a + priorWith) + 1 / (b + priorWith));
}

function chiSquare(a: number, n: number, b: number, m: number): number {
  return ((n + m) * (a * m - b * n) ** 2) / (n * m * (a + b) * (n + m - a - b));
}

/** In bits. */
function informationGain(a: number, n: number, b: number, m: number): number {
  const term = (count: number): number => (count > 0 ? count * Math.log2(count) : 0);
  const split = (left: number, right: number): number => term(left + right) - term(left) - term(right);
  return (split(n, m) - split(a, b) - split(n - a, m - b)) / (n + m);
}

/**
 * Whether the term's lead is significant, with a Bonferroni correction for `candidates` terms. By Chernoff's bound,
 * chance gives one term such a lead with a probability of at most 2^−bits, where bits is (n + m) times its information
 * gain.
 */
export function isBeyondChance(a: number, n: number, b: number, m: number, candidates: number): boolean {
  return a * m > b * n && (n + m) * informationGain(a, n, b, m) >= Math.log2(Math.max(LEAST_CANDIDATES, candidates));
}

/** Tells for each term of `described` whether it is commoner there than in `others` by more than chance. */
export function significanceTest(described: Profile, others: Background): (term: number) => boolean {
  const { distinctTerms } = described.sizes();
  const [n, m] = [described.documentCount, others.documentCount];
  return (term) =>
    isBeyondChance(described.documents[term], n, Math.min(m, others.documentFrequency(term)), m, distinctTerms);
}

export interface KeywordQuery {
  by: Ranking;
  first: number;
  alpha: number;
  /** A term to leave out. */
  except?: number;
  /** All the documents that the two sets were taken from, where those are a sample. */
  corpusSize?: number;
}

/** The best terms of `described`, best first. */
export function rankKeywords(
  described: Profile,
  others: Background,
  termText: readonly string[],
  { by, first, alpha, except, corpusSize }: KeywordQuery,
): RankedTerm[] {
  const n = described.documentCount;
  const m = others.documentCount;
  const isSignificant = significanceTest(described, others);
  const scoreOf = (term: number, a: number): number | null => {
    if (by === 'COMBINED_FREQUENCY') return combinedFrequency(a, described.occurrences[term], alpha);
    const b = Math.min(m, others.documentFrequency(term));
    if (by === 'ASSOCIATION') return association(a, n, a + b, n + m);
    if (by === 'LOG_ODDS') {
      if (a < 2 || termText[term].length < 2) return null;
      // With nothing to compare with, the commonest terms describe the documents best.
      if (m === 0) return Math.sqrt(a);
    }
    if (a * m <= b * n) return null;
    if (by === 'LOG_ODDS') {
      // In a small sample, everyday words lead by chance. So a word that occurs elsewhere too must be significant.
      const isEveryday = b > 0 && (corpusSize ?? n + m) >= LEAST_CORPUS && !isSignificant(term);
      return isEveryday ? null : logOdds(a, n, b, m);
    }
    return by === 'CHI_SQUARE' ? chiSquare(a, n, b, m) : informationGain(a, n, b, m);
  };

  const keywords = new BestTerms(termText, first);
  for (let term = 0; term < described.documents.length; term++) {
    const documents = described.documents[term];
    if (documents === 0 || term === except || termText[term] === undefined) continue;
    const score = scoreOf(term, documents);
    if (score !== null) keywords.offer(term, score, documents);
  }
  return keywords.rank().best;
}
