import type { UseQueryResult } from '@tanstack/react-query';
import { useAnswer } from '../api/hooks.ts';
import { ClassifyDocument, type ClassifyMutation, type Method, type VerdictFragment } from '../generated/operations.ts';
import { useClassifier } from '../shell/classifier.ts';

/** Each method is asked on its own, because the tree may not be ready when the others are. */
export function useVerdict(text: string, method: Method): UseQueryResult<ClassifyMutation> {
  return useAnswer(ClassifyDocument, { classifier: useClassifier().name, text, method }, 'write');
}

export const likeliest = (verdict?: VerdictFragment): string[] =>
  verdict?.scores.map(({ category }) => category.name) ?? [];
