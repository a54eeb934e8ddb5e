import { type Box, hasSentence, isLink, isLinkedHeadline, isProse, type Line } from './lines.ts';
import { isNotice } from './notices.ts';
import type { Outline } from './outline.ts';
import { isByline } from './published.ts';
import { holds, type Span, totalOver } from './spans.ts';
import { findTeasers } from './teasers.ts';

/**
 * - prose: sentences, the evidence of where the article is
 * - plain: a heading, cell or caption, which belongs to the article if it stands inside it
 * - link: mostly link text, or the summary under a link to another page
 * - furniture: the headline, a byline, a notice, a control, or anything in the menus, comments and footer
 */
export type LineKind = 'prose' | 'plain' | 'link' | 'furniture';

const FURNITURE_TAGS = new Set(['nav', 'aside', 'footer']);
const FURNITURE_NAME =
  /comment(?!ary)|footer|copyright|disclaimer|sidebar|breadcrumb|recommend|related|share|login|popup|cookie|player|(?:^|[\s_-])(?:foot|nav|navigation|menu|ads?|dialog|modal)(?:$|[\s_-])/i;
/** What wraps the article can have a name such as "content has-sidebar". */
const WRAPPER_NAME = /(?:^|\s)(?:article|content|main|post|entry)(?:[_-]?(?:content|body))?(?:$|\s)/i;

function kindByText(line: Line): LineKind {
  if (isLink(line)) return 'link';
  if (isNotice(line.text) || isByline(line)) return 'furniture';
  return isProse(line) ? 'prose' : 'plain';
}

export const proseTotal = (lines: Line[], kinds: LineKind[]): ((span: Span) => number) =>
  totalOver(lines.map(({ text }, at) => (kinds[at] === 'prose' ? text.length : 0)));

/** A table with header cells holds data, so its links are content. Other tables lay out the page. */
function dataTables(boxes: Box[]): Set<Box> {
  const tables = new Set<Box>();
  for (const { tag, parent } of boxes) {
    if (tag === 'th' && parent?.parent?.tag === 'table') tables.add(parent.parent);
  }
  return tables;
}

function findFurniture({ lines, boxes, root }: Outline, kinds: LineKind[], headlineAt: number): Span[] {
  const proseIn = proseTotal(lines, kinds);
  const opening = lines.findIndex((line, at) => at > headlineAt && kinds[at] === 'prose' && hasSentence(line));
  const wrapsArticle = (box: Box): boolean => {
    const share = proseIn(box) / proseIn(root);
    if (holds(box, opening)) return holds(box, headlineAt) || share > 1 / 3;
    return WRAPPER_NAME.test(box.name) ? share > 0.5 : headlineAt < 0 && share > 0.9;
  };
  return boxes.filter(
    (box) => (box.isHidden || FURNITURE_TAGS.has(box.tag) || FURNITURE_NAME.test(box.name)) && !wrapsArticle(box),
  );
}

/** `headlineAt` is the index of the line that shows the title, or -1. */
export function lineKinds(outline: Outline, headlineAt: number): LineKind[] {
  const headline = outline.lines[headlineAt]?.text;
  const kinds = outline.lines.map((line) => (line.text === headline ? 'furniture' : kindByText(line)));
  for (const { start, end } of findTeasers(outline, headlineAt)) kinds.fill('link', start, end);
  for (const { start, end } of dataTables(outline.boxes)) {
    for (let at = start; at < end; at++) {
      if (kinds[at] === 'link' && !isLinkedHeadline(outline.lines[at])) kinds[at] = 'plain';
    }
  }
  for (const { start, end } of findFurniture(outline, kinds, headlineAt)) kinds.fill('furniture', start, end);
  return kinds;
}
