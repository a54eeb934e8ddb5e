import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';

export type Operation<Result, Variables> = DocumentTypeDecoration<Result, Variables>;

export interface Refusal {
  message: string;
  extensions?: { code?: string };
}

export class ApiError extends Error {
  readonly code: string;

  constructor({ message, extensions }: Refusal) {
    super(message);
    this.code = extensions?.code ?? 'OTHER';
  }
}

export const codeOf = (error: unknown): string | undefined => (error instanceof ApiError ? error.code : undefined);

/** The largest page that a server gives by default. */
export const PAGE_ITEMS = 1000;

const STORED_KEY = 'fenlei.key';

export const storeKey = (key: string): void => sessionStorage.setItem(STORED_KEY, key);

export function credentials(): { authorization?: string } {
  const key = sessionStorage.getItem(STORED_KEY);
  return key ? { authorization: `Bearer ${key}` } : {};
}

export async function post<Answer>(path: string, type: string, body: BodyInit, signal?: AbortSignal): Promise<Answer> {
  const headers = { 'content-type': type, ...credentials() };
  const answer = await fetch(path, { method: 'POST', headers, body, signal })
    .then((response) => response.json())
    .catch(({ message }: Error) => ({ errors: [{ message, extensions: { code: 'UNAVAILABLE' } }] }));
  if (answer.errors) throw new ApiError(answer.errors[0]);
  return answer;
}

export async function request<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  signal?: AbortSignal,
): Promise<Result> {
  const body = JSON.stringify({ query: String(operation), variables });
  return (await post<{ data: Result }>('/graphql', 'application/json', body, signal)).data;
}
