import { decodeText, detectEncoding } from '../decode.ts';
import { findBody } from './body.ts';
import { isIndexPage } from './index-page.ts';
import { lineKinds } from './line-kinds.ts';
import { webAddress, webAddresses } from './links.ts';
import { readListing } from './listing.ts';
import { type ListingKind, listingKindOf } from './listing-kind.ts';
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
  /** Those of `links` outside the site's menus and footer: on a search page, the results. */
  mainLinks: string[];
  /** Set when the page is no HTML but a list of addresses. */
  listing?: ListingKind;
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
  const encoding = typeof html === 'string' ? 'utf-8' : detectEncoding(html);
  const source = typeof html === 'string' ? html : decodeText(html, encoding);
  const listing = listingKindOf(source);
  if (!listing) return extractArticle(source, url, encoding, timeZone);
  const links = readListing(listing, source, url, encoding);
  return { text: '', links, mainLinks: links, listing, isIndex: true };
}

function extractArticle(html: string, url: string | undefined, encoding: string, timeZone: string): ExtractedPage {
  const { outline, markup } = parsePage(html);
  const { lines } = outline;
  const { title, headline } = findTitle(lines, markup);
  const headlineAt = headline ? lines.indexOf(headline) : -1;
  const body = findBody(outline, lineKinds(outline, headlineAt), headlineAt);
  const opening = headline ? headlineAt : Math.max(0, lines.indexOf(body[0]) - DATELINE_REACH / 2);
  const publishedAt = findPublishedAt(markup, lines.slice(opening, opening + DATELINE_REACH), lines, timeZone);
  const base = webAddress(markup.base ?? '', url) ?? url;
  return {
    title,
    text: (body.length > 0 ? body : lines).map(({ text }) => text).join('\n'),
    publishedAt,
    links: webAddresses(markup.hrefs, base, encoding),
    mainLinks: webAddresses(markup.mainHrefs, base, encoding),
    isIndex: isIndexPage(lines, body, Boolean(headline && publishedAt)),
  };
}
