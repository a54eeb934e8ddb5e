import { type Comparison, compare, mayBeNearInTime } from './compare.ts';
import { type Outline, PUBLISHED, STORED } from './outline.ts';
import type { Filed, OutlineIndex } from './outline-index.ts';

const MIN_LIKENESS = 0.19;
const NEIGHBOURS = 12;
const LATEST_MEMBERS = 8;
const COPY_COSINE = 0.9;

/** Whether at least as many members disagree as agree, so that a vague report cannot bridge two events. */
const isDisputed = (comparisons: readonly Comparison[], aspect: 'place' | 'time'): boolean =>
  comparisons.some((one) => one[aspect] < 0) && comparisons.reduce((sum, one) => sum + one[aspect], 0) <= 0;

/** The mean over the nearest and the latest members, so that a story can develop but does not drift from link to link. */
function likenessTo(outline: Outline, members: readonly Filed[]): number {
  const all = members.map((member) => compare(outline, member.outline));
  const isCopy = all.some(({ cosine, place, time }) => cosine >= COPY_COSINE && place >= 0 && time >= 0);
  if (isCopy) return 1;
  if (isDisputed(all, 'place') || isDisputed(all, 'time')) return 0;
  return all.reduce((sum, { likeness }) => sum + likeness, 0) / all.length;
}

/** The story that a document reports, if any does. An edited document stays in `ownStory` while it still fits there. */
export function chooseStory(index: OutlineIndex, outline: Outline, ownStory?: number): number | undefined {
  const neighbours = index.nearest(outline, NEIGHBOURS);
  const promising = neighbours.filter((other) => compare(outline, other.outline).likeness >= MIN_LIKENESS);
  let chosen: number | undefined;
  let best = MIN_LIKENESS;
  for (const storyId of new Set(promising.map((other) => other.storyId))) {
    const members = new Set([
      ...neighbours.filter((other) => other.storyId === storyId),
      ...index
        .latestOf(storyId, LATEST_MEMBERS)
        .filter(({ outline: other }) => mayBeNearInTime(outline, other[PUBLISHED], other[STORED])),
    ]);
    const likeness = likenessTo(outline, [...members]);
    if (likeness >= MIN_LIKENESS && storyId === ownStory) return storyId;
    if (likeness > best) [chosen, best] = [storyId, likeness];
  }
  return chosen;
}
