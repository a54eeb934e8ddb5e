import { lookup } from 'node:dns/promises';
import { buildConnector, type Dispatcher, EnvHttpProxyAgent, Pool } from 'undici';
import { UserError } from '../../engine/errors.ts';
import { checkedAuthority, guardedConnector, literalRefusal, type Network, needsLookup } from './address-guard.ts';
import type { CrawlEnvironment } from './contract.ts';

type Settings = Pick<CrawlEnvironment, 'allowedHosts' | 'timeoutMs' | 'proxyVariables'>;

/** Empty where a variable is not set. As in curl, the lower-case name wins and the scheme may be left out. */
export function readProxies(variables: NodeJS.ProcessEnv): Record<'httpProxy' | 'httpsProxy' | 'noProxy', string> {
  const read = (name: string): string => (variables[name.toLowerCase()] || variables[name] || '').trim();
  const proxy = (name: string): string => {
    const address = read(name).replace(/^(?!\w+:\/\/)(?=.)/, 'http://');
    if (address === '' || /^https?:$/.test(URL.parse(address)?.protocol ?? '')) return address;
    // The value is not quoted, because it may hold a password.
    throw new UserError('BAD_USER_INPUT', `${name} must name an http:// or https:// proxy for the crawler to use.`);
  };
  return { httpProxy: proxy('HTTP_PROXY'), httpsProxy: proxy('HTTPS_PROXY'), noProxy: read('NO_PROXY') };
}

/** Asks a proxy for tunnels to addresses that were checked here. Given a name, it might find a private one. */
function withCheckedTunnels(proxy: Dispatcher, allowedHosts: string[], network: Network): Dispatcher {
  const openTunnel = proxy.connect.bind(proxy);
  const connect = async (options: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> => {
    const path = await checkedAuthority(options.path, allowedHosts, network.resolve);
    const headers = { ...options.headers, host: path };
    const tunnel = await openTunnel({ ...options, path, headers });
    if (tunnel.statusCode === 200) return tunnel;
    tunnel.socket.on('error', () => {}).destroy();
    const advice = path === options.path ? '' : ' It is given the name only if FENLEI_CRAWL_ALLOW has the host.';
    throw new Error(`The proxy refused a tunnel to ${path} with HTTP ${tunnel.statusCode}.${advice}`);
  };
  return Object.assign(proxy, { connect });
}

/** The connections of one crawl: direct or through the operator's proxy, and always behind the address guard. */
export class Connections {
  readonly #allowedHosts: string[];
  readonly #tunnelling: Dispatcher;
  /** Hands plain HTTP to the proxy as it is, since some proxies open tunnels only for HTTPS. */
  readonly #forwarding: Dispatcher;

  constructor(settings: Settings, network: Network = systemNetwork(settings.timeoutMs)) {
    const { allowedHosts, timeoutMs, proxyVariables } = settings;
    const options: EnvHttpProxyAgent.Options = {
      ...readProxies(proxyVariables),
      connect: guardedConnector(allowedHosts, network),
      proxyTls: { timeout: timeoutMs },
      requestTls: { timeout: timeoutMs },
      clientFactory: (origin, own) =>
        withCheckedTunnels(new Pool(origin, { ...own, headersTimeout: timeoutMs }), allowedHosts, network),
    };
    this.#allowedHosts = allowedHosts;
    this.#tunnelling = new EnvHttpProxyAgent({ ...options, proxyTunnel: true });
    this.#forwarding = new EnvHttpProxyAgent({ ...options, proxyTunnel: false });
  }

  dispatcherFor(url: URL): Dispatcher {
    const refusal = literalRefusal(url, this.#allowedHosts);
    if (refusal) throw new Error(refusal);
    return needsLookup(url, this.#allowedHosts) ? this.#tunnelling : this.#forwarding;
  }

  /** Also ends the requests under way. */
  async close(): Promise<void> {
    await Promise.all([this.#tunnelling.destroy(), this.#forwarding.destroy()]);
  }
}

// A request's signal does not interrupt connecting, which needs the time limit too.
const systemNetwork = (timeout: number): Network => ({
  resolve: lookup,
  connector: (options) => buildConnector({ ...options, timeout }),
});
