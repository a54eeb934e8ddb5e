import type { LookupAddress, LookupAllOptions } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import type { buildConnector } from 'undici';

const GLOBAL_UNICAST_V6 = ipaddr.parseCIDR('2000::/3');

/** False for loopback, private, link-local, multicast and reserved addresses, also when wrapped in IPv6. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_UNICAST_V6));
}

const bracketed = (host: string): string => (isIP(host) === 6 ? `[${host}]` : host);
const unbracketed = (host: string): string => host.replace(/^\[|\]$/g, '');

/** Reads `host` or `host:port` into the spelling that URLs use. The port is empty if none is given. */
export function parseHost(entry: string): { hostname: string; port: string } | undefined {
  const host = entry.trim();
  const url = /[/@?#*]/.test(host) ? null : URL.parse(`http://${bracketed(host)}`);
  if (!url) return undefined;
  // The port is read from the text, because a URL drops port 80.
  return { hostname: url.hostname, port: /:0*(\d+)$/.exec(bracketed(host))?.[1] ?? '' };
}

function isAllowedHost({ hostname, port, protocol }: URL, allowedHosts: string[]): boolean {
  const ports = ['', port || (protocol === 'https:' ? '443' : '80')];
  return allowedHosts.map(parseHost).some((allowed) => allowed?.hostname === hostname && ports.includes(allowed.port));
}

const refusalOf = (host: string): string =>
  `${host} is not a public address. The operator can allow it with FENLEI_CRAWL_ALLOW.`;

const isLiteral = ({ hostname }: URL): boolean => isIP(unbracketed(hostname)) !== 0;

/** Whether the host is a name that must be judged by the addresses it has. */
export const needsLookup = (url: URL, allowedHosts: string[]): boolean =>
  !isLiteral(url) && !isAllowedHost(url, allowedHosts);

/** Why an address written as an IP literal is refused, if it is. A name is judged when it is resolved. */
export function literalRefusal(url: URL, allowedHosts: string[]): string | undefined {
  const isRefused = isLiteral(url) && !isPublicAddress(unbracketed(url.hostname)) && !isAllowedHost(url, allowedHosts);
  return isRefused ? refusalOf(url.host) : undefined;
}

export interface Network {
  resolve(hostname: string, options: LookupAllOptions): Promise<LookupAddress[]>;
  connector(options: { lookup?: LookupFunction }): buildConnector.connector;
}

function publicAmong(found: LookupAddress[], hostname: string): LookupAddress[] {
  const addresses = found.filter(({ address }) => isPublicAddress(address));
  if (addresses.length === 0) throw new Error(refusalOf(hostname));
  return addresses;
}

/** The `host:port` to ask a proxy for: a name that is not allowed gives way to one of its public addresses. */
export async function checkedAuthority(
  authority: string,
  allowedHosts: string[],
  resolve: Network['resolve'],
): Promise<string> {
  const url = new URL(`http://${authority}`);
  const refusal = literalRefusal(url, allowedHosts);
  if (refusal) throw new Error(refusal);
  if (!needsLookup(url, allowedHosts)) return authority;
  const found = await resolve(url.hostname, { all: true }).catch(() => {
    throw new Error(
      `${url.hostname} was not found in DNS, so it cannot be told to be public. The operator can leave it to the proxy with FENLEI_CRAWL_ALLOW.`,
    );
  });
  // The proxy gets one address to try, and is likelier to reach IPv4.
  const [{ address }] = publicAmong(found, url.hostname).sort((left, right) => left.family - right.family);
  return `${bracketed(address)}:${url.port || 80}`;
}

/** The socket connects to the very addresses checked here, so a second DNS answer cannot slip past. */
function publicLookup(resolve: Network['resolve']): LookupFunction {
  return (hostname, options, callback) => {
    resolve(hostname, { ...options, all: true })
      .then((found) => publicAmong(found, hostname))
      .then(
        (addresses) => {
          if (options.all) callback(null, addresses);
          else callback(null, addresses[0].address, addresses[0].family);
        },
        (error) => callback(error, []),
      );
  };
}

/** An undici connector that opens sockets only to public addresses and to `allowedHosts`. */
export function guardedConnector(allowedHosts: string[], network: Network): buildConnector.connector {
  const connectAnywhere = network.connector({});
  const connectToPublic = network.connector({ lookup: publicLookup(network.resolve) });
  return (options, callback) => {
    const { protocol, hostname, port } = options;
    const url = new URL(`${protocol}//${bracketed(hostname)}:${port}`);
    // Node looks nothing up for an IP literal, so that is checked first.
    const refusal = literalRefusal(url, allowedHosts);
    if (refusal) return callback(new Error(refusal), null);
    return (isAllowedHost(url, allowedHosts) ? connectAnywhere : connectToPublic)(options, callback);
  };
}
