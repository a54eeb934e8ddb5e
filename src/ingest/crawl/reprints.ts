import { isReprint, type Sketch, sketchOf } from './fingerprint.ts';

const KEYS_AN_ARTICLE = 8;
/** A clause that many articles share tells none apart. The cap keeps a look-up's cost constant. */
const ARTICLES_A_KEY = 4;

/** The articles seen so far, each filed under a few of its clauses. */
export class Reprints {
  readonly #fingerprints = new Set<string>();
  readonly #byClause = new Map<number, Sketch[]>();

  constructor(fingerprints: Iterable<string>) {
    for (const fingerprint of fingerprints) this.add(fingerprint);
  }

  has(fingerprint: string): boolean {
    if (this.#fingerprints.has(fingerprint)) return true;
    const sketch = sketchOf(fingerprint);
    const candidates = new Set(sketch.clauses.flatMap((hash) => this.#byClause.get(hash) ?? []));
    return [...candidates].some((candidate) => isReprint(sketch, candidate));
  }

  add(fingerprint: string): void {
    this.#fingerprints.add(fingerprint);
    const sketch = sketchOf(fingerprint);
    const filedUnder = (hash: number): Sketch[] => this.#byClause.get(hash) ?? [];
    const keys = sketch.clauses.filter((hash) => filedUnder(hash).length < ARTICLES_A_KEY).slice(0, KEYS_AN_ARTICLE);
    for (const hash of keys) this.#byClause.set(hash, [...filedUnder(hash), sketch]);
  }
}
