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

/** Work that writes. Answers are read again also when it fails, since that is often because they were out of date. */
export function useWork<Result, Input>(
  work: (input: Input) => Promise<Result>,
  onDone?: (result: Result, input: Input) => void,
): UseMutationResult<Result, Error, Input> {
  return useMutation({
    mutationFn: (input: Input) => work(input),
    onSuccess: (result, input) => void onDone?.(result, input),
    onSettled: () => refreshAll(),
  });
}

export function useAction<Result, Variables>(
  operation: Operation<Result, Variables>,
  onDone?: (result: Result, variables: Variables) => void,
): UseMutationResult<Result, Error, Variables> {
  return useWork((variables: Variables) => request(operation, variables), onDone);
}
