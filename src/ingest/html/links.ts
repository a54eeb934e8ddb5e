/** The address in the one form that the crawler compares, or undefined if it is not http(s). */
export function webAddress(href: string, base?: string): string | undefined {
  const url = URL.parse(href, base);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') return undefined;
  url.hash = '';
  url.username = '';
  url.password = '';
  return url.href;
}

/** Each distinct web address among `hrefs`, in order. */
export const webAddresses = (hrefs: Iterable<string>, base?: string): string[] => [
  ...new Set([...hrefs].flatMap((href) => webAddress(href, base) ?? [])),
];
