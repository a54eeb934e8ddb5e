import { isNotice } from './notices.ts';
import type { Box, Line, Outline } from './outline.ts';
import { isByline } from './published.ts';
import { holds, type Span, totalOver } from './spans.ts';

/**
 * - prose: sentences, the evidence of where the article is
 * - plain: a heading, cell, verse or caption, which belongs to the article if it stands inside it
 * - link: mostly link text, or the summary under a link to another page
 * - furniture: a notice, a control, a dateline, or anything in the page's menus, comments and footer
 */
export type LineKind = 'prose' | 'plain' | 'link' | 'furniture';

const FURNITURE_TAGS = new Set(['nav', 'aside', 'footer']);
const FURNITURE_NAME =
  /comment|footer|copyright|disclaimer|sidebar|breadcrumb|recommend|related|share|login|popup|cookie|(?:^|[\s_-])(?:foot|nav|navigation|menu|ads?|dialog|modal)(?:$|[\s_-])/i;

const MIN_LINKED_HEADLINE = 8;
const MAX_TEASER = 400;
const MIN_TEASERS = 3;

const SENTENCE_MARK = /[。！？；，]|[.!?,](?:\s|$)|[\u4e00-\u9fff],/;

const isLink = ({ linkShare }: Line): boolean => linkShare > 0.5;

export const isLinkedHeadline = (line: Line): boolean => isLink(line) && line.text.length >= MIN_LINKED_HEADLINE;

function kindByText(line: Line): LineKind {
  const { text } = line;
  if (isLink(line)) return 'link';
  if (isNotice(text) || isByline(line)) return 'furniture';
  return SENTENCE_MARK.test(text) ? 'prose' : 'plain';
}

/** A list of links, each with a summary, has enough prose to pass for an article. */
function markTeasers({ lines, boxes }: Outline, kinds: LineKind[], headlineAt: number): void {
  const headlinesIn = totalOver(lines.map((line) => Number(isLinkedHeadline(line))));
  const lengthOf = totalOver(lines.map(({ text }) => text.length));
  const cardsByParent = new Map<Box | undefined, Span[]>();
  const offer = (parent: Box | undefined, card: Span): void => {
    if (card.end - card.start < 2 || lengthOf(card) > MAX_TEASER || headlinesIn(card) === 0) return;
    if (holds(card, headlineAt)) return;
    if (!cardsByParent.get(parent)?.push(card)) cardsByParent.set(parent, [card]);
  };
  for (const box of boxes) offer(box.parent, box);
  for (const [at, line] of lines.entries()) {
    const isBareCard = /^(?:h\d|dt)$/.test(line.box.tag) && isLinkedHeadline(line) && at + 1 < lines.length;
    if (isBareCard) offer(line.box.parent, { start: at, end: at + 2 });
  }
  for (const cards of cardsByParent.values()) {
    if (cards.length >= MIN_TEASERS) for (const { start, end } of cards) kinds.fill('link', start, end);
  }
}

function markFurniture({ lines, boxes, root }: Outline, kinds: LineKind[], headlineAt: number): void {
  const proseIn = proseTotal(lines, kinds);
  const firstProse = kinds.indexOf('prose', headlineAt + 1);
  for (const box of boxes) {
    if (!FURNITURE_TAGS.has(box.tag) && !FURNITURE_NAME.test(box.name)) continue;
    // What wraps the article can have a name such as "has-sidebar" too.
    const opensArticle = holds(box, firstProse);
    const isWrapper = opensArticle && (holds(box, headlineAt) || proseIn(box) > proseIn(root) / 3);
    const holdsAllProse = headlineAt < 0 && proseIn(box) > proseIn(root) * 0.9;
    if (!isWrapper && !holdsAllProse) kinds.fill('furniture', box.start, box.end);
  }
}

export const proseTotal = (lines: Line[], kinds: LineKind[]): ((span: Span) => number) =>
  totalOver(lines.map(({ text }, at) => (kinds[at] === 'prose' ? text.length : 0)));

/** `headlineAt` is the index of the line that shows the title, or -1. */
export function lineKinds(outline: Outline, headlineAt: number): LineKind[] {
  const headline = outline.lines[headlineAt]?.text;
  const kinds = outline.lines.map((line) => (line.text === headline ? 'furniture' : kindByText(line)));
  markTeasers(outline, kinds, headlineAt);
  markFurniture(outline, kinds, headlineAt);
  return kinds;
}
