import pg from 'pg';

export type Settings = Record<string, string>;

/** What the store's statements rely on, whatever the server, the database or the role has as its default. */
export const sessionSettings = (schema: string): Settings => ({
  search_path: schema,
  // Prisma's adapter reads and writes times in this form.
  TimeZone: 'UTC',
  DateStyle: 'ISO',
  extra_float_digits: '1',
  standard_conforming_strings: 'on',
  jit: 'off',
});

export const setStatements = (scope: 'SESSION' | 'LOCAL', settings: Settings): string =>
  Object.entries(settings)
    .map(([name, value]) => `SET ${scope} ${name} = ${pg.escapeLiteral(value)}`)
    .join('; ');
