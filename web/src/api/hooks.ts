import {
  keepPreviousData,
  skipToken,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { type Freshness, keyOf, refreshAll } from './cache.ts';
import { type Operation, request } from './client.ts';

/** Waits while `variables` is null. When they change, the last answer stays until the next arrives. */
export function useAnswer<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables> | null,
  freshness: Freshness,
  options?: { refetchInterval?: number; gcTime?: number },
): UseQueryResult<Result> {
  return useQuery({
    queryKey: keyOf(freshness, operation, variables),
    queryFn: variables ? ({ signal }) => request(operation, variables, signal) : skipToken,
    placeholderData: variables ? keepPreviousData : undefined,
    ...options,
  });
}

export function useAction<Result, Variables>(
  operation: Operation<Result, Variables>,
  onDone?: (result: Result, variables: Variables) => void,
): UseMutationResult<Result, Error, Variables> {
  return useMutation({
    mutationFn: (variables: Variables) => request(operation, variables),
    onSuccess(result, variables) {
      onDone?.(result, variables);
      refreshAll();
    },
  });
}
