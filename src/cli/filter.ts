export interface FilterOptions {
  from?: string;
  to?: string;
  source?: string;
  site?: string;
  search?: string;
}

/** The API's DocumentFilter, or undefined if no option was given. */
export function filterOf({ from, to, source, site, search }: FilterOptions): object | undefined {
  const filter = { publishedFrom: from, publishedBefore: to, source, site, search };
  return Object.values(filter).some((value) => value !== undefined) ? filter : undefined;
}
