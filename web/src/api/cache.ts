import { QueryClient, type QueryKey } from '@tanstack/react-query';
import { codeOf } from './client.ts';

/**
 * When an answer is fetched again. `write`: after a pause in anyone's writes. `settle`: for what is costly, and so
 * left alone during an import. Both also follow this page's own writes at once.
 */
export type Freshness = 'write' | 'settle' | 'never';

const PASSING_FAULTS = ['STALE_TREE', 'OVERLOADED', 'UNAVAILABLE'];

export const cache = new QueryClient({
  defaultOptions: {
    // The server is often on this computer, where being offline does not matter.
    mutations: { networkMode: 'always' },
    queries: {
      networkMode: 'always',
      staleTime: Number.POSITIVE_INFINITY,
      retry: (failures, error) => failures < 2 && PASSING_FAULTS.includes(codeOf(error) ?? ''),
    },
  },
});

export const keyOf = (freshness: Freshness, operation: object, variables: unknown): QueryKey => [
  freshness,
  String(operation),
  variables,
];

export const refresh = (freshness: Freshness): Promise<void> => cache.invalidateQueries({ queryKey: [freshness] });

export function refreshAll(): void {
  refresh('write');
  refresh('settle');
}
