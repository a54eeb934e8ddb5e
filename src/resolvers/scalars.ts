import { GraphQLError, GraphQLScalarType } from 'graphql';
import { parseDate } from '../ingest/dates.ts';
import type { Resolvers } from './generated/types.ts';

function toDate(value: unknown, timeZone: string): Date {
  const date = new Date((typeof value === 'string' && value.length < 100 && parseDate(value, timeZone)) || Number.NaN);
  if (date.getUTCFullYear() >= 1000 && date.getUTCFullYear() <= 9999) return date;
  throw new GraphQLError('Expected a date such as 2026-05-07 or 2026-05-07T14:30:00+08:00.');
}

export const scalarResolvers = (timeZone: string): Resolvers => ({
  DateTime: new GraphQLScalarType({
    name: 'DateTime',
    serialize: (date) => (date as Date).toISOString(),
    parseValue: (value) => toDate(value, timeZone),
  }),
  JSON: new GraphQLScalarType({ name: 'JSON' }),
  SafeInt: new GraphQLScalarType({ name: 'SafeInt', serialize: Number }),
});
