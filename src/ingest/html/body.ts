import { type LineKind, proseTotal } from './line-kinds.ts';
import type { Box, Line } from './lines.ts';
import type { Outline } from './outline.ts';
import { chooseWithReadability } from './readability.ts';
import { holds, richestSpan, type Span, totalOver } from './spans.ts';

/** What a character of each kind adds to the case that some lines are the article. */
const WORTH: Record<LineKind, number> = { prose: 1, plain: -0.05, link: -0.7, furniture: -0.5 };
/** A wider box must be worth this much more, so that a stray sentence beside the article does not pull it in. */
const WIDENING_GAIN = 1.25;
/** The share of a page's prose that must follow a headline in its box, for the search to keep to that box. */
const MIN_SHARE_UNDER_HEADLINE = 0.2;
/** Readability's time grows faster than its input, and the longest lines are enough to place the article. */
const MAX_LINES_SHOWN = 300;

function closest(box: Box, accepts: (box: Box) => boolean): Box {
  return box.parent && !accepts(box) ? closest(box.parent, accepts) : box;
}

const boxAround = (lines: Line[], span: Span): Box => closest(lines[span.start].box, ({ end }) => end >= span.end);

function longest(lines: Line[]): Line[] {
  const byLength = lines.toSorted((left, right) => right.text.length - left.text.length);
  const kept = new Set(byLength.slice(0, MAX_LINES_SHOWN));
  return lines.filter((line) => kept.has(line));
}

/** An article follows its headline, in a box that they share. */
function searchSpan({ lines, root }: Outline, kinds: LineKind[], headlineAt: number): Span {
  if (headlineAt < 0) return root;
  const proseIn = proseTotal(lines, kinds);
  const start = headlineAt + 1;
  const isEnough = ({ tag, end }: Box): boolean =>
    proseIn({ start, end }) > (tag === 'article' ? 0 : proseIn(root) * MIN_SHARE_UNDER_HEADLINE);
  const box = closest(lines[headlineAt].box, isEnough);
  return isEnough(box) ? { start, end: box.end } : root;
}

/** The box that Readability takes for the article, among the prose of `span`. */
function heartOf(lines: Line[], kinds: LineKind[], { start, end }: Span): Box {
  const prose = lines.slice(start, end).filter((_, at) => kinds[start + at] === 'prose');
  const chosen = prose.length > 1 ? chooseWithReadability(longest(prose)) : [];
  const heart = chosen.length > 0 ? chosen : prose;
  return boxAround(lines, { start: lines.indexOf(heart[0]), end: lines.indexOf(heart[heart.length - 1]) + 1 });
}

/** Adds the headings, tables and signatures that adjoin the prose in its own box. */
function withPlainEdges(lines: Line[], kinds: LineKind[], prose: Span): Span {
  const box = closest(boxAround(lines, prose), ({ tag }) => tag !== 'p');
  let { start, end } = prose;
  while (start > box.start && kinds[start - 1] === 'plain') start--;
  while (end < box.end && kinds[end] === 'plain') end++;
  return { start, end };
}

/** Readability finds the heart of the article. Its box widens while that gains prose, and its edges are trimmed. */
export function findBody(outline: Outline, kinds: LineKind[], headlineAt: number): Line[] {
  const { lines } = outline;
  if (!kinds.includes('prose')) return lines.filter((_, at) => kinds[at] === 'plain');
  const searched = searchSpan(outline, kinds, headlineAt);
  const worths = lines.map(({ text }, at) => (at < searched.start ? 0 : text.length * WORTH[kinds[at]]));
  const worthOf = totalOver(worths);
  let best = heartOf(lines, kinds, searched);
  const isWholeArticle = (box: Box): boolean => box.tag === 'article' && holds(box, headlineAt);
  for (let box = best; box.parent && !isWholeArticle(box); ) {
    box = box.parent;
    if (worthOf(box) > Math.max(worthOf(best), 0) * WIDENING_GAIN) best = box;
  }
  const { start, end } = withPlainEdges(lines, kinds, richestSpan(worths, best));
  return lines.slice(start, end).filter((_, at) => kinds[start + at] === 'prose' || kinds[start + at] === 'plain');
}
