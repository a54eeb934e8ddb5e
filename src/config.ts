import { z } from 'zod';
import { type InputPath, UserError } from './engine/errors.ts';

const count = (fallback: number, least = 1, most = 2 ** 31 - 1): z.ZodDefault<z.ZodCoercedNumber> =>
  z.coerce.number().int().min(least).max(most).default(fallback);

const list = (item: z.ZodString = z.string()): z.ZodType<string[]> =>
  z
    .string()
    .default('')
    .transform((text) => text.split(',').flatMap((part) => part.trim() || []))
    .pipe(z.array(item));

const keys = (): z.ZodType<string[]> =>
  list(z.string().regex(/^[\w.~+/=-]{16,}$/, 'A key needs at least 16 letters or digits'));

function isTimeZone(name: string): boolean {
  try {
    return /^[A-Z]/i.test(new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}

// docs/configuration.md describes each.
const schema = z.object({
  databaseUrl: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'Expected an address that starts with postgresql://')
    .optional(),
  data: z.string().default('fenlei-data'),
  host: z.string().default('127.0.0.1'),
  port: z.coerce.number().int().min(0).max(65_535).default(4000),
  timeZone: z.string().refine(isTimeZone, 'Expected a zone such as Asia/Shanghai').default('Asia/Shanghai'),
  logLevel: z.enum(['silent', 'error', 'warn', 'info', 'debug']).default('info'),
  readKeys: keys(),
  writeKeys: keys(),
  adminKeys: keys(),
  allowedOrigins: list(z.string().regex(/^https?:\/\/[^/]+$/, 'Expected an origin such as https://app.example.com')),
  poolSize: count(10, 3),
  modelMemoryMb: count(1024),
  settlePauseMs: count(1000, 0),
  settleWithinMs: count(60_000, 0),
  jobTimeoutMs: count(10_000, 2000),
  requestStallMs: count(30_000, 100),
  maxDocumentCharacters: count(1_000_000),
  maxRequestDocuments: count(10_000),
  maxEncodedDocuments: count(1000),
  maxRequestBytes: count(32 << 20),
  maxUploadBytes: count(1 << 30),
  maxExpandedBytes: count(2 ** 31, 1, Number.MAX_SAFE_INTEGER),
  maxCategories: count(1000, 1, 100_000),
  maxDictionaryWords: count(100_000),
  maxPageItems: count(1000),
  maxQueryDepth: count(12),
  maxQueryAliases: count(100),
  maxQueryCost: count(2_000_000),
  maxQueuedWrites: count(100),
  maxQueuedBytes: count(256 << 20),
  maxQueuedJobs: count(20),
  extractTimeoutMs: count(10_000),
  encoders: list(),
  cache: z.string().optional(),
  hfEndpoint: z.url({ protocol: /^https?$/ }).default('https://huggingface.co'),
  crawlAllow: list(),
  crawlDelayMs: count(1000, 0),
  crawlConcurrency: count(8),
  crawlTimeoutMs: count(20_000),
  crawlMaxPageBytes: count(10 << 20),
});

export type Config = z.output<typeof schema>;

// Other programs read these too.
const SHARED_VARIABLES: Record<string, string> = { databaseUrl: 'DATABASE_URL', hfEndpoint: 'HF_ENDPOINT' };

export const variableOf = (name: string): string =>
  SHARED_VARIABLES[name] ?? `FENLEI_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`;

export const CONFIG_NAMES = Object.keys(schema.shape) as (keyof Config)[];

/** Reads the environment, with `options` from the command line taking precedence. */
export function readConfig(
  environment: NodeJS.ProcessEnv,
  options: Partial<Record<keyof Config, string>> = {},
): Config {
  const given = CONFIG_NAMES.map((name) => [name, options[name] ?? (environment[variableOf(name)] || undefined)]);
  const { data, error } = schema.safeParse(Object.fromEntries(given));
  // Naming a directory chooses the embedded database.
  if (data) return options.data === undefined ? data : { ...data, databaseUrl: undefined };
  const faults = error.issues.map(({ path: [name], message }) =>
    options[name as keyof Config] === undefined
      ? `${variableOf(String(name))}: ${message}.`
      : `--${String(name)}: ${message}.`,
  );
  throw new UserError('BAD_USER_INPUT', faults.join('\n'));
}

/** The limits that a client needs to know. */
export interface Limits {
  documentCharacters: number;
  requestDocuments: number;
  encodedDocuments: number;
  requestBytes: number;
  pageItems: number;
}

export const limitsOf = (config: Config): Limits => ({
  documentCharacters: config.maxDocumentCharacters,
  requestDocuments: config.maxRequestDocuments,
  encodedDocuments: config.maxEncodedDocuments,
  requestBytes: config.maxRequestBytes,
  pageItems: config.maxPageItems,
});

type Limit = Extract<keyof Config, `max${string}`>;

/** Refuses an `amount` past the configured limit, naming the variable that raises it. */
export function checkLimit(config: Config, limit: Limit, amount: number, what: string, inputPath?: InputPath): void {
  if (amount > config[limit]) throw overLimit(config, limit, amount, what, inputPath);
}

export function overLimit(
  config: Config,
  limit: Limit,
  amount: number,
  what: string,
  inputPath?: InputPath,
): UserError {
  const message = `${what}: ${amount} is over the limit of ${config[limit]}. Use less, or raise ${variableOf(limit)}.`;
  return new UserError('LIMIT_EXCEEDED', message, inputPath, {
    reason: 'OVER_LIMIT',
    amount,
    limit: config[limit],
    variable: variableOf(limit),
  });
}
