import { Parser } from 'htmlparser2';

export type ListingKind = 'feed' | 'sitemap' | 'sitemap-index';

const KIND_BY_ROOT = new Map<string, ListingKind>([
  ['rss', 'feed'],
  ['rdf:rdf', 'feed'],
  ['feed', 'feed'],
  ['urlset', 'sitemap'],
  ['sitemapindex', 'sitemap-index'],
]);
const FIRST_TAG = /<([a-z][\w:]*)/i;
const ENTRIES = new Set(['item', 'url', 'sitemap']);
const ADDRESS_PATHS = new Set(['item link', 'url loc', 'sitemap loc']);

/** The addresses that an RSS or Atom feed or a sitemap lists, or undefined for any other document. */
export function readListing(xml: string): { kind: ListingKind; hrefs: string[] } | undefined {
  const kind = KIND_BY_ROOT.get(FIRST_TAG.exec(xml)?.[1].toLowerCase() ?? '');
  if (!kind) return undefined;
  const hrefs: string[] = [];
  const open: string[] = [];
  const path = (): string => open.slice(-2).join(' ');
  let text = '';
  let address: string | undefined;
  const parser = new Parser(
    {
      onopentag(tag, { href, rel = 'alternate' }) {
        open.push(tag);
        text = '';
        if (path() === 'entry link' && rel === 'alternate' && href) hrefs.push(href);
      },
      ontext(piece) {
        text += piece;
      },
      onclosetag() {
        const isPermalink = path() === 'item guid' && /^\s*https?:/.test(text);
        if (ADDRESS_PATHS.has(path()) && text.trim()) address = text;
        else if (isPermalink) address ??= text;
        if (ENTRIES.has(open.pop() ?? '') && address) {
          hrefs.push(address.trim());
          address = undefined;
        }
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return { kind, hrefs };
}
