import {
  keepPreviousData,
  skipToken,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { common } from '../locale/common.ts';
import { causeOf } from '../locale/reasons.ts';
import { warn } from '../ui/toast.tsx';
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

/**
 * Work that writes. Answers are read again also when it fails, since that is often because they were out of date.
 * A failure that comes after its form has gone is told in a warning, which `describe` words.
 */
export function useWork<Result, Input>(
  work: (input: Input) => Promise<Result>,
  onDone?: (result: Result, input: Input) => void,
  describe = (error: Error): string => `${common.notSaved} ${causeOf(error)}`,
): UseMutationResult<Result, Error, Input> {
  const isShown = useRef(true);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
    };
  }, []);
  return useMutation({
    mutationFn: (input: Input) => work(input),
    onSuccess: (result, input) => void onDone?.(result, input),
    onError(error) {
      if (!isShown.current) warn(describe(error));
    },
    onSettled: () => refreshAll(),
  });
}

export function useAction<Result, Variables>(
  operation: Operation<Result, Variables>,
  onDone?: (result: Result, variables: Variables) => void,
): UseMutationResult<Result, Error, Variables> {
  return useWork((variables: Variables) => request(operation, variables), onDone);
}
