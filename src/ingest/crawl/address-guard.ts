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

/** Why an address written as an IP literal is refused, if it is. A name is judged when it is resolved. */
export function literalRefusal(url: URL, allowedHosts: string[]): string | undefined {
  const address = url.hostname.replace(/^\[|\]$/g, '');
  const isRefused = isIP(address) !== 0 && !isPublicAddress(address) && !isAllowedHost(url, allowedHosts);
  return isRefused ? refusalOf(url.host) : undefined;
}

export interface Network {
  resolve(hostname: string, options: LookupAllOptions): Promise<LookupAddress[]>;
  connector(options: { lookup?: LookupFunction }): buildConnector.connector;
}

/** The socket connects to the very addresses checked here, so a second DNS answer cannot slip past. */
function publicLookup(resolve: Network['resolve']): LookupFunction {
  return (hostname, options, callback) => {
    resolve(hostname, { ...options, all: true }).then(
      (found) => {
        const addresses = found.filter(({ address }) => isPublicAddress(address));
        if (addresses.length === 0) callback(new Error(refusalOf(hostname)), []);
        else if (options.all) callback(null, addresses);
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
