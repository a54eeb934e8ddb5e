import type { LinearDocument } from '../linear/fit-linear.ts';
import type { Vector } from './vectors.ts';

/** A text to learn from or to guess a label for: a document, or a category's name and description. */
export interface Example extends LinearDocument {
  /** Its `categories`, as columns of the score tables. */
  columns: readonly number[];
  /** Centred on the corpus, and of length 1. Zeros if the document has no vector yet. */
  vector: Vector;
  /** For a category's name: whether the model of characters learns it too. */
  isSpelled?: boolean;
}
