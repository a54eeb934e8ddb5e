import type { Content } from './text/normalise.ts';

/** Where the vectors behind a model came from. */
export interface Encoding {
  /** Its name in the server's configuration. */
  encoder: string;
  /** Vectors can be compared only if their encoders have the same fingerprint. */
  fingerprint: string;
  /** How many training and how many unlabelled documents had a vector. */
  labelledCount: number;
  unlabelledCount: number;
}

export interface EncodedText extends Content {
  vector: Int8Array;
}

/** What a corpus has beside its documents' own vectors, for a method that reads them. */
export interface CorpusVectors {
  encoding: Encoding;
  /** In content-hash order, so that any run of them is a fair sample. */
  unlabelled: readonly EncodedText[];
  /** By text: the vectors of the categories' names, and of the other texts that the method asks for. */
  prompts: ReadonlyMap<string, Int8Array>;
}
