// The lexicon weighs as much as this many documents, so that the first few can be compared too.
const PRIOR_DOCUMENTS = 20;
// A word keeps this share of the rarity that it has at large, so that a story which fills the corpus still holds together.
const KEPT_RARITY = 0.4;

/** The inverse document frequency of a word that `holding` of the `documents` have, and `share` of documents at large. */
export function rarityOf(holding: number, documents: number, share: number): number {
  const all = Math.max(holding, documents) + PRIOR_DOCUMENTS;
  const here = Math.log((all + 1) / Math.max(1, holding + share * PRIOR_DOCUMENTS));
  return Math.max(here, KEPT_RARITY * Math.log((all + 1) / (share * all + 1)));
}

export const termWeight = (count: number, rarity: number): number => Math.sqrt(count) * rarity;
