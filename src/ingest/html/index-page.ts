import { isLinkedHeadline, isProse, type Line, lengthOf } from './lines.ts';

/** A welcome or a slogan is shorter than this. */
const MIN_UNDATED_ARTICLE = 40;
const MIN_HEADLINES = 5;
/** Articles stand beside many headlines too, but seldom beside this many times their own length. */
const MAX_HEADLINES_TO_ARTICLE = 15;

/** Whether a page only leads to others. `isDatedStory`: it shows a headline and has a time of publication. */
export function isIndexPage(lines: Line[], body: Line[], isDatedStory: boolean): boolean {
  if (body.length === 0) return true;
  const links = lines.filter(({ linkShare }) => linkShare > 0);
  const proseLength = lengthOf(body.filter(isProse));
  if (proseLength === 0) return links.length > 0 && lengthOf(body) < Math.max(MIN_UNDATED_ARTICLE, lengthOf(links));
  const headlines = links.filter(isLinkedHeadline);
  if (isDatedStory || headlines.length < MIN_HEADLINES) return false;
  return proseLength < Math.max(MIN_UNDATED_ARTICLE, lengthOf(headlines) / MAX_HEADLINES_TO_ARTICLE);
}
