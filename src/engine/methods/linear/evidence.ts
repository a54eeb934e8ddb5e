import { SPACE } from '../../text/fold-table.ts';
import { type Content, normaliseLocated } from '../../text/normalise.ts';
import type { Token } from '../../text/segmenter.ts';
import { pairKey } from './vocabulary.ts';

/** Credits each feature's contribution to its characters, half each for a pair, and sums them by word. */
export function creditWords(
  contributions: ReadonlyMap<number, number>,
  content: Content,
  tokens: Iterable<Token>,
): Map<string, number> {
  const credits = {
    TITLE: creditCharacters(contributions, content.title ?? ''),
    TEXT: creditCharacters(contributions, content.text),
  };
  const weights = new Map<string, number>();
  for (const { term, field, start, end } of tokens) {
    let weight = weights.get(term) ?? 0;
    for (let at = start; at < end; at++) weight += credits[field][at];
    weights.set(term, weight);
  }
  return weights;
}

function creditCharacters(contributions: ReadonlyMap<number, number>, original: string): Float64Array {
  const { text, offsets } = normaliseLocated(original);
  const credits = new Float64Array(original.length);
  const unitAt = (at: number): number => text.charCodeAt(at) || SPACE;
  const worth = (key: number): number => contributions.get(key) ?? 0;
  let pairBefore = worth(pairKey(SPACE, unitAt(0)));
  for (let at = 0; at < text.length; at++) {
    const unit = unitAt(at);
    const pairAfter = worth(pairKey(unit, unitAt(at + 1)));
    credits[offsets[at]] = worth(unit) + (pairBefore + pairAfter) / 2;
    pairBefore = pairAfter;
  }
  return credits;
}
