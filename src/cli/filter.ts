export interface FilterOptions {
  from?: string;
  to?: string;
  source?: string;
  site?: string;
  search?: string;
  category?: string;
  predicted?: string;
  role?: string;
  storedFrom?: string;
  metadata?: Record<string, string>;
  outcome?: string;
}

/** The API's DocumentFilter, or undefined if no option was given. */
export function filterOf(options: FilterOptions): object | undefined {
  const { from, to, source, site, search, category, predicted, role, storedFrom, metadata, outcome } = options;
  const filter = {
    publishedFrom: from,
    publishedBefore: to,
    source,
    site,
    search,
    category,
    predicted,
    role,
    storedFrom,
    metadata,
    ...(outcome === 'REJECTED' ? { rejected: true } : { outcome }),
  };
  return Object.values(filter).some((value) => value !== undefined) ? filter : undefined;
}
