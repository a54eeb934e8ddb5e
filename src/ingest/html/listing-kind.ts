import { Parser } from 'htmlparser2';

export type ListingKind = 'feed' | 'sitemap' | 'text-sitemap' | 'sitemap-index';

const KIND_BY_ROOT = new Map<string, ListingKind>([
  ['rss', 'feed'],
  ['rdf', 'feed'],
  ['feed', 'feed'],
  ['urlset', 'sitemap'],
  ['sitemapindex', 'sitemap-index'],
]);
/** How much of a document's start tells its kind. */
export const OPENING_LENGTH = 65_536;

export const localName = (tag: string): string => tag.slice(tag.indexOf(':') + 1).toLowerCase();

export const linesOf = (text: string): string[] => text.split(/[\r\n]+/).flatMap((line) => line.trim() || []);

export const isAddressLine = (line: string): boolean => /^https?:\/\/\S+$/i.test(line);

/** The first element, past any declarations and comments. */
function rootOf(opening: string): string | undefined {
  let root: string | undefined;
  const onopentagname = (tag: string): void => {
    root ??= localName(tag);
    parser.pause();
  };
  const parser = new Parser({ onopentagname }, { xmlMode: true });
  parser.write(opening);
  return root;
}

/** What kind of list of addresses a document is, if it is one. Servers name these types too loosely to go by. */
export function listingKindOf(source: string): ListingKind | undefined {
  const opening = source.slice(0, OPENING_LENGTH);
  const root = rootOf(opening);
  if (root !== undefined) return KIND_BY_ROOT.get(root);
  const lines = linesOf(opening).filter((line) => !line.startsWith('#'));
  return lines.filter(isAddressLine).length > lines.length / 2 ? 'text-sitemap' : undefined;
}
