import { checkLimit } from '../config.ts';
import { UserError } from '../engine/errors.ts';
import { Reader } from '../service/explore/reader.ts';
import { JobReader } from '../service/jobs/job-reader.ts';
import type { Classifier } from '../service/registry.ts';
import type { Services } from '../service/services.ts';

const SCOPES = ['none', 'read', 'write', 'admin'] as const;

/** Each allows all that the ones before it do. */
export type Scope = (typeof SCOPES)[number];

export function requireScope(held: Scope, needed: Scope): void {
  if (SCOPES.indexOf(held) >= SCOPES.indexOf(needed)) return;
  throw new UserError('FORBIDDEN', `This needs a key with the ${needed} scope, and yours has ${held}.`, undefined, {
    reason: 'NEEDS_SCOPE',
    needed,
    held,
  });
}

/** What the resolvers of one request share. */
export interface RequestContext {
  readonly services: Services;
  readonly scope: Scope;
  /** Aborts once the caller has gone. Made only for work that is long enough to need it. */
  readonly callerGone?: () => AbortSignal;
  /** In an object of its own, because Apollo makes a shallow copy of the context. */
  readonly shared: { cost: number; jobs?: JobReader };
}

export const createContext = (services: Services, scope: Scope, callerGone?: () => AbortSignal): RequestContext => ({
  services,
  scope,
  callerGone,
  shared: { cost: 0 },
});

export const readerOf = ({ services }: RequestContext, classifier: Classifier): Reader =>
  new Reader(services, classifier);

export function jobReaderOf({ services, shared }: RequestContext): JobReader {
  shared.jobs ??= new JobReader(services);
  return shared.jobs;
}

/** Adds a cost that could not be told from the query alone, and refuses once the total passes the limit. */
export function charge({ services, shared }: RequestContext, cost: number): void {
  shared.cost += cost;
  checkLimit(services.config, 'maxQueryCost', shared.cost, 'The cost of the answer');
}

/** Starts afresh for the next event of a subscription, which keeps one context throughout. */
export function renew(context: RequestContext): RequestContext {
  Object.assign(context.shared, { cost: 0, jobs: undefined });
  return context;
}
