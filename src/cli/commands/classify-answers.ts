import type { Content } from '../../engine/text/normalise.ts';
import type { Client } from '../client.ts';

export interface AskOptions {
  method?: string;
  minConfidence?: number;
  minRelevance?: number;
  version?: string;
}

export interface Answer {
  outcome: string;
  categories: string[];
  confidence: number;
  relevance: number;
  /** Best first, also when rejected. */
  scores: { category: string; probability: number }[];
  evidence?: { word: string; weight: number }[];
}

/** How many scores, and how many words of evidence. */
export interface Detail {
  scores: number;
  evidence: number;
}

/** Answers texts in order. */
export type Ask = (documents: Content[], detail: Detail) => Promise<Answer[]>;

interface ApiAnswer extends Omit<Answer, 'categories' | 'scores'> {
  categories: { name: string }[];
  scores: { category: { name: string }; probability: number }[];
}

export const askServer =
  (client: Client, name: string, { method, minConfidence, minRelevance, version }: AskOptions): Ask =>
  async (documents, { scores, evidence }) => {
    const { classify } = await client.query<{ classify: ApiAnswer[] }>(
      `mutation ($name: String!, $documents: [TextInput!]!, $method: Method, $minConfidence: Float, $minRelevance: Float, $version: String) {
        classify(classifier: $name, documents: $documents, method: $method, minConfidence: $minConfidence,
          minRelevance: $minRelevance, version: $version) {
          outcome categories { name } confidence relevance scores(first: ${scores}) { category { name } probability }
          ${evidence > 0 ? `evidence(first: ${evidence}) { word weight }` : ''} } }`,
      { name, documents, method, minConfidence, minRelevance, version },
    );
    return classify.map((answer) => ({
      ...answer,
      categories: answer.categories.map((category) => category.name),
      scores: answer.scores.map(({ category, probability }) => ({ category: category.name, probability })),
    }));
  };

export async function askModel(path: string, { minConfidence, minRelevance }: AskOptions): Promise<Ask> {
  const model = await (await import('../../model/node.ts')).loadModel(path);
  return async (documents, { scores }) =>
    documents.map((document) => model.classify(document, { minConfidence, minRelevance, first: scores }));
}

export const toJson = (answer: Answer): object => ({ ...answer, category: answer.categories[0] ?? null });
