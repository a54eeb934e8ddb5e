import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { keyOf } from '../api/cache.ts';
import { request } from '../api/client.ts';
import { ClassifyDocument, type Method, type VerdictFragment, type WholeFragment } from '../generated/operations.ts';
import { useClassifier } from '../shell/classifier.ts';

/**
 * Each method is asked on its own, because the tree may not be ready when the others are.
 * An answer carries its text, since it stays on the page until the next text's has arrived.
 */
export function useVerdict(text: string, method: Method): UseQueryResult<{ text: string; verdict: VerdictFragment }> {
  const variables = { classifier: useClassifier().name, text, method };
  return useQuery({
    queryKey: keyOf('write', ClassifyDocument, variables),
    queryFn: async ({ signal }) => ({
      text,
      verdict: (await request(ClassifyDocument, variables, signal)).classify[0],
    }),
    placeholderData: keepPreviousData,
  });
}

export const likeliest = (verdict?: VerdictFragment): string[] =>
  verdict?.scores.map(({ category }) => category.name) ?? [];

export const wholeText = ({ title, text }: WholeFragment): string => (title ? `${title}\n${text}` : text);
