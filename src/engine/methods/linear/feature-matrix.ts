import { type Content, charactersOf } from '../../text/normalise.ts';
import { withRoom } from '../../typed-arrays.ts';
import { type FeatureRow, MAX_VOCABULARY, Vocabulary } from './vocabulary.ts';

export const MAX_FEATURES = 1 << 18;
// Beyond these, rare features add little accuracy and push the common ones out of the processor's cache.
const LEAST_BUDGET = 1 << 17;
const FEATURES_A_DOCUMENT = 10;
const MAX_WEIGHTS = 1 << 25;
const MAX_PRIORITY = 0xffff;

/**
 * The features of a whole corpus, less the rarest where there are too many, numbered most common first.
 * Layout: all rows end to end, with `#starts` marking where each begins.
 */
export class FeatureMatrix {
  readonly keys: Int32Array;
  readonly #starts: Int32Array;
  readonly #unknown: Int32Array;
  readonly #row: FeatureRow;

  constructor(contents: readonly Content[], columns: number) {
    // Pages that are never written cost no memory, so the bound need not be tight.
    const bound = contents.reduce((sum, content) => sum + 2 * (charactersOf(content) + 2), 0);
    const ids = new Int32Array(bound);
    const counts = new Uint8Array(bound);
    this.#row = { ids, counts, start: 0, end: 0, unknown: 0 };
    this.#starts = new Int32Array(contents.length + 1);
    this.#unknown = new Int32Array(contents.length);

    const vocabulary = new Vocabulary();
    let priorities = new Uint16Array(0);
    contents.forEach((content, index) => {
      const row = vocabulary.read(content, MAX_VOCABULARY);
      priorities = withRoom(priorities, vocabulary.size);
      this.#append(index, row, priorities);
    });

    const budget = Math.min(MAX_FEATURES, Math.max(LEAST_BUDGET, FEATURES_A_DOCUMENT * contents.length));
    const limit = Math.min(budget, Math.floor(MAX_WEIGHTS / Math.max(1, columns)), vocabulary.size);
    const ranks = rankDescending(priorities.subarray(0, vocabulary.size));
    this.keys = new Int32Array(limit);
    for (let id = 0; id < ranks.length; id++) if (ranks[id] < limit) this.keys[ranks[id]] = vocabulary.keys[id];
    this.#renumber(ranks, limit);
  }

  /** Valid until the next call. */
  row(index: number): FeatureRow {
    const row = this.#row;
    row.start = this.#starts[index];
    row.end = this.#starts[index + 1];
    row.unknown = this.#unknown[index];
    return row;
  }

  knownFeatures(index: number): number {
    return this.#starts[index + 1] - this.#starts[index];
  }

  #append(index: number, row: FeatureRow, priorities: Uint16Array): void {
    const { ids, counts } = this.#row;
    const start = this.#starts[index];
    // A short text has few features to be recognised by, so each of them matters more.
    const vote = Math.ceil(64 / Math.sqrt(row.end + 1));
    for (let at = 0; at < row.end; at++) {
      const id = row.ids[at];
      ids[start + at] = id;
      counts[start + at] = row.counts[at];
      priorities[id] = Math.min(MAX_PRIORITY, priorities[id] + vote);
    }
    this.#starts[index + 1] = start + row.end;
    this.#unknown[index] = row.unknown;
  }

  #renumber(ranks: Int32Array, limit: number): void {
    const { ids, counts } = this.#row;
    let from = 0;
    let to = 0;
    for (let index = 0; index < this.#unknown.length; index++) {
      for (const end = this.#starts[index + 1]; from < end; from++) {
        const rank = ranks[ids[from]];
        if (rank >= limit) {
          this.#unknown[index]++;
        } else {
          ids[to] = rank;
          counts[to++] = counts[from];
        }
      }
      this.#starts[index + 1] = to;
    }
  }
}

/** Each item's place in a stable counting sort, largest first. */
function rankDescending(values: Uint16Array): Int32Array {
  const next = new Int32Array(MAX_PRIORITY + 2);
  for (let at = 0; at < values.length; at++) next[MAX_PRIORITY - values[at] + 1]++;
  for (let bucket = 1; bucket < next.length; bucket++) next[bucket] += next[bucket - 1];
  const ranks = new Int32Array(values.length);
  for (let at = 0; at < values.length; at++) ranks[at] = next[MAX_PRIORITY - values[at]]++;
  return ranks;
}
