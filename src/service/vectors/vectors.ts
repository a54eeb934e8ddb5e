import { LRUCache } from 'lru-cache';
import type { DownloadOptions } from '../../encoder/download.ts';
import type { Encoder } from '../../encoder/encoder.ts';
import type { Encoders } from '../../encoder/encoders.ts';
import type { CategoryText } from '../../engine/category-text.ts';
import { UserError } from '../../engine/errors.ts';
import { textsToEncode } from '../../engine/methods/semantic/prompts.ts';
import type { Content } from '../../engine/text/normalise.ts';
import type { Database } from '../../store/database.ts';
import { findDocuments } from '../../store/documents.ts';
import { findTrainingVectors, findUnencoded, findVectors, saveVectors, type VectorSet } from '../../store/vectors.ts';
import { chunked, inSlices } from '../../time-slices.ts';
import { underLock } from '../live/fit-missing.ts';
import type { Classifier } from '../registry.ts';

export type StoredText = Content & { id: number; hash: string };

export interface TrainingVector {
  id: number;
  vector: Int8Array;
  length: number;
}

/** The most work that a kill can lose. */
const VECTORS_A_BATCH = 32;
const CACHED_PROMPTS = 20_000;
const VECTORS_A_READ = 2000;
const TRAINING_CACHE = { max: 4, ttl: 60_000, ttlAutopurge: true, updateAgeOnGet: true };

/** For work that goes on without an encoder. The job that fetches it tells the user what is wrong. */
export const unlessUnavailable = <T>(attempt: Promise<T>): Promise<T | undefined> =>
  attempt.catch((error) =>
    error instanceof UserError && error.code === 'UNAVAILABLE' ? undefined : Promise.reject(error),
  );

/** Makes vectors and keeps them: those of documents in the store, and those of categories' names in memory. */
export class Vectors {
  readonly encoders: Encoders;
  readonly #database: Database;
  readonly #prompts = new LRUCache<string, Int8Array>({ max: CACHED_PROMPTS });
  readonly #training = new LRUCache<number, { state: string; vectors: Promise<TrainingVector[]> }>(TRAINING_CACHE);

  constructor(database: Database, encoders: Encoders) {
    this.#database = database;
    this.encoders = encoders;
  }

  /** The encoder that a classifier's setting means, unless it has yet to be downloaded. */
  async openIfHere(setting: string | null): Promise<Encoder | undefined> {
    const name = this.encoders.nameOf(setting);
    return this.encoders.has(name) ? this.encoders.open(name) : undefined;
  }

  /** The same, downloaded first if need be. */
  async fetch(setting: string | null, options: Omit<DownloadOptions, 'endpoint'>): Promise<Encoder> {
    const name = this.encoders.nameOf(setting);
    await this.encoders.fetch(name, options);
    return this.encoders.open(name);
  }

  /** Each document's vector, if it has been made. */
  async stored(
    classifierId: number,
    { fingerprint }: Pick<Encoder, 'fingerprint'>,
    documents: readonly Pick<StoredText, 'hash'>[],
  ): Promise<(Int8Array | undefined)[]> {
    const hashes = documents.map(({ hash }) => hash);
    const found = await findVectors(this.#database.session, { classifierId, fingerprint }, hashes);
    return hashes.map((hash) => found.get(hash));
  }

  /** As `stored`, but it makes and stores those that are missing. */
  async complete(
    classifierId: number,
    encoder: Encoder,
    documents: readonly StoredText[],
    signal?: AbortSignal,
  ): Promise<Int8Array[]> {
    const vectors = await this.stored(classifierId, encoder, documents);
    const missing = [...documents.keys()].filter((at) => !vectors[at]);
    for (const places of chunked(missing, VECTORS_A_BATCH)) {
      const encoded = await encoder.encode(
        places.map((at) => documents[at]),
        signal,
      );
      for (const [number, at] of places.entries()) vectors[at] = encoded[number];
      const made = places.map((at, number) => ({ ...documents[at], vector: encoded[number] }));
      const set = { classifierId, fingerprint: encoder.fingerprint };
      await underLock(this.#database, { id: classifierId }, (session) => saveVectors(session, set, made));
    }
    return vectors as Int8Array[];
  }

  /** Makes the vectors that a classifier's documents lack, labelled ones first. Yields the share done before each batch. */
  async *makeMissing(classifierId: number, encoder: Encoder, signal: AbortSignal): AsyncGenerator<number> {
    const { session } = this.#database;
    const batches = chunked(await findUnencoded(session, { classifierId, ...encoder }), VECTORS_A_BATCH);
    for (const [number, ids] of batches.entries()) {
      yield number / batches.length;
      await this.complete(classifierId, encoder, await findDocuments(session, classifierId, { ids }), signal);
    }
  }

  /** Those that the classifier's training documents have, kept for a while since finding examples needs them all. */
  ofTraining(
    { id, trainingRevision, generation }: Classifier,
    { fingerprint }: Pick<Encoder, 'fingerprint'>,
  ): Promise<TrainingVector[]> {
    const state = `${trainingRevision} ${generation} ${fingerprint}`;
    const known = this.#training.get(id);
    if (known?.state === state) return known.vectors;
    const vectors = this.#readTraining({ classifierId: id, fingerprint });
    this.#training.set(id, { state, vectors });
    vectors.catch(() => this.#training.delete(id));
    return vectors;
  }

  /** By text, the vectors that a fit to these categories needs beside those of the documents. */
  async prompts(
    encoder: Encoder,
    categories: readonly CategoryText[],
    signal?: AbortSignal,
  ): Promise<Map<string, Int8Array>> {
    const prompts = new Map<string, Int8Array>();
    for (const text of textsToEncode(categories)) {
      const key = `${encoder.fingerprint} ${text}`;
      const vector = this.#prompts.get(key) ?? (await encoder.encode([{ text }], signal))[0];
      this.#prompts.set(key, vector);
      prompts.set(text, vector);
    }
    return prompts;
  }

  async #readTraining(set: VectorSet): Promise<TrainingVector[]> {
    const all: TrainingVector[] = [];
    for (;;) {
      const page = await findTrainingVectors(this.#database.session, set, all.at(-1)?.id ?? -1, VECTORS_A_READ);
      await inSlices(page, (row) => all.push({ ...row, length: Math.hypot(...row.vector) }));
      if (page.length < VECTORS_A_READ) return all;
    }
  }
}
