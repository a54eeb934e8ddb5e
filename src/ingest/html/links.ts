import iconv from 'iconv-lite';

const QUERY = /^([^?#]*\?)([^#]*)/;

/** Escapes the bytes beyond ASCII, which are given as Latin-1 characters. They need not be in any one encoding. */
export const escapeBytes = (bytes: string): string =>
  // A backslash here is the second byte of a GBK character, and would be read as a slash.
  bytes.replace(/[\x80-\xff]\\?/g, (run) =>
    Buffer.from(run, 'latin1').toString('hex').toUpperCase().replace(/../g, '%$&'),
  );

/** Browsers send a link's query in the encoding of its page, and its path as UTF-8. */
export function withQueryIn(encoding: string, href: string): string {
  if (/^(?:utf|ascii)/i.test(encoding) || !/\P{ASCII}/u.test(href)) return href;
  return href.replace(QUERY, (_, path, query) => path + escapeBytes(iconv.encode(query, encoding).toString('latin1')));
}

/** The address in the one form that the crawler compares, or undefined if it is not http(s). */
export function webAddress(href: string, base?: string): string | undefined {
  const url = URL.parse(href, base);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') return undefined;
  url.hash = '';
  url.username = '';
  url.password = '';
  return url.href;
}

/** Each distinct web address among `hrefs`, in order. `encoding` is that of the page which holds them. */
export const webAddresses = (hrefs: Iterable<string>, base?: string, encoding = 'utf-8'): string[] => [
  ...new Set([...hrefs].flatMap((href) => webAddress(withQueryIn(encoding, href), base) ?? [])),
];
