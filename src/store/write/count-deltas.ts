import { TermCounts } from '../../engine/statistics/term-counts.ts';
import type { Session } from '../database.ts';
import type { DocumentVersion } from '../document-rows.ts';
import { intArray, join, parseNumbers, type Sql, termArray } from '../sql.ts';
import { addToPending, addToStatistics, blockOf, Cells } from '../term-statistics.ts';
import { TERMS_A_STATEMENT } from '../terms.ts';

/** A write with this many distinct terms leaves its statistics pending. */
export const LARGE_WRITE_TERMS = 5000;

interface TermDelta {
  id: number;
  stored: number;
  training: number;
}

export interface DeltaTarget {
  session: Session;
  classifierId: number;
  revision: number;
  /** The text of a term that has no row yet. */
  newText: (id: number) => string | undefined;
}

/** What a set of added and removed documents does to the term statistics, summed so that each row is written once. */
export class CountDeltas {
  // Terms are counted under places of their own, so that a small write to a large vocabulary stays small.
  // By term, one more than its place. Pages that are never written cost nothing.
  readonly #places: Int32Array;
  readonly #ids: number[] = [];
  readonly #stored: number[] = [];
  readonly #training = new TermCounts();

  constructor(termLimit: number) {
    this.#places = new Int32Array(termLimit);
  }

  count({ terms: { ids, counts }, role, categories }: DocumentVersion, sign: 1 | -1): void {
    const places = new Int32Array(ids.length);
    for (let at = 0; at < ids.length; at++) {
      if (this.#places[ids[at]] === 0) {
        this.#places[ids[at]] = this.#ids.push(ids[at]);
        this.#stored.push(0);
      }
      places[at] = this.#places[ids[at]] - 1;
      this.#stored[places[at]] += sign;
    }
    if (role === 'TRAINING')
      this.#training[sign > 0 ? 'add' : 'remove']({ terms: { ids: places, counts }, categories });
  }

  /** Returns the change in the number of terms that training documents hold. */
  async write(target: DeltaTarget): Promise<number> {
    // In index order, neighbouring rows share their pages.
    const ids = new Int32Array(this.#ids).sort();
    let termCountChange = 0;
    for (let start = 0; start < ids.length; start += TERMS_A_STATEMENT / 4) {
      const deltas = Array.from(ids.subarray(start, start + TERMS_A_STATEMENT / 4), (id) => this.#deltaOf(id));
      const known = deltas.filter(({ id }) => target.newText(id) === undefined);
      const fresh = deltas.filter(({ id }) => target.newText(id) !== undefined);
      await insertTerms(target, fresh);
      termCountChange += (await updateTerms(target, known)) + fresh.filter(({ training }) => training > 0).length;
    }
    await this.#writeStatistics(target, ids);
    return termCountChange;
  }

  async #writeStatistics({ session, classifierId }: DeltaTarget, ids: Int32Array): Promise<void> {
    if (ids.length < LARGE_WRITE_TERMS) return addToStatistics(session, classifierId, this.#cellsOf(ids));
    for (let start = 0, end = 0; start < ids.length; start = end) {
      const block = blockOf(ids[start]);
      while (end < ids.length && blockOf(ids[end]) === block) end++;
      await addToPending(session, classifierId, block, this.#cellsOf(ids.subarray(start, end)));
    }
  }

  #deltaOf(id: number): TermDelta {
    const place = this.#places[id] - 1;
    return { id, stored: this.#stored[place], training: this.#training.documentFrequency(place) };
  }

  #cellsOf(ids: Int32Array): Cells {
    const cells = new Cells();
    for (const id of ids) {
      this.#training.forEachCellOf(this.#places[id] - 1, (_, category, documents, occurrences) =>
        cells.add(id, category, documents, occurrences),
      );
    }
    return cells;
  }
}

const columnsOf = (deltas: readonly TermDelta[]): Sql =>
  join((['id', 'training', 'stored'] as const).map((name) => intArray(deltas.map((delta) => delta[name]))));

async function insertTerms(
  { session, classifierId, revision, newText }: DeltaTarget,
  deltas: TermDelta[],
): Promise<void> {
  if (deltas.length === 0) return;
  await session.$executeRaw`
    INSERT INTO "Term" ("classifierId", revision, id, "documentFrequency", "storedFrequency", text)
    SELECT ${classifierId}, ${revision}, *
    FROM unnest(${columnsOf(deltas)}, ${termArray(deltas.map(({ id }) => newText(id) as string))})`;
}

async function updateTerms({ session, classifierId, revision }: DeltaTarget, deltas: TermDelta[]): Promise<number> {
  const changed = deltas.filter(({ training, stored }) => training !== 0 || stored !== 0);
  if (changed.length === 0) return 0;
  // Every row exists. As an upsert it is always an index probe, which the planner does not promise of a join.
  const [{ frequencies }] = await session.$queryRaw<{ frequencies: string }[]>`
    WITH written AS (
      INSERT INTO "Term" AS t ("classifierId", revision, text, id, "documentFrequency", "storedFrequency")
      SELECT ${classifierId}, ${revision}, '', * FROM unnest(${columnsOf(changed)})
      ON CONFLICT (id, "classifierId") DO UPDATE SET revision = excluded.revision,
        "documentFrequency" = t."documentFrequency" + excluded."documentFrequency",
        "storedFrequency" = t."storedFrequency" + excluded."storedFrequency"
      RETURNING id, "documentFrequency")
    SELECT array_agg("documentFrequency" ORDER BY id)::text AS frequencies FROM written`;
  return parseNumbers(frequencies).reduce(
    (change, frequency, at) => change + Math.sign(frequency) - Math.sign(frequency - changed[at].training),
    0,
  );
}
