import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';

export type Operation<Result, Variables> = DocumentTypeDecoration<Result, Variables>;

/** The values in a refusal's message. Which there are depends on its `reason`. */
export type Values = Record<string, unknown>;

export interface Refusal {
  message: string;
  extensions?: { code?: string; reason?: string; values?: Values; report?: unknown };
}

export class ApiError extends Error {
  readonly code: string;
  readonly reason: string | undefined;
  readonly values: Values;
  /** What a failed import had done. */
  readonly report: unknown;

  constructor({ message, extensions }: Refusal) {
    super(message);
    this.code = extensions?.code ?? 'OTHER';
    this.reason = extensions?.reason;
    this.values = extensions?.values ?? {};
    this.report = extensions?.report;
  }
}

export const codeOf = (error: unknown): string | undefined => (error instanceof ApiError ? error.code : undefined);

export const reasonOf = (error: unknown): string | undefined => (error instanceof ApiError ? error.reason : undefined);

/** The largest page that a server gives by default. */
export const PAGE_ITEMS = 1000;

const STORED_KEY = 'fenlei.key';

export const storeKey = (key: string): void => sessionStorage.setItem(STORED_KEY, key);

export function credentials(key = sessionStorage.getItem(STORED_KEY)): { authorization?: string } {
  return key ? { authorization: `Bearer ${key}` } : {};
}

export async function send<Answer>(path: string, init: RequestInit & { headers?: object } = {}): Promise<Answer> {
  const answer = await fetch(path, { ...init, headers: { ...credentials(), ...init.headers } })
    .then((response) => response.json())
    .catch(({ message }: Error) => ({
      errors: [{ message, extensions: { code: 'UNAVAILABLE', reason: 'NO_ANSWER' } }],
    }));
  if (answer.errors) throw new ApiError(answer.errors[0]);
  return answer;
}

/** `key` is used in place of the stored one. */
export async function request<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  signal?: AbortSignal,
  key?: string,
): Promise<Result> {
  const body = JSON.stringify({ query: String(operation), variables });
  const headers = { 'content-type': 'application/json', ...credentials(key) };
  return (await send<{ data: Result }>('/graphql', { method: 'POST', headers, body, signal })).data;
}
