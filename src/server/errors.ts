import { unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { ErrorCode, UserError } from '../engine/errors.ts';
import { explain } from '../service/health.ts';
import type { Telemetry } from '../service/telemetry.ts';

// A message can quote the offending value, which may be a whole document.
const MAX_MESSAGE = 600;
const INTERNAL = {
  message: "Something went wrong in the server. See the server's log.",
  extensions: { code: 'INTERNAL_SERVER_ERROR' },
};

export const HTTP_STATUS: Record<ErrorCode, number> = {
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  NOT_TRAINED: 409,
  STALE_TREE: 409,
  CONFLICT: 409,
  LIMIT_EXCEEDED: 413,
  OVERLOADED: 503,
  UNAVAILABLE: 503,
};

const shorten = (message: string): string =>
  message.length > MAX_MESSAGE
    ? `${message.slice(0, MAX_MESSAGE / 2)} … ${message.slice(-MAX_MESSAGE / 2)}`.toWellFormed()
    : message;

function formatUserError({ message, code, inputPath, why }: UserError): GraphQLFormattedError {
  const { reason, ...given } = why ?? {};
  const values = Object.entries(given).map(([name, value]) => [
    name,
    typeof value === 'string' ? shorten(value) : value,
  ]);
  return {
    message: shorten(message),
    extensions: { code, inputPath, ...(reason && { reason, values: Object.fromEntries(values) }) },
  };
}

/** An error as callers see it, over every protocol. A fault of ours is logged and not shown. */
export function present(telemetry: Telemetry, error: unknown): GraphQLFormattedError {
  const known = explain(error);
  telemetry.error(error);
  telemetry.refused(known?.code ?? INTERNAL.extensions.code);
  return known ? formatUserError(known) : INTERNAL;
}

export function presentGraphqlError(
  telemetry: Telemetry,
  formatted: GraphQLFormattedError,
  error: unknown,
): GraphQLFormattedError {
  const { locations, path, message, extensions } = formatted;
  const cause = (error as GraphQLError).originalError ?? unwrapResolverError(error);
  // An error with no path arose before any resolver ran, and so from the request, unless something else threw it.
  const isInRequest = cause instanceof GraphQLError && (!path || message.startsWith('Argument "'));
  if (!isInRequest) return { ...present(telemetry, cause), locations, path };
  const code =
    extensions?.code && extensions.code !== INTERNAL.extensions.code ? String(extensions.code) : 'BAD_USER_INPUT';
  telemetry.refused(code);
  const reason = message.startsWith('Variable "') ? 'INVALID_VALUE' : undefined;
  return { message: shorten(message), locations, path, extensions: { code, reason } };
}
