// The lexicon weighs as much as this many documents, so that the first few are read as well as the later ones.
const PRIOR_DOCUMENTS = 500;
const COUNT_POWER = 0.8;

const DAMPED = Float64Array.from({ length: 256 }, (_, count) => count ** COUNT_POWER);

/** The inverse document frequency of a word that `holding` of the `documents` have, and `share` of documents at large. */
export const rarityOf = (holding: number, documents: number, share: number): number =>
  Math.log((Math.max(holding, documents) + PRIOR_DOCUMENTS + 2) / (holding + share * PRIOR_DOCUMENTS + 1));

export const termWeight = (count: number, rarity: number): number =>
  DAMPED[Math.min(count, DAMPED.length - 1)] * rarity;
