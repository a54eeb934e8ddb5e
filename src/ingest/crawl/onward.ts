import type { ExtractedPage } from '../html/extractor.ts';
import type { Visit } from './contract.ts';
import { MAX_REDIRECTS } from './fetcher.ts';

export type PageLinks = Pick<ExtractedPage, 'listing' | 'links' | 'mainLinks'>;

const NOT_A_PAGE =
  /\.(?:jpe?g|png|gif|webp|svg|ico|bmp|css|js|mp[34]|flv|avi|wmv|pdf|docx?|xlsx?|pptx?|zip|rar|7z|exe|apk)$/i;
const MAX_ADDRESS_LENGTH = 2000;

const mayBePage = (url: string): boolean => url.length <= MAX_ADDRESS_LENGTH && !NOT_A_PAGE.test(new URL(url).pathname);

/** A search page's links to its further pages and to related searches are no results. */
function isAnotherSearch(url: string, searchUrl: string): boolean {
  const [link, search] = [new URL(url), new URL(searchUrl)];
  const repeatsParameter = [...search.searchParams.keys()].some((name) => link.searchParams.has(name));
  return link.origin === search.origin && link.pathname === search.pathname && repeatsParameter;
}

/** The visits that a page leads to, on any site. What a search or a seed feed lists is fetched even at depth 0. */
export function onwardVisits(visit: Visit, page: PageLinks, maxDepth: number): Visit[] {
  const depth = visit.depth + 1;
  if (visit.role === 'search') {
    const results = page.mainLinks.filter((url) => mayBePage(url) && !isAnotherSearch(url, visit.url));
    return results.map((url) => ({ url, depth, role: 'result' }));
  }
  // The parts of a sitemap are as deep as the whole.
  if (page.listing === 'sitemap-index')
    return page.links.map((url) => ({ url, depth: visit.depth, isSitemapPart: true }));
  const limit = page.listing ? Math.max(maxDepth, 1) : maxDepth;
  return depth > limit ? [] : page.links.filter(mayBePage).map((url) => ({ url, depth }));
}

/** A redirect is the same visit at another address. */
export function redirected(visit: Visit, location: string): Visit {
  const via = [...(visit.via ?? []), visit.url];
  if (via.includes(location)) throw new Error('It redirects in a loop.');
  if (via.length > MAX_REDIRECTS) throw new Error(`It redirects more than ${MAX_REDIRECTS} times.`);
  return { ...visit, url: location, via };
}
