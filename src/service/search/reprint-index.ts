import pLimit from 'p-limit';
import { fingerprintOf, isReprint, readFingerprint } from '../../engine/reprints/fingerprint.ts';
import { reprintKeys } from '../../engine/reprints/reprints.ts';
import type { Content } from '../../engine/text/normalise.ts';
import type { Classifier } from '../../store/classifiers.ts';
import type { Session } from '../../store/database.ts';
import { findFingerprints, fingerprintsAfter } from '../../store/fingerprints.ts';
import { chunked, inSlices, mapInSlices } from '../../time-slices.ts';

const BYTES_AN_ENTRY = 100;
// A key that many documents share is a template's, so only its oldest and newest are compared.
const COMPARED_AT_EACH_END = 4;
const IDS_A_STATEMENT = 2000;

/** One classifier's document ids under the keys of their fingerprints. Ids of documents that are gone linger harmlessly. */
export class ReprintIndex {
  readonly #session: Session;
  readonly #idsByKey = new Map<number, number[]>();
  readonly #turn = pLimit(1);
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
      const candidates = reprintKeys(fingerprint).flatMap((key) => this.#candidates(key, document.id));
      return { sketch: readFingerprint(fingerprint), candidates };
    });
    const stored = new Map<number, string>();
    for (const ids of chunked([...new Set(asked.flatMap(({ candidates }) => candidates))], IDS_A_STATEMENT))
      for (const entry of await findFingerprints(this.#session, classifier.id, ids)) stored.set(...entry);
    return mapInSlices(asked, ({ sketch, candidates }) =>
      candidates.some((id) => isReprint(sketch, readFingerprint(stored.get(id) ?? ''))),
    );
  }

  #candidates(key: number, before: number): number[] {
    const earlier = (this.#idsByKey.get(key) ?? []).filter((id) => id < before);
    earlier.splice(COMPARED_AT_EACH_END, Math.max(0, earlier.length - 2 * COMPARED_AT_EACH_END));
    return earlier;
  }

  #reach({ id: classifierId, revision, dictionaryRevision }: Classifier): Promise<void> {
    return this.#turn(async () => {
      if (revision <= this.#revision) return;
      // Analysing documents again renews their fingerprints in place, and ends with a new dictionary revision.
      if (dictionaryRevision > this.#revision) {
        this.#idsByKey.clear();
        [this.#entries, this.#revision] = [0, 0];
      }
      for await (const page of fingerprintsAfter(this.#session, classifierId, this.#revision)) {
        await inSlices(page, ({ id, fingerprint }) => {
          for (const key of reprintKeys(fingerprint)) {
            if (!this.#idsByKey.get(key)?.push(id)) this.#idsByKey.set(key, [id]);
            this.#entries++;
          }
        });
      }
      this.#revision = revision;
    });
  }
}
