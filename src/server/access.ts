import { createHash, randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import ipaddr from 'ipaddr.js';
import type { Config } from '../config.ts';
import { UserError } from '../engine/errors.ts';
import type { Scope } from '../resolvers/context.ts';

// Keys are looked up by their digest, so that the time taken tells nothing about them.
const digest = (key: string): string => createHash('sha256').update(key).digest('base64');

function isLoopback(host: string): boolean {
  const name = host.replace(/^\[|\]$/g, '').toLowerCase();
  return name === 'localhost' || (ipaddr.isValid(name) && ipaddr.process(name).range() === 'loopback');
}

export const hasKeys = ({ readKeys, writeKeys, adminKeys }: Config): boolean =>
  readKeys.length + writeKeys.length + adminKeys.length > 0;

/** Refuses to listen where others could connect and nothing would stop them. */
export function checkExposure(config: Config): void {
  if (hasKeys(config) || isLoopback(config.host)) return;
  throw new UserError(
    'FORBIDDEN',
    `Listening on ${config.host} needs a key. Set FENLEI_ADMIN_KEYS, or keep to 127.0.0.1.`,
  );
}

/** Decides who may do what. */
export class Access {
  /** Lets commands that can read the data directory use this server. */
  readonly localKey = randomBytes(24).toString('base64url');
  readonly #config: Config;
  readonly #scopes = new Map<string, Scope>();
  #lastOwnHost = 'localhost';

  constructor(config: Config) {
    this.#config = config;
    const keys = { read: config.readKeys, write: config.writeKeys, admin: [...config.adminKeys, this.localKey] };
    for (const [scope, own] of Object.entries(keys))
      for (const key of own) this.#scopes.set(digest(key), scope as Scope);
  }

  /** Without keys, all that keeps out another site's page in the user's browser is where a request comes from. */
  checkSite(
    { host = '', origin, 'sec-fetch-site': site, 'sec-fetch-mode': mode }: IncomingHttpHeaders,
    isPage: boolean,
  ): void {
    if (hasKeys(this.#config)) return;
    // A name that an attacker points at 127.0.0.1 still arrives in Host.
    if (host !== this.#lastOwnHost && !isLoopback(host.replace(/:\d+$/, ''))) {
      throw new UserError(
        'FORBIDDEN',
        'Without keys this server answers only as localhost or 127.0.0.1. Set FENLEI_ADMIN_KEYS to use another name.',
      );
    }
    this.#lastOwnHost = host;
    const isOwn =
      origin === undefined
        ? !site || site === 'none' || site === 'same-origin' || (isPage && mode === 'navigate')
        : origin === `http://${host}`;
    if (isOwn || this.#config.allowedOrigins.includes(origin ?? '')) return;
    throw new UserError(
      'FORBIDDEN',
      'Pages of other sites may not use this server. To allow yours, add its origin to FENLEI_ALLOWED_ORIGINS.',
    );
  }

  scopeOf(authorization: unknown): Scope {
    if (!hasKeys(this.#config)) return 'admin';
    const key = typeof authorization === 'string' ? /^Bearer +(\S+)$/i.exec(authorization)?.[1] : undefined;
    const scope = key && this.#scopes.get(digest(key));
    if (scope) return scope;
    throw new UserError(
      'UNAUTHENTICATED',
      `${key ? 'That key is not known.' : 'This server needs a key.'} Send one as "Authorization: Bearer KEY".`,
    );
  }
}
