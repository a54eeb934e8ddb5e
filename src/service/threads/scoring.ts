import { availableParallelism } from 'node:os';
import { LRUCache } from 'lru-cache';
import { Piscina } from 'piscina';
import type { Verdict } from '../../engine/decision.ts';
import { METHODS } from '../../engine/methods/index.ts';
import type { ReadText } from '../../engine/methods/method.ts';
import { charactersOf, contentOf } from '../../engine/text/normalise.ts';
import { packagePath } from '../../package-root.ts';
import { chunked, mapInSlices } from '../../time-slices.ts';
import type { OpenModel } from '../live/open-model.ts';
import type { ScoreTask } from './score-worker.ts';

/** A model's copy for the threads. */
interface SharedModel {
  encoded: SharedArrayBuffer;
  /** Until they have started and opened it, batches do not wait for them. */
  isOpened: boolean;
}

// With less text in all, or in each document, sending it to a thread costs as much as scoring it.
const LEAST_CHARACTERS = 40_000;
const LEAST_MEAN_LENGTH = 150;
// The main thread also reads requests and writes answers, so it takes less of a batch than another thread does.
const MAIN_SHARE = 0.7;
// Copying a larger model would hold up other requests.
const MAX_MODEL_BYTES = 64 << 20;
const MAX_MODELS = 4;
const IDLE_MS = 30_000;

/** The context is asked for each text, because a write may be replayed between two slices. */
const scoreHere = (open: OpenModel, texts: readonly ReadText[]): Promise<Verdict[]> =>
  mapInSlices(texts, (text) => open.model.score(text, open.context()));

/** Scores texts. Worker threads take part of a large batch, if the model has learned nothing since it was stored. */
export class Scoring {
  readonly #threads: number;
  readonly #pool: Piscina;
  readonly #onError: (error: unknown) => void;
  readonly #shared = new LRUCache<number, SharedModel>({
    max: MAX_MODELS,
    ttl: IDLE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  constructor(onError: (error: unknown) => void, threads: number = Math.min(3, availableParallelism() - 1)) {
    this.#threads = threads;
    this.#onError = onError;
    this.#pool = new Piscina({
      filename: packagePath('dist/service/threads/score-worker.js'),
      minThreads: 0,
      maxThreads: Math.max(1, threads),
      idleTimeout: 2 * IDLE_MS,
      concurrentTasksPerWorker: 2,
      execArgv: [],
    });
  }

  async score(open: OpenModel, texts: readonly ReadText[]): Promise<Verdict[]> {
    const characters = texts.reduce((sum, text) => sum + charactersOf(text), 0);
    const isLarge = characters >= Math.max(LEAST_CHARACTERS, LEAST_MEAN_LENGTH * texts.length);
    const isWorthSharing = isLarge && this.#threads > 0 && this.#pool.queueSize === 0;
    const shared = isWorthSharing ? this.#share(open, texts) : undefined;
    if (!shared?.isOpened) return scoreHere(open, texts);

    const parts = chunked(texts, characters / (this.#threads + MAIN_SHARE), charactersOf);
    const sent = parts.splice(0, Math.min(this.#threads, parts.length - 1));
    const scoring = sent.map((part) => this.#send(open, shared, part));
    return (await Promise.all([...scoring, scoreHere(open, parts.flat())])).flat();
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  /** Undefined for a model that only this thread can ask. */
  #share(open: OpenModel, sample: readonly ReadText[]): SharedModel | undefined {
    const { reads, encode } = METHODS[open.method];
    const fitted = open.asStored();
    if (!fitted || reads.join() !== 'characters' || open.model.bytes > MAX_MODEL_BYTES) return undefined;
    const known = this.#shared.get(open.modelId);
    // Replacing one that is in use would have each batch copy a model.
    if (known || this.#shared.size === MAX_MODELS) return known;

    const bytes = encode(fitted);
    const shared = { encoded: new SharedArrayBuffer(bytes.length), isOpened: false };
    new Uint8Array(shared.encoded).set(bytes);
    this.#shared.set(open.modelId, shared);
    const [trial] = chunked(sample, LEAST_CHARACTERS, charactersOf);
    Promise.all(Array.from({ length: this.#threads }, () => this.#send(open, shared, trial))).then(() => {
      shared.isOpened = true;
    }, this.#onError);
    return shared;
  }

  #send(
    { method, modelId, context }: OpenModel,
    { encoded }: SharedModel,
    part: readonly ReadText[],
  ): Promise<Verdict[]> {
    const texts = part.map(contentOf);
    const keptIds = [...this.#shared.keys()];
    return this.#pool.run({ method, modelId, keptIds, encoded, context: context(), texts } satisfies ScoreTask);
  }
}
