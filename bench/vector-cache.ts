import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { Encoder } from '../src/encoder/encoder.ts';
import { contentHash } from '../src/engine/text/content-hash.ts';
import type { Content } from '../src/engine/text/normalise.ts';
import { chunked } from '../src/time-slices.ts';

/** Encodes each text once. With a `file`, also across runs: a line for each text, of its hash and its vector. */
export class VectorCache {
  readonly #encoder: Encoder;
  readonly #file: string | undefined;
  readonly #vectors = new Map<string, Int8Array>();

  constructor(encoder: Encoder, file?: string) {
    this.#encoder = encoder;
    this.#file = file;
    for (const line of file && existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : []) {
      const [fingerprint, hash, vector] = line.split(' ');
      if (fingerprint === encoder.fingerprint) this.#vectors.set(hash, new Int8Array(Buffer.from(vector, 'base64')));
    }
  }

  async attach<Text extends Content>(texts: readonly Text[]): Promise<(Text & { hash: string; vector: Int8Array })[]> {
    const hashed = texts.map((text) => ({ ...text, hash: contentHash(text) }));
    for (const batch of chunked(
      hashed.filter(({ hash }) => !this.#vectors.has(hash)),
      200,
    )) {
      const vectors = await this.#encoder.encode(batch);
      const lines = batch.map(({ hash }, at) => {
        this.#vectors.set(hash, vectors[at]);
        return `${this.#encoder.fingerprint} ${hash} ${Buffer.from(vectors[at]).toString('base64')}\n`;
      });
      if (this.#file) appendFileSync(this.#file, lines.join(''));
    }
    return hashed.map((text) => ({ ...text, vector: this.#vectors.get(text.hash) as Int8Array }));
  }
}
