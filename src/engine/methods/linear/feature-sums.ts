import type { LinearDocument } from './examples.ts';
import { FeatureMatrix } from './feature-matrix.ts';

/** A corpus ready to fit: each row's categories are columns below `columns`. */
export interface Problem {
  matrix: FeatureMatrix;
  labels: readonly (readonly number[])[];
  columns: number;
}

/** Gives the categories columns in rising order. */
export function poseProblem(documents: readonly LinearDocument[]): Problem & { categories: number[] } {
  const categories = [...new Set(documents.flatMap((document) => document.categories))].sort((a, b) => a - b);
  const columnOf = new Map(categories.map((category, column) => [category, column]));
  return {
    categories,
    columns: categories.length,
    matrix: new FeatureMatrix(documents, categories.length),
    labels: documents.map((document) => document.categories.map((category) => columnOf.get(category) as number)),
  };
}

/** How many rows each column has. */
export function columnSizes({ labels, columns }: Problem): Int32Array {
  const sizes = new Int32Array(columns);
  for (const own of labels) for (const column of own) sizes[column]++;
  return sizes;
}

/** The rows of each column, and last those that have none. */
export function groupRows({ labels, columns }: Problem, rows: readonly number[]): number[][] {
  const groups = Array.from({ length: columns + 1 }, (): number[] => []);
  for (const index of rows) {
    for (const column of labels[index]) groups[column].push(index);
    if (labels[index].length === 0) groups[columns].push(index);
  }
  return groups;
}

/**
 * Sums by feature over one group of rows at a time, in time that follows the rows and not the vocabulary.
 * Layout: `sums` by feature, and the first `length` of `held` naming the features whose sums are not zero.
 */
export class FeatureSums {
  readonly sums: Float32Array;
  readonly held: Int32Array;
  length = 0;
  readonly #matrix: FeatureMatrix;

  constructor(matrix: FeatureMatrix) {
    this.#matrix = matrix;
    this.sums = new Float32Array(matrix.keys.length);
    this.held = new Int32Array(matrix.keys.length + 1);
  }

  /** Adds `factor` times the worth of each feature's count in the row. Both must be positive. */
  add(index: number, worth: Uint8Array, factor: number): void {
    const { ids, counts, start, end } = this.#matrix.row(index);
    const { sums, held } = this;
    let { length } = this;
    for (let at = start; at < end; at++) {
      const id = ids[at];
      const sum = sums[id];
      held[length] = id;
      length = (length + Number(sum === 0)) | 0;
      sums[id] = sum + factor * worth[counts[at]];
    }
    this.length = length;
  }

  clear(): void {
    for (let at = 0; at < this.length; at++) this.sums[this.held[at]] = 0;
    this.length = 0;
  }
}
