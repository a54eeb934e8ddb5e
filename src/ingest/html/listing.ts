import { createRequire } from 'node:module';
import { Parser } from 'htmlparser2';
import { UserError } from '../../engine/errors.ts';
import { webAddress, withQueryIn } from './links.ts';
import { isAddressLine, type ListingKind, linesOf, localName } from './listing-kind.ts';

type Feedsmith = typeof import('feedsmith');

/** An address as written, and the `xml:base` of the elements around it, outermost first. */
interface Entry {
  href: string | undefined;
  bases?: (string | undefined)[];
}

function parseFeed(xml: string): ReturnType<Feedsmith['parseFeed']> {
  // Loading it takes as long as extracting ten pages, and most workers never meet a feed.
  const feedsmith: Feedsmith = createRequire(import.meta.url)('feedsmith');
  try {
    return feedsmith.parseFeed(xml);
  } catch {
    throw new UserError('BAD_USER_INPUT', 'It begins as a feed, but is empty, cut short or malformed.');
  }
}

function feedEntries(xml: string): Entry[] {
  const { format, feed } = parseFeed(xml);
  if (format === 'json') return [];
  if (format === 'atom') {
    return (feed.entries ?? []).flatMap((entry) =>
      (entry.links ?? [])
        .filter(({ rel = 'alternate' }) => rel === 'alternate')
        .map(({ href }) => ({ href, bases: [feed.xml?.base, entry.xml?.base] })),
    );
  }
  return (feed.items ?? []).map((item) => {
    const { value = '', isPermaLink = true } = ('guid' in item && item.guid) || {};
    const permalink = isPermaLink && isAddressLine(value) ? value : undefined;
    return { href: item.link ?? permalink, bases: [feed.xml?.base, item.xml?.base] };
  });
}

/** Each entry's own `<loc>`, and not those of its images and videos. It builds no tree, as a sitemap may be large. */
function sitemapEntries(xml: string): Entry[] {
  const entries: Entry[] = [];
  const open: string[] = [];
  let text = '';
  const parser = new Parser(
    {
      onopentagname(tag) {
        open.push(localName(tag));
        text = '';
      },
      ontext(piece) {
        text += piece;
      },
      onclosetag() {
        if (open.pop() === 'loc' && /^(?:url|sitemap)$/.test(open.at(-1) ?? '')) entries.push({ href: text.trim() });
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return entries;
}

const READERS: Record<ListingKind, (source: string) => Entry[]> = {
  feed: feedEntries,
  sitemap: sitemapEntries,
  'sitemap-index': sitemapEntries,
  'text-sitemap': (text) => linesOf(text).flatMap((href) => (isAddressLine(href) ? { href } : [])),
};

/** The distinct addresses that the feed or sitemap at `url` lists. */
export function readListing(kind: ListingKind, source: string, url: string | undefined, encoding: string): string[] {
  const addresses = READERS[kind](source).flatMap(({ href, bases = [] }) => {
    const base = bases.reduce((outer, inner) => (inner && webAddress(inner, outer)) || outer, url);
    return (href && webAddress(withQueryIn(encoding, href), base)) || [];
  });
  return [...new Set(addresses)];
}
