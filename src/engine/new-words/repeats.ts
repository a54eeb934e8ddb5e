import type { Steps } from '../text/segmenter.ts';
import { BREAK, type HanText, NUMBER, type Occurrence } from './han-text.ts';

/** A run of characters that recurs among varied neighbours. */
export interface Repeat {
  text: string;
  occurrences: number;
  documentFrequency: number;
  /** In a few of the documents that hold it, spread over them all. */
  examples: Occurrence[];
  /** The entropy, in nats, of the characters before it or of those after it, whichever is less. */
  variety: number;
  /** The pointwise mutual information, in nats, of its two parts, where it splits most easily. */
  cohesion: number;
}

const MAX_EXAMPLES = 8;
const MAX_LENGTH = 6;
const MIN_DOCUMENTS = 3;
// A run must occur once in this many characters, which bounds how many runs are kept.
const CHARACTERS_AN_OCCURRENCE = 1_500_000;
const MIN_VARIETY = 0.6;
const MIN_COHESION = 1.5;
// A run that mostly follows these begins with a measure word, as 场比赛 does.
const COUNTING = [
  NUMBER,
  ...Array.from('一二两三四五六七八九十百千万几多半这那每该此本首各某', (one) => one.charCodeAt(0)),
];
const MAX_COUNTED = 0.7;
const POSITIONS_A_STEP = 100_000;

/** Counts every frequent run, by sorting positions by their next character, and each group by the one after. */
class RunCounter {
  readonly counts = new Map<string, number>();
  readonly varied: Omit<Repeat, 'cohesion'>[] = [];
  readonly #text: HanText;
  readonly #minCount: number;
  readonly #tally = new Int32Array(0x10000);

  constructor(text: HanText) {
    this.#text = text;
    this.#minCount = Math.max(MIN_DOCUMENTS, Math.round(text.length / CHARACTERS_AN_OCCURRENCE));
  }

  *countAll(): Steps<void> {
    const { units, length } = this.#text;
    const ends = new Int32Array(0x10001);
    const positions = new Int32Array(length);
    for (let from = 0; from < length; from += POSITIONS_A_STEP, yield)
      for (let at = from; at < Math.min(length, from + POSITIONS_A_STEP); at++) ends[units[at] + 1]++;
    for (let unit = 1; unit < ends.length; unit++) ends[unit] += ends[unit - 1];
    for (let from = 0; from < length; from += POSITIONS_A_STEP, yield)
      for (let at = from; at < Math.min(length, from + POSITIONS_A_STEP); at++) positions[ends[units[at]]++] = at;

    const pending: [string, Int32Array][] = [];
    for (let unit = NUMBER + 1; unit < 0x10000; unit++) {
      if (ends[unit] - ends[unit - 1] >= this.#minCount)
        pending.push([String.fromCharCode(unit), positions.subarray(ends[unit - 1], ends[unit])]);
    }
    for (let run = pending.pop(), work = 0; run; run = pending.pop()) {
      this.#count(...run, pending);
      work += run[1].length + 20;
      if (work < POSITIONS_A_STEP / 4) continue;
      work = 0;
      yield;
    }
  }

  #count(run: string, positions: Int32Array, pending: [string, Int32Array][]): void {
    this.counts.set(run, positions.length);
    const following = this.#tallyAt(positions, run.length);
    const after = this.#entropy(following, positions.length);
    const longer = run.length < MAX_LENGTH ? following : [];
    const frequent = longer.filter((unit) => unit > NUMBER && this.#tally[unit] >= this.#minCount);
    const sorted = this.#sort(positions, run, following, frequent, pending);
    if (run.length > 1 && after >= MIN_VARIETY) this.#offer(run, positions, after);
    positions.set(sorted);
  }

  #offer(text: string, positions: Int32Array, after: number): void {
    const preceding = this.#tallyAt(positions, -1);
    const variety = Math.min(after, this.#entropy(preceding, positions.length));
    const counted = COUNTING.reduce((sum, unit) => sum + this.#tally[unit], 0);
    for (const unit of preceding) this.#tally[unit] = 0;
    if (variety < MIN_VARIETY || counted > MAX_COUNTED * positions.length) return;
    const firsts = this.#text.firstInEach(positions);
    if (firsts.length < Math.max(MIN_DOCUMENTS, this.#minCount / 2)) return;
    const length = Math.min(MAX_EXAMPLES, firsts.length);
    const examples = Array.from({ length }, (_, at) => firsts[Math.floor((at * firsts.length) / length)]);
    this.varied.push({ text, occurrences: positions.length, documentFrequency: firsts.length, examples, variety });
  }

  /** Tallies the characters at an offset from the positions, and returns which there are. */
  #tallyAt(positions: Int32Array, offset: number): number[] {
    const [{ units }, tally] = [this.#text, this.#tally];
    const seen: number[] = [];
    for (let at = 0; at < positions.length; at++) {
      const unit = units[positions[at] + offset];
      if (tally[unit]++ === 0) seen.push(unit);
    }
    return seen;
  }

  /**
   * The entropy of the tallied neighbours. Each break counts as a different one, since a word may end wherever a clause
   * does.
   */
  #entropy(seen: readonly number[], total: number): number {
    let sum = 0;
    for (const unit of seen)
      if (unit !== BREAK && this.#tally[unit] > 1) sum += this.#tally[unit] * Math.log(this.#tally[unit]);
    return Math.log(total) - sum / total;
  }

  /**
   * Queues each frequent longer run on `pending`, as a view of `positions`, and returns what the caller must then copy
   * to the start of `positions` to fill those views. Clears the tally.
   */
  #sort(
    positions: Int32Array,
    run: string,
    seen: readonly number[],
    frequent: readonly number[],
    pending: [string, Int32Array][],
  ): Int32Array {
    const [{ units }, tally] = [this.#text, this.#tally];
    const sizes = frequent.map((unit) => tally[unit]);
    for (const unit of seen) tally[unit] = 0;
    let end = 0;
    for (const [at, unit] of frequent.entries()) {
      // One more than where its next position goes, so that 0 marks the runs that are dropped.
      tally[unit] = end + 1;
      pending.push([run + String.fromCharCode(unit), positions.subarray(end, end + sizes[at])]);
      end += sizes[at];
    }
    const sorted = new Int32Array(end);
    for (let at = 0; end > 0 && at < positions.length; at++) {
      const unit = units[positions[at] + run.length];
      if (tally[unit] > 0) sorted[tally[unit]++ - 1] = positions[at];
    }
    for (const unit of frequent) tally[unit] = 0;
    return sorted;
  }
}

/** The runs of two to six characters that hold together and stand free, as words do. */
export function* findRepeats(text: HanText): Steps<Repeat[]> {
  const counter = new RunCounter(text);
  yield* counter.countAll();
  const repeats: Repeat[] = [];
  for (const [place, run] of counter.varied.entries()) {
    if (place % 2000 === 0) yield;
    let product = 0;
    for (let at = 1; at < run.text.length; at++) {
      const [left, right] = [run.text.slice(0, at), run.text.slice(at)].map(
        (part) => counter.counts.get(part) as number,
      );
      product = Math.max(product, left * right);
    }
    const cohesion = Math.log((run.occurrences * text.length) / product);
    if (cohesion >= MIN_COHESION) repeats.push({ ...run, cohesion });
  }
  return repeats;
}
