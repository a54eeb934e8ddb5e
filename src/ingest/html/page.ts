import { decodeText } from '../decode.ts';
import { findBody } from './body.ts';
import { isIndexPage } from './index-page.ts';
import { lineKinds } from './line-kinds.ts';
import { webAddress, webAddresses } from './links.ts';
import { parsePage } from './parse.ts';
import { findPublishedAt } from './published.ts';
import { findTitle } from './title.ts';

export interface ExtractedPage {
  title?: string;
  /** The article, a line for each paragraph. Where there is none, all that the page shows. */
  text: string;
  /** ISO 8601, with an offset. */
  publishedAt?: string;
  /** Distinct absolute http(s) addresses, without fragments. */
  links: string[];
  /** The page lists other pages and has no article of its own. */
  isIndex: boolean;
}

export interface PageSource {
  html: string | Uint8Array;
  url?: string;
  timeZone: string;
}

const DATELINE_REACH = 8;

export function extractPage({ html, url, timeZone }: PageSource): ExtractedPage {
  const { outline, markup } = parsePage(typeof html === 'string' ? html : decodeText(html));
  const { lines } = outline;
  const { title, headline } = findTitle(lines, markup);
  const headlineAt = headline ? lines.indexOf(headline) : -1;
  const body = findBody(outline, lineKinds(outline, headlineAt), headlineAt);
  const opening = headline ? headlineAt : Math.max(0, lines.indexOf(body[0]) - DATELINE_REACH / 2);
  const publishedAt = findPublishedAt(markup, lines.slice(opening, opening + DATELINE_REACH), lines, timeZone);
  return {
    title,
    text: (body.length > 0 ? body : lines).map(({ text }) => text).join('\n'),
    publishedAt,
    links: webAddresses(markup.hrefs, webAddress(markup.base ?? '', url)),
    isIndex: isIndexPage(lines, body, Boolean(headline && publishedAt)),
  };
}
