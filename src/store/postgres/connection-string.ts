import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { type ConnectionOptions, rootCertificates } from 'node:tls';
import type { ClientConfig } from 'pg';
import { UserError } from '../../engine/errors.ts';

export interface ServerAddress {
  /** The ways to connect, in the order in which to try them. */
  attempts: ClientConfig[];
  /** Prisma's `?schema=`. */
  schema: string | undefined;
}

type Tls = ConnectionOptions | false;
type Parameter = (name: string) => string | undefined;

// `pg` reads these differently from psql, and would let its reading override ours.
const TLS_PARAMETER = /^ssl(mode|rootcert|cert|key|password|negotiation)?=/;
const SYSTEM_BUNDLES = ['/etc/ssl/certs/ca-certificates.crt', '/etc/pki/tls/certs/ca-bundle.crt', '/etc/ssl/cert.pem'];
const PG_MODES: Record<string, string> = { true: 'verify-full', 1: 'verify-full', 0: 'disable', false: 'disable' };

function systemAuthorities(env: NodeJS.ProcessEnv): string[] {
  const files = [env.SSL_CERT_FILE ?? SYSTEM_BUNDLES.find(existsSync), env.NODE_EXTRA_CA_CERTS];
  return [
    ...rootCertificates,
    ...files.flatMap((file) => (file && existsSync(file) ? readFileSync(file, 'utf8') : [])),
  ];
}

/** Follows https://www.postgresql.org/docs/current/libpq-ssl.html. */
function tlsAttempts(parameter: Parameter, env: NodeJS.ProcessEnv): Tls[] {
  const file = (name: string, usual: string): string | undefined => {
    const path = parameter(name) ?? [join(homedir(), '.postgresql', usual)].find(existsSync);
    return path && readFileSync(path, 'utf8');
  };
  const trustsSystem = parameter('sslrootcert') === 'system';
  const mode = parameter('sslmode') ?? PG_MODES[parameter('ssl') ?? ''] ?? (trustsSystem ? 'verify-full' : 'prefer');
  if (mode === 'disable') return [false];

  const identity = {
    cert: file('sslcert', 'postgresql.crt'),
    key: file('sslkey', 'postgresql.key'),
    passphrase: parameter('sslpassword'),
  };
  const ca = trustsSystem ? undefined : file('sslrootcert', 'root.crt');
  const unchecked = { ...identity, rejectUnauthorized: false };
  const signed = ca ? { ...identity, ca, checkServerIdentity: () => undefined } : undefined;
  // Anyone can get a certificate from a public authority, so it proves nothing without the host's name.
  const named = (): Tls => ({ ...identity, ca: ca ?? systemAuthorities(env) });
  switch (trustsSystem ? 'verify-full' : mode) {
    case 'allow':
      return [false, signed ?? unchecked];
    case 'prefer':
      return [signed ?? unchecked, false];
    case 'no-verify':
      return [unchecked];
    case 'require':
      return [signed ?? unchecked];
    case 'verify-ca':
      return [signed ?? named()];
    case 'verify-full':
      return [named()];
    default:
      throw new UserError(
        'BAD_USER_INPUT',
        `sslmode must be disable, allow, prefer, require, verify-ca or verify-full, not "${mode}".`,
      );
  }
}

/** Reads DATABASE_URL, taking its TLS parameters and the PGSSL… variables as psql does. */
export function readConnectionString(url: string, env: NodeJS.ProcessEnv = process.env): ServerAddress {
  const [base, query = ''] = url.split(/\?(.*)/s);
  const parameters = new URLSearchParams(query);
  const parameter: Parameter = (name) => parameters.get(name) || env[`PG${name.toUpperCase()}`] || undefined;
  const rest = query.split('&').filter((pair) => !TLS_PARAMETER.test(pair));
  const shared = {
    connectionString: `${base}?${rest.join('&')}`,
    sslnegotiation: parameter('sslnegotiation') as ClientConfig['sslnegotiation'],
  };
  return {
    attempts: tlsAttempts(parameter, env).map((ssl) => ({ ...shared, ssl })),
    schema: parameters.get('schema') || undefined,
  };
}
