import type { UseQueryResult } from '@tanstack/react-query';
import { createContext, use, useEffect } from 'react';
import { cache, keyOf, refresh } from '../api/cache.ts';
import { useAnswer } from '../api/hooks.ts';
import { subscribe } from '../api/socket.ts';
import {
  ClassifierChangedDocument,
  ClassifierSummaryDocument,
  type ClassifierSummaryQuery,
  type Method,
  type SummaryFragment,
} from '../generated/operations.ts';
import { METHODS } from '../locale/common.ts';

const PAUSE_MS = 1000;
// Catches a change made just before the subscription began, and serves where WebSockets are blocked.
const POLL_MS = 10_000;

/** The API's name for the live model, among those of versions. */
export const PRESENT = 'present';

export const ClassifierContext = createContext<SummaryFragment | null>(null);

/** The classifier that the views show. */
export const useClassifier = (): SummaryFragment => use(ClassifierContext) as SummaryFragment;

/** SEMANTIC answers only while it is the classifier's own method. */
export function useMethods(): Method[] {
  const { method: own } = useClassifier().settings;
  return METHODS.filter((method) => method !== 'SEMANTIC' || method === own);
}

/** Reads a classifier, follows its changes, and refreshes the answers that they make stale. */
export function useLiveClassifier(classifier: string): UseQueryResult<ClassifierSummaryQuery> {
  const summary = useAnswer(ClassifierSummaryDocument, { classifier }, 'write', {
    gcTime: 0,
    refetchInterval: POLL_MS,
  });
  const exists = Boolean(summary.data?.classifier);
  const settledRevision = summary.data?.classifier?.settledRevision;

  useEffect(() => {
    if (!exists) return;
    let pause: number | undefined;
    const stop = subscribe(ClassifierChangedDocument, { classifier }, ({ classifierChanged }) => {
      cache.setQueryData(keyOf('write', ClassifierSummaryDocument, { classifier }), { classifier: classifierChanged });
      clearTimeout(pause);
      pause = window.setTimeout(() => refresh('write'), PAUSE_MS);
    });
    return () => {
      clearTimeout(pause);
      stop();
      // Nothing will announce this classifier's changes any more.
      cache.invalidateQueries({ refetchType: 'none' });
    };
  }, [classifier, exists]);

  useEffect(() => {
    if (settledRevision !== undefined) return () => void refresh('settle');
  }, [settledRevision]);

  return summary;
}
