import type { Content } from '../text/normalise.ts';
import { sketchOf } from './fingerprint.ts';
import { SketchIndex } from './reprints.ts';

const known = new WeakMap<readonly Content[], Int32Array>();

/** For each content, the index of one that stands for it and all its reprints: the shortest, which has the fewest credits. */
export function reprintGroups(contents: readonly Content[]): Int32Array {
  // Every method asks for the same corpus's groups.
  let groups = known.get(contents);
  if (groups?.length === contents.length) return groups;
  groups = new Int32Array(contents.length);
  const index = new SketchIndex<number>();
  const byLength = Float64Array.from(contents, ({ text }, at) => text.length * contents.length + at).sort();
  for (const place of byLength) {
    const at = place % contents.length;
    groups[at] = index.join(sketchOf(contents[at]), at);
  }
  known.set(contents, groups);
  return groups;
}

/** How many of `contents` are reprints of one of `originals`. */
export function countReprints(contents: readonly Content[], originals: readonly Content[]): number {
  const index = new SketchIndex<true>();
  for (const original of originals) index.add(sketchOf(original), true);
  return contents.filter((content) => index.find(sketchOf(content))).length;
}
