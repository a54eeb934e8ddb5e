import pLimit from 'p-limit';
import { type SearchQuery, searchableText } from '../../engine/search/search-query.ts';
import type { Match } from '../../engine/statistics/bm25.ts';
import type { Classifier } from '../../store/classifiers.ts';
import type { Session } from '../../store/database.ts';
import { findDocuments, selectIds } from '../../store/documents.ts';
import { textsWrittenAfter } from '../../store/revision-log.ts';
import { chunked, inSlices } from '../../time-slices.ts';

export interface Found extends Match {
  id: number;
}

const BYTES_AN_ENTRY = 100;
const DOCUMENTS_A_STATEMENT = 250;
const SAMPLED_TEXTS = 1000;

const bytesOf = (text: string | null): number => BYTES_AN_ENTRY + 2 * (text?.length ?? 0);

/**
 * One classifier's normalised texts in memory. Terms cannot answer a literal search, since a word may cross
 * their boundaries or hold a stop word, and SQL cannot normalise.
 */
export class TextIndex {
  bytes = 0;
  readonly #session: Session;
  readonly #maxBytes: number;
  /** Null for a text that did not fit, and is read from the store for each search. */
  readonly #texts = new Map<number, string | null>();
  readonly #turn = pLimit(1);
  #revision = 0;

  constructor(session: Session, maxBytes: number) {
    this.#session = session;
    this.#maxBytes = maxBytes;
  }

  /** The matching documents as of `classifier` or later, in no fixed order. */
  async find(classifier: Classifier, query: SearchQuery): Promise<Found[]> {
    await this.#reach(classifier);
    const found: Found[] = [];
    const unread: number[] = [];
    const test = (id: number, text: string): void => {
      const counts = query.countIn(text);
      if (counts) found.push({ id, characters: text.length, counts });
    };
    await inSlices([...this.#texts.keys()], (id) => {
      const text = this.#texts.get(id);
      if (text === null) unread.push(id);
      else if (text) test(id, text);
    });
    for (const ids of chunked(unread, DOCUMENTS_A_STATEMENT)) {
      const documents = await findDocuments(this.#session, classifier.id, { ids });
      await inSlices(documents, (document) => test(document.id, searchableText(document)));
    }
    return found;
  }

  /** About how many documents hold each word, from an even sample. */
  async frequencies({ words }: SearchQuery): Promise<number[]> {
    const stride = Math.ceil(this.#texts.size / SAMPLED_TEXTS);
    const sample = [...this.#texts.values()].filter((_, at) => at % stride === 0);
    const frequencies = words.map(() => 0);
    await inSlices(sample, (text) => {
      for (const [at, word] of words.entries()) if (text && word.countIn(text) > 0) frequencies[at] += stride;
    });
    return frequencies;
  }

  /** Reads what was written since the last time, and drops what was deleted. */
  #reach({ id: classifierId, revision, storedCount }: Classifier): Promise<void> {
    return this.#turn(async () => {
      if (revision <= this.#revision) return;
      for await (const page of textsWrittenAfter(this.#session, classifierId, this.#revision)) {
        await inSlices(page, (document) => this.#keep(document.id, searchableText(document)));
      }
      if (this.#texts.size !== storedCount) {
        const stored = new Set((await selectIds(this.#session, [{ classifierId }]))[0]);
        for (const id of this.#texts.keys()) if (!stored.has(id)) this.#drop(id);
      }
      this.#revision = revision;
    });
  }

  #keep(id: number, text: string): void {
    if (this.#texts.has(id)) this.bytes -= bytesOf(this.#texts.get(id) ?? null);
    const kept = this.bytes + bytesOf(text) <= this.#maxBytes ? text : null;
    this.#texts.set(id, kept);
    this.bytes += bytesOf(kept);
  }

  #drop(id: number): void {
    this.bytes -= bytesOf(this.#texts.get(id) ?? null);
    this.#texts.delete(id);
  }
}
