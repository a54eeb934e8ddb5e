import { type Dispatcher, request } from 'undici';
import { escapeBytes, webAddress } from '../html/links.ts';
import type { Network } from './address-guard.ts';
import { readBody } from './body.ts';
import { Connections } from './connections.ts';
import type { CrawlEnvironment } from './contract.ts';
import type { Conditions } from './memory.ts';

export const USER_AGENT = 'Fenlei';
export const MAX_REDIRECTS = 5;

export interface Reply {
  status: number;
  /** Decompressed. Absent unless the request succeeded and its type was wanted. */
  body?: Buffer;
  contentType: string;
  /** Where a redirect leads. */
  location?: string;
  retryAfter?: string;
  /** The headers for a later conditional request. */
  conditions?: Conditions;
}

type Settings = Pick<CrawlEnvironment, 'allowedHosts' | 'proxyVariables' | 'timeoutMs' | 'maxPageBytes'>;

const HEADERS = { 'user-agent': USER_AGENT, 'accept-encoding': 'gzip, br', accept: 'text/html, */*;q=0.8' };
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

/** Makes single requests, bounded in time and size, through the address guard. It follows no redirect. */
export class Fetcher {
  readonly #settings: Settings;
  readonly #connections: Connections;

  constructor(settings: Settings, network?: Network) {
    this.#settings = settings;
    this.#connections = new Connections(settings, network);
  }

  /** Reads the body only if its content type matches `wantedTypes`. */
  async get(url: string, wantedTypes: RegExp, conditions?: Conditions): Promise<Reply> {
    const { timeoutMs } = this.#settings;
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(new Error(`No complete answer in ${timeoutMs} ms.`)), timeoutMs);
    try {
      const dispatcher = this.#connections.dispatcherFor(new URL(url));
      // The headers are copied, because the proxy agent writes the host into them.
      const response = await request(url, {
        dispatcher,
        headers: { ...HEADERS, ...conditions },
        signal: deadline.signal,
      });
      return await this.#read(url, response, wantedTypes);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Also ends the requests under way. */
  close(): Promise<void> {
    return this.#connections.close();
  }

  async #read(url: string, response: Dispatcher.ResponseData, wantedTypes: RegExp): Promise<Reply> {
    const { statusCode: status, headers, body } = response;
    const header = (name: string): string | undefined => [headers[name]].flat()[0];
    const contentType = header('content-type')?.toLowerCase() ?? '';
    if (status < 300 && wantedTypes.test(contentType)) {
      const bytes = await readBody(body, header('content-encoding') ?? '', this.#settings.maxPageBytes);
      const [tag, date] = [header('etag'), header('last-modified')];
      const conditions = { ...(tag && { 'if-none-match': tag }), ...(date && { 'if-modified-since': date }) };
      return { status, contentType, body: bytes, conditions };
    }
    await body.dump();
    const target = REDIRECTS.has(status) ? header('location') : undefined;
    // Servers write Chinese into it as UTF-8 or GBK. As browsers do, send the same bytes back.
    const location = target && webAddress(escapeBytes(target), url);
    return { status, contentType, location, retryAfter: header('retry-after') };
  }
}
