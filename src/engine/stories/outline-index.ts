import { withRoom } from '../typed-arrays.ts';
import { mayBeNearInTime } from './compare.ts';
import { FULL_WEIGHT, type Outline, TERMS_AT } from './outline.ts';
import type { Background } from './words.ts';

export interface Filed {
  documentId: number;
  storyId: number;
  outline: Outline;
}

// A look-up reads at most this many documents a term, newest first, so its cost does not grow with the corpus.
const DOCUMENTS_A_TERM = 24;
const FIRST_BUCKETS = 1 << 10;
const [TERM, ENTRY, NEXT, POSTING_SIZE] = [0, 1, 2, 3];
const [HEAD, COUNT, BUCKET_SIZE] = [0, 1, 2];

/**
 * Documents' outlines, by term and by story.
 * Layout: a hash table of terms, each heading a linked list of postings. What is removed stays there until the next rebuild.
 */
export class OutlineIndex implements Background {
  #entries: (Filed | undefined)[] = [];
  readonly #entryOf = new Map<number, number>();
  readonly #lastOfStory = new Map<number, number>();
  #previousOfStory: number[] = [];
  #keys = new Int32Array(FIRST_BUCKETS);
  #buckets = new Int32Array(FIRST_BUCKETS * BUCKET_SIZE);
  #keyCount = 0;
  #postings = new Int32Array(0);
  #postingsEnd = POSTING_SIZE;
  #sums = new Int32Array(0);

  get size(): number {
    return this.#entryOf.size;
  }

  get bytes(): number {
    return this.#postings.byteLength + 3 * this.#keys.byteLength + 500 * this.size;
  }

  get documentIds(): number[] {
    return [...this.#entryOf.keys()];
  }

  holding(hash: number): number {
    return this.#buckets[BUCKET_SIZE * this.#slotOf(hash) + COUNT];
  }

  /** Replaces what was filed for the document. */
  add(filed: Filed): void {
    this.remove(filed.documentId);
    const { documentId, storyId, outline } = filed;
    const entry = this.#entries.push(filed) - 1;
    this.#entryOf.set(documentId, entry);
    this.#previousOfStory.push(this.#lastOfStory.get(storyId) ?? -1);
    this.#lastOfStory.set(storyId, entry);
    this.#postings = withRoom(this.#postings, this.#postingsEnd + POSTING_SIZE * outline.length);
    while (2 * (this.#keyCount + outline.length) > this.#keys.length) this.#growTable();
    for (let at = outline[TERMS_AT]; at < outline.length; at++) {
      const slot = this.#slotOf(outline[at] >>> 8);
      if (this.#keys[slot] === 0) this.#keyCount++;
      this.#keys[slot] = (outline[at] >>> 8) + 1;
      const posting = this.#postingsEnd;
      this.#postingsEnd += POSTING_SIZE;
      this.#postings[posting + TERM] = outline[at];
      this.#postings[posting + ENTRY] = entry;
      this.#postings[posting + NEXT] = this.#buckets[BUCKET_SIZE * slot + HEAD];
      this.#buckets[BUCKET_SIZE * slot + HEAD] = posting;
      this.#buckets[BUCKET_SIZE * slot + COUNT]++;
    }
  }

  remove(documentId: number): void {
    const entry = this.#entryOf.get(documentId);
    if (entry === undefined) return;
    const { outline } = this.#entries[entry] as Filed;
    for (let at = outline[TERMS_AT]; at < outline.length; at++)
      this.#buckets[BUCKET_SIZE * this.#slotOf(outline[at] >>> 8) + COUNT]--;
    this.#entries[entry] = undefined;
    this.#entryOf.delete(documentId);
    if (this.#entries.length > 1.5 * this.size) this.#rebuild();
  }

  /** The documents near in time that share the most weight of terms with the outline, best first. */
  nearest(outline: Outline, first: number): Filed[] {
    this.#sums = withRoom(this.#sums, this.#entries.length);
    const [postings, sums] = [this.#postings, this.#sums];
    const touched: number[] = [];
    for (let at = outline[TERMS_AT]; at < outline.length; at++) {
      let posting = this.#buckets[BUCKET_SIZE * this.#slotOf(outline[at] >>> 8) + HEAD];
      for (let read = 0; posting !== 0 && read < DOCUMENTS_A_TERM; read++, posting = postings[posting + NEXT]) {
        const entry = postings[posting + ENTRY];
        if (sums[entry] === 0) touched.push(entry);
        sums[entry] += 1 + (outline[at] & FULL_WEIGHT) * (postings[posting + TERM] & FULL_WEIGHT);
      }
    }
    const best: number[] = [];
    for (const entry of touched) {
      if (best.length === first && sums[entry] <= sums[best[first - 1]]) continue;
      const filed = this.#entries[entry];
      if (!filed || !mayBeNearInTime(outline, filed.outline)) continue;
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

  /** The slot that has the hash, or else the empty one where it belongs. */
  #slotOf(hash: number): number {
    const keys = this.#keys;
    let slot = hash & (keys.length - 1);
    while (keys[slot] !== 0 && keys[slot] !== hash + 1) slot = (slot + 1) & (keys.length - 1);
    return slot;
  }

  #growTable(): void {
    const [keys, buckets] = [this.#keys, this.#buckets];
    this.#keys = new Int32Array(2 * keys.length);
    this.#buckets = new Int32Array(2 * buckets.length);
    for (let old = 0; old < keys.length; old++) {
      if (keys[old] === 0) continue;
      const slot = this.#slotOf(keys[old] - 1);
      this.#keys[slot] = keys[old];
      this.#buckets[BUCKET_SIZE * slot + HEAD] = buckets[BUCKET_SIZE * old + HEAD];
      this.#buckets[BUCKET_SIZE * slot + COUNT] = buckets[BUCKET_SIZE * old + COUNT];
    }
  }

  #rebuild(): void {
    const entries = this.#entries;
    [this.#entries, this.#previousOfStory, this.#keyCount, this.#postingsEnd] = [[], [], 0, POSTING_SIZE];
    this.#entryOf.clear();
    this.#lastOfStory.clear();
    this.#keys = new Int32Array(FIRST_BUCKETS);
    this.#buckets = new Int32Array(FIRST_BUCKETS * BUCKET_SIZE);
    for (const filed of entries) if (filed) this.add(filed);
  }
}
