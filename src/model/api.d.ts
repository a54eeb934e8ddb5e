/** Whether a category was given, and if not, why. */
export type Outcome = 'ACCEPTED' | 'OFF_TOPIC' | 'LOW_CONFIDENCE' | 'NO_EVIDENCE' | 'FAILED_LEAF';

export interface Text {
  title?: string | null;
  text: string;
}

export interface ClassifyOptions {
  /** From 0 to 1. Defaults to the classifier's setting when it was exported. */
  minConfidence?: number | null;
  /** From 0 to 1. Defaults to the classifier's setting when it was exported. */
  minRelevance?: number | null;
  /** How many `scores` to give. All by default. */
  first?: number | null;
}

export interface Classification {
  outcome: Outcome;
  /** Null unless accepted. May be a parent, where only the parent reaches the threshold. */
  category: string | null;
  /** Every accepted category; more than one only with `multiLabel`. */
  categories: string[];
  /** The probability of `category`, or of the best score when rejected. */
  confidence: number;
  /** From 0 to 1: how likely the text is to belong to any category. */
  relevance: number;
  /** Best first, also when rejected. Empty without evidence. */
  scores: { category: string; probability: number }[];
}

/** Where a model came from. */
export interface ModelInfo {
  readonly classifier: string;
  /** Null for the present. */
  readonly version: string | null;
  readonly revision: number;
  readonly method: string;
  /** Null unless the file holds a lighter model than the server's: then the share of texts on which the two agreed. */
  readonly agreement: number | null;
}

export interface Model extends ModelInfo {
  /** The names of those that it scores. */
  readonly categories: readonly string[];
  classify(text: Text | string, options?: ClassifyOptions): Classification;
}

/**
 * Loads a file that `fenlei export-model` wrote, from its bytes, or from a path in Node or an address in a browser.
 * It rejects a file that is damaged, or whose answers this release could not reproduce.
 */
export function loadModel(source: string | URL | Uint8Array | ArrayBuffer): Promise<Model>;
