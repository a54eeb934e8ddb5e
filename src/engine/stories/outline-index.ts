import { withRoom } from '../typed-arrays.ts';
import { mayBeNearInTime } from './compare.ts';
import { FULL_WEIGHT, type Outline, PUBLISHED, STORED, TERMS_AT } from './outline.ts';
import type { Background } from './words.ts';

export interface Filed {
  documentId: number;
  storyId: number;
  outline: Outline;
}

// A look-up reads at most this many documents a term, newest first, so its cost does not grow with the corpus.
const DOCUMENTS_A_TERM = 24;
// The most postings that a term keeps: the next power of two.
const RING = 32;
const WEIGHT_BITS = 7;
const FIRST_BUCKETS = 1 << 10;
// A bucket has its term's hash plus one, where its postings start, how many were ever added, and how many are not removed.
const [KEY, START, ADDED, COUNT, BUCKET_SIZE] = [0, 1, 2, 3, 4];

/**
 * Documents' outlines, by term and by story.
 * Layout: a hash table of terms. A term's postings, each an entry above its weight, lie together in a run that doubles
 * up to RING, after which the newest overwrites the oldest. What is removed stays there until the next rebuild.
 */
export class OutlineIndex implements Background {
  #entries: (Filed | undefined)[] = [];
  readonly #entryOf = new Map<number, number>();
  readonly #lastOfStory = new Map<number, number>();
  #previousOfStory: number[] = [];
  #buckets = new Int32Array(FIRST_BUCKETS * BUCKET_SIZE);
  #keyCount = 0;
  #postings = new Int32Array(0);
  #postingsEnd = 0;
  /** By entry: when it was published and stored. Reading those from a thousand scattered outlines would be slow. */
  #times = new Int32Array(0);
  #sums = new Int32Array(0);

  get size(): number {
    return this.#entryOf.size;
  }

  get bytes(): number {
    return this.#postings.byteLength + this.#buckets.byteLength + 500 * this.size;
  }

  get documentIds(): number[] {
    return [...this.#entryOf.keys()];
  }

  holding(hash: number): number {
    return this.#buckets[this.#bucketOf(hash) + COUNT];
  }

  /** Replaces what was filed for the document. */
  add(filed: Filed): void {
    this.remove(filed.documentId);
    const { documentId, storyId, outline } = filed;
    const entry = this.#entries.push(filed) - 1;
    this.#entryOf.set(documentId, entry);
    this.#previousOfStory.push(this.#lastOfStory.get(storyId) ?? -1);
    this.#lastOfStory.set(storyId, entry);
    this.#times = withRoom(this.#times, 2 * entry + 2);
    this.#times.set([outline[PUBLISHED], outline[STORED]], 2 * entry);
    this.#postings = withRoom(this.#postings, this.#postingsEnd + RING * outline.length);
    while (2 * BUCKET_SIZE * (this.#keyCount + outline.length) > this.#buckets.length) this.#growTable();
    for (let at = outline[TERMS_AT]; at < outline.length; at++)
      this.#post(outline[at] >>> 8, (entry << WEIGHT_BITS) | (outline[at] & FULL_WEIGHT));
  }

  remove(documentId: number): void {
    const entry = this.#entryOf.get(documentId);
    if (entry === undefined) return;
    const { outline } = this.#entries[entry] as Filed;
    for (let at = outline[TERMS_AT]; at < outline.length; at++)
      this.#buckets[this.#bucketOf(outline[at] >>> 8) + COUNT]--;
    this.#entries[entry] = undefined;
    this.#entryOf.delete(documentId);
    if (this.#entries.length > 1.5 * this.size) this.#rebuild();
  }

  /** The documents near in time that share the most weight of terms with the outline, best first. */
  nearest(outline: Outline, first: number): Filed[] {
    this.#sums = withRoom(this.#sums, this.#entries.length);
    const [buckets, postings, times, sums] = [this.#buckets, this.#postings, this.#times, this.#sums];
    const touched: number[] = [];
    for (let at = outline[TERMS_AT]; at < outline.length; at++) {
      const bucket = this.#bucketOf(outline[at] >>> 8);
      const oldest = Math.max(0, buckets[bucket + ADDED] - DOCUMENTS_A_TERM);
      for (let number = buckets[bucket + ADDED] - 1; number >= oldest; number--) {
        const posting = postings[buckets[bucket + START] + (number % RING)];
        const entry = posting >>> WEIGHT_BITS;
        if (sums[entry] === 0) touched.push(entry);
        sums[entry] += 1 + (outline[at] & FULL_WEIGHT) * (posting & FULL_WEIGHT);
      }
    }
    const best: number[] = [];
    for (const entry of touched) {
      if (best.length === first && sums[entry] <= sums[best[first - 1]]) continue;
      if (!mayBeNearInTime(outline, times[2 * entry], times[2 * entry + 1]) || !this.#entries[entry]) continue;
      let at = Math.min(best.length, first - 1);
      for (; at > 0 && sums[best[at - 1]] < sums[entry]; at--) best[at] = best[at - 1];
      best[at] = entry;
    }
    for (const entry of touched) sums[entry] = 0;
    return best.map((entry) => this.#entries[entry] as Filed);
  }

  /** A story's latest documents. */
  latestOf(storyId: number, first: number): Filed[] {
    const latest: Filed[] = [];
    let entry = this.#lastOfStory.get(storyId) ?? -1;
    for (; entry >= 0 && latest.length < first; entry = this.#previousOfStory[entry]) {
      const filed = this.#entries[entry];
      if (filed) latest.push(filed);
    }
    return latest;
  }

  #post(hash: number, posting: number): void {
    const buckets = this.#buckets;
    const bucket = this.#bucketOf(hash);
    const added = buckets[bucket + ADDED]++;
    if (added === 0) this.#keyCount++;
    const isRunFull = added < RING && (added & (added - 1)) === 0;
    if (isRunFull) {
      const start = buckets[bucket + START];
      for (let at = 0; at < added; at++) this.#postings[this.#postingsEnd + at] = this.#postings[start + at];
      buckets[bucket + START] = this.#postingsEnd;
      this.#postingsEnd += Math.max(1, 2 * added);
    }
    this.#postings[buckets[bucket + START] + (added % RING)] = posting;
    buckets[bucket + KEY] = hash + 1;
    buckets[bucket + COUNT]++;
  }

  /** Where the bucket that has the hash begins, or else the empty one where it belongs. */
  #bucketOf(hash: number): number {
    const buckets = this.#buckets;
    let bucket = (BUCKET_SIZE * hash) & (buckets.length - 1);
    while (buckets[bucket + KEY] !== 0 && buckets[bucket + KEY] !== hash + 1)
      bucket = (bucket + BUCKET_SIZE) & (buckets.length - 1);
    return bucket;
  }

  #growTable(): void {
    const buckets = this.#buckets;
    this.#buckets = new Int32Array(2 * buckets.length);
    for (let old = 0; old < buckets.length; old += BUCKET_SIZE) {
      const key = buckets[old + KEY];
      if (key !== 0) this.#buckets.set(buckets.subarray(old, old + BUCKET_SIZE), this.#bucketOf(key - 1));
    }
  }

  #rebuild(): void {
    const entries = this.#entries;
    [this.#entries, this.#previousOfStory, this.#keyCount, this.#postingsEnd] = [[], [], 0, 0];
    this.#entryOf.clear();
    this.#lastOfStory.clear();
    this.#buckets = new Int32Array(FIRST_BUCKETS * BUCKET_SIZE);
    for (const filed of entries) if (filed) this.add(filed);
  }
}
