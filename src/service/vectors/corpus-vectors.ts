import type { Encoder } from '../../encoder/encoder.ts';
import type { CategoryText } from '../../engine/category-text.ts';
import type { CorpusVectors, EncodedText } from '../../engine/encoding.ts';
import { compareText } from '../../engine/text/normalise.ts';
import type { Session } from '../../store/database.ts';
import { findDocuments } from '../../store/documents.ts';
import { countEncoded, sampleUnlabelled } from '../../store/vectors.ts';
import { chunked } from '../../time-slices.ts';
import { versionDocuments } from '../history/pinned.ts';
import type { CorpusSource } from '../threads/fitting.ts';
import { type StoredText, unlessUnavailable, type Vectors } from './vectors.ts';

// More unlabelled documents, or more characters of each, teach little more.
export const POOL_DOCUMENTS = 20_000;
export const POOL_CHARACTERS = 2000;
const DOCUMENTS_A_READ = 500;

/** Gives a corpus its vectors while it is read for a fit. */
export class CorpusEncoder {
  readonly #session: Session;
  readonly #vectors: Vectors;
  readonly #source: CorpusSource;
  readonly #encoder: Encoder;
  readonly #signal: AbortSignal | undefined;
  #counts = { labelledCount: 0, unlabelledCount: 0 };

  /**
   * A settle of the present takes the vectors that exist, and gets undefined if the encoder is not downloaded. Versions
   * and evaluations wait for the encoder and for every vector.
   */
  static async begin(
    session: Session,
    vectors: Vectors,
    source: CorpusSource,
    signal?: AbortSignal,
  ): Promise<CorpusEncoder | undefined> {
    const setting = source.encoder ?? (source.version ?? source.classifier).settings.encoder;
    const encoder = waitsForAll(source)
      ? await vectors.fetch(setting, { signal })
      : await unlessUnavailable(vectors.openIfHere(setting));
    if (!encoder) return undefined;
    const begun = new CorpusEncoder(session, vectors, source, encoder, signal);
    // Counted first, so that a vector which is made meanwhile leads to another fit.
    begun.#counts = await countEncoded(session, { classifierId: source.classifier.id, ...encoder });
    return begun;
  }

  private constructor(
    session: Session,
    vectors: Vectors,
    source: CorpusSource,
    encoder: Encoder,
    signal?: AbortSignal,
  ) {
    this.#session = session;
    this.#vectors = vectors;
    this.#source = source;
    this.#encoder = encoder;
    this.#signal = signal;
  }

  async withVectors<Text extends StoredText>(documents: readonly Text[]): Promise<(Text & { vector?: Int8Array })[]> {
    const { id } = this.#source.classifier;
    const vectors = await (waitsForAll(this.#source)
      ? this.#vectors.complete(id, this.#encoder, documents, this.#signal)
      : this.#vectors.stored(id, this.#encoder, documents));
    return documents.map((document, at) => ({ ...document, vector: vectors[at] }));
  }

  async *unlabelled(): AsyncGenerator<EncodedText[]> {
    for await (const page of this.#source.version ? this.#versionPool() : this.#presentPool()) {
      yield (await this.withVectors(page)).flatMap(({ title, text, vector }) =>
        vector ? { title, text: text.slice(0, POOL_CHARACTERS), vector } : [],
      );
    }
  }

  async finish(categories: readonly CategoryText[]): Promise<Omit<CorpusVectors, 'unlabelled'>> {
    const { name: encoder, fingerprint } = this.#encoder;
    const prompts = await this.#vectors.prompts(this.#encoder, categories, this.#signal);
    return { encoding: { encoder, fingerprint, ...this.#counts }, prompts };
  }

  async *#presentPool(): AsyncGenerator<StoredText[]> {
    const { id } = this.#source.classifier;
    for (const ids of chunked(await sampleUnlabelled(this.#session, id, POOL_DOCUMENTS), DOCUMENTS_A_READ))
      yield (await findDocuments(this.#session, id, { ids })).sort(byHash);
  }

  async *#versionPool(): AsyncGenerator<StoredText[]> {
    const { classifier, version } = this.#source as Required<CorpusSource>;
    let pool: StoredText[] = [];
    for await (const page of versionDocuments(this.#session, version, classifier.categories, ['UNLABELLED']))
      pool = [...pool, ...page].sort(byHash).slice(0, POOL_DOCUMENTS);
    yield* chunked(pool, DOCUMENTS_A_READ);
  }
}

const waitsForAll = ({ version, withHeldOut }: CorpusSource): boolean => Boolean(version || withHeldOut);

const byHash = (left: StoredText, right: StoredText): number => compareText(left.hash, right.hash);
