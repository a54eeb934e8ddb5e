import { type Content, foldInto, UNSPACED, unitsFor } from '../text/normalise.ts';
import { withRoom } from '../typed-arrays.ts';
import { reprintGroups } from './groups.ts';

type Labelled = Content & { categories: readonly number[] };

// The characters in a run.
const RUN = 4;
const CHARACTERS_READ = 600;
// At each of these lengths, half as many of a text's runs are kept.
const HALVED_AT = [20, 60, 150, 300];
// The share of its rare runs that a text must have from one other.
const MIN_SHARED = 0.6;
const LEAST_RUNS = 4;
// A run that more documents hold, or a quarter of a category, is a credit's or a template's.
const MOST_HOLDERS = 50;

// Every method asks for the same corpus's groups.
const known = new WeakMap<readonly Labelled[], Int32Array>();

/** Hashes of the runs of characters at the start of each text, end to end. Longer texts keep fewer, chosen by hash. */
function sampleRuns(texts: readonly string[]): { hashes: Int32Array; starts: Int32Array } {
  let hashes = new Int32Array(0);
  const starts = new Int32Array(texts.length + 1);
  const units = unitsFor(CHARACTERS_READ);
  for (const [index, text] of texts.entries()) {
    const length = foldInto(text.slice(0, CHARACTERS_READ), UNSPACED, units, 0);
    const highest = 0xffffffff >>> HALVED_AT.filter((least) => length >= least).length;
    let end = starts[index];
    hashes = withRoom(hashes, end + length);
    for (let at = 0; at + RUN <= length; at++) {
      const half = Math.imul((units[at] << 16) | units[at + 1], 0x85ebca6b);
      const hash = Math.imul(half ^ (half >>> 15) ^ ((units[at + 2] << 16) | units[at + 3]), 0x9e3779b1);
      if (hash >>> 0 <= highest) hashes[end++] = hash;
    }
    starts[index + 1] = end;
  }
  return { hashes, starts };
}

/** Replaces each hash by its slot in an open-addressing table. By slot: the first text that holds it, and how many do. */
function indexRuns(hashes: Int32Array, starts: Int32Array): { firsts: Int32Array; holders: Int32Array } {
  const shift = Math.clz32(Math.ceil(1.3 * starts[starts.length - 1]) | 1);
  const size = 2 ** (32 - shift);
  const [keys, firsts, holders] = [0, 0, 0].map(() => new Int32Array(size));
  for (let index = 0; index + 1 < starts.length; index++) {
    for (let at = starts[index]; at < starts[index + 1]; at++) {
      let slot = Math.imul(hashes[at], 0x85ebca6b) >>> shift;
      while (holders[slot] > 0 && keys[slot] !== hashes[at]) slot = (slot + 1) & (size - 1);
      if (holders[slot]++ === 0) firsts[slot] = index;
      keys[slot] = hashes[at];
      hashes[at] = slot;
    }
  }
  return { firsts, holders };
}

/**
 * For each document, the index of one whose fold it must share: its reprints do, and so do copies that were edited more
 * freely. Two texts in one fold cost nothing if they only look alike, whereas a copy in another fold is recalled, not
 * classified, and makes every trial look too good.
 */
export function foldGroups(documents: readonly Labelled[]): Int32Array {
  const groups = known.get(documents) ?? findGroups(documents);
  known.set(documents, groups);
  return groups;
}

function findGroups(documents: readonly Labelled[]): Int32Array {
  const reprints = reprintGroups(documents);
  // Shortest first, so that a text's sample of runs is within those of the texts before it.
  const originals = [...reprints.keys()]
    .filter((index) => reprints[index] === index)
    .sort((left, right) => documents[left].text.length - documents[right].text.length);
  const sizes = new Map<number | undefined, number>();
  for (const index of originals) {
    const [category] = documents[index].categories;
    sizes.set(category, (sizes.get(category) ?? 0) + 1);
  }
  const { hashes: slots, starts } = sampleRuns(originals.map((index) => documents[index].text));
  const { firsts, holders } = indexRuns(slots, starts);

  const groups = reprints.slice();
  const votes = new Int32Array(documents.length);
  for (const [place, index] of originals.entries()) {
    const mostHolders = Math.min(MOST_HOLDERS, (sizes.get(documents[index].categories[0]) as number) / 4);
    let rare = 0;
    let best = index;
    for (let at = starts[place]; at < starts[place + 1]; at++) {
      if (holders[slots[at]] > mostHolders) continue;
      rare++;
      const group = groups[originals[firsts[slots[at]]]];
      if (group !== index && ++votes[group] > votes[best]) best = group;
    }
    const isCopy = rare >= LEAST_RUNS && votes[best] >= MIN_SHARED * rare;
    for (let at = starts[place]; at < starts[place + 1]; at++) votes[groups[originals[firsts[slots[at]]]]] = 0;
    if (isCopy) groups[index] = best;
  }
  return groups.map((_, index) => groups[reprints[index]]);
}
