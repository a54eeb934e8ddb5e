import { type Box, isLinkedHeadline } from './lines.ts';
import type { Outline } from './outline.ts';
import { holds, type Span, totalOver } from './spans.ts';

const MAX_TEASER = 600;
const MIN_TEASERS = 3;

/** Finds lists of linked headlines with summaries, which have enough prose to pass for an article. */
export function findTeasers({ lines, boxes }: Outline, headlineAt: number): Span[] {
  const headlinesIn = totalOver(lines.map((line) => Number(isLinkedHeadline(line))));
  const lengthIn = totalOver(lines.map(({ text }) => text.length));
  // A card opens with its link. A short article is followed by links, and is no card.
  const isCard = (span: Span): boolean =>
    span.end - span.start > 1 &&
    lengthIn(span) <= MAX_TEASER &&
    headlinesIn({ start: span.start, end: Math.min(span.end - 1, span.start + 3) }) > 0 &&
    !holds(span, headlineAt);
  const cardsByList = new Map<Box | undefined, Span[]>();
  const offer = (list: Box | undefined, span: Span): void => {
    if (!isCard(span)) return;
    const cards = cardsByList.get(list) ?? [];
    cards.push(span);
    cardsByList.set(list, cards);
  };
  for (const box of boxes) {
    offer(box.parent, box);
    const headsBareCard = /^(?:h\d|dt)$/.test(box.tag) && box.end < (box.parent?.end ?? 0);
    if (headsBareCard) offer(box.parent, { start: box.start, end: box.end + 1 });
  }
  return [...cardsByList.values()].filter((cards) => cards.length >= MIN_TEASERS).flat();
}
