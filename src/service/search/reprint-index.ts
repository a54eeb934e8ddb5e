import pLimit from 'p-limit';
import { fingerprintOf, isReprint, readFingerprint, type Sketch } from '../../engine/reprints/fingerprint.ts';
import { reprintKeys } from '../../engine/reprints/reprints.ts';
import type { Content } from '../../engine/text/normalise.ts';
import type { Classifier } from '../../store/classifiers.ts';
import type { Session } from '../../store/database.ts';
import { findFingerprints } from '../../store/fingerprints.ts';
import { type Fingerprinted, fingerprintsAfter } from '../../store/revision-log.ts';
import { chunked, inSlices, mapInSlices } from '../../time-slices.ts';

const BYTES_AN_ENTRY = 100;
// A key that many documents share is a template's, so only its oldest and newest are compared.
const COMPARED_AT_EACH_END = 4;
const IDS_A_STATEMENT = 2000;
// The documents of one step share their candidates' fingerprints, so larger steps read fewer.
const COMPARED_A_STEP = 50_000;

/** One classifier's document ids under the keys of their fingerprints. Ids of documents that are gone linger harmlessly. */
export class ReprintIndex {
  readonly #session: Session;
  readonly #idsByKey = new Map<number, number[]>();
  /** By document: those that shared a key with it when it was indexed, until `groups` has compared them. */
  readonly #uncompared = new Map<number, number[]>();
  readonly #groups = new Map<number, number>();
  readonly #turn = pLimit(1);
  #groupCount = 0;
  #entries = 0;
  #revision = 0;

  constructor(session: Session) {
    this.#session = session;
  }

  get bytes(): number {
    return BYTES_AN_ENTRY * this.#entries;
  }

  /** For each of these stored documents, whether it is a reprint of one that was stored before it. */
  async areReprints(classifier: Classifier, documents: readonly (Content & { id: number })[]): Promise<boolean[]> {
    await this.#reach(classifier);
    const asked = await mapInSlices(documents, (document) => {
      const fingerprint = fingerprintOf(document);
      const candidates = reprintKeys(fingerprint).flatMap((key) => this.#candidates(key, (id) => id < document.id));
      return { sketch: readFingerprint(fingerprint), candidates };
    });
    const stored = await this.#fingerprints(
      classifier,
      asked.flatMap(({ candidates }) => candidates),
    );
    return mapInSlices(asked, ({ sketch, candidates }) =>
      candidates.some((id) => isReprint(sketch, readFingerprint(stored.get(id) ?? ''))),
    );
  }

  /** A number for each document that has had a reprint, which it shares with them. Some of them may be gone. */
  async groups(classifier: Classifier): Promise<ReadonlyMap<number, number>> {
    await this.#reach(classifier);
    await this.#turn(async () => {
      for (const entries of chunked([...this.#uncompared], COMPARED_A_STEP)) {
        const stored = await this.#fingerprints(classifier, entries.flat(2));
        const sketchOf = (id: number): Sketch => readFingerprint(stored.get(id) ?? '');
        await inSlices(entries, ([id, candidates]) => {
          const sketch = sketchOf(id);
          const original = candidates.find((other) => isReprint(sketch, sketchOf(other)));
          if (original === undefined) return;
          const group = this.#groups.get(original) ?? this.#groups.get(id) ?? this.#groupCount++;
          this.#groups.set(original, group).set(id, group);
        });
      }
      this.#uncompared.clear();
    });
    return this.#groups;
  }

  async #fingerprints({ id }: Classifier, documentIds: readonly number[]): Promise<Map<number, string>> {
    const stored = new Map<number, string>();
    for (const ids of chunked([...new Set(documentIds)], IDS_A_STATEMENT))
      for (const entry of await findFingerprints(this.#session, id, ids)) stored.set(...entry);
    return stored;
  }

  #candidates(key: number, isWanted: (id: number) => boolean): number[] {
    const ids = this.#idsByKey.get(key) ?? [];
    const found = new Set<number>();
    for (let at = 0; at < ids.length && found.size < COMPARED_AT_EACH_END; at++)
      if (isWanted(ids[at])) found.add(ids[at]);
    for (let at = ids.length - 1; at >= 0 && found.size < 2 * COMPARED_AT_EACH_END; at--)
      if (isWanted(ids[at])) found.add(ids[at]);
    return [...found];
  }

  #index({ id, fingerprint }: Fingerprinted): void {
    const keys = reprintKeys(fingerprint);
    const candidates = new Set(keys.flatMap((key) => this.#candidates(key, (other) => other !== id)));
    // An edited document may no longer belong to its group.
    this.#groups.delete(id);
    if (candidates.size > 0) this.#uncompared.set(id, [...candidates]);
    for (const key of keys) if (!this.#idsByKey.get(key)?.push(id)) this.#idsByKey.set(key, [id]);
    this.#entries += keys.length;
  }

  #reach({ id: classifierId, revision, dictionaryRevision }: Classifier): Promise<void> {
    return this.#turn(async () => {
      if (revision <= this.#revision) return;
      // Analysing documents again renews their fingerprints in place, and ends with a new dictionary revision.
      if (dictionaryRevision > this.#revision) {
        this.#idsByKey.clear();
        [this.#entries, this.#revision] = [0, 0];
      }
      for await (const page of fingerprintsAfter(this.#session, classifierId, this.#revision))
        await inSlices(page, (document) => this.#index(document));
      this.#revision = revision;
    });
  }
}
