import type { LinearDocument } from '../linear/fit-linear.ts';
import type { Vector } from './vectors.ts';

/** A text to learn from or to guess at: a document, or what a category is called. */
export interface Example extends LinearDocument {
  /** The places of its `categories` among all of them. */
  columns: readonly number[];
  /** Of length 1, from the middle of the corpus. Zeros where it has yet to be made. */
  vector: Vector;
  /** Of a name: the characters learn it too. */
  isSpelled?: boolean;
}
