/**
 * The version of the text analysis: normalising, segmenting and fingerprints. Raise it when any of them reads some text
 * differently, so that stored documents are analysed again and models are fitted again.
 */
export const TEXT_ANALYSIS = 2;
