import { lookup } from 'node:dns/promises';
import { promisify } from 'node:util';
import { brotliDecompress, unzip } from 'node:zlib';
import { Agent, buildConnector, type Dispatcher, request } from 'undici';
import { webAddress } from '../html/links.ts';
import { guardedConnector } from './address-guard.ts';
import type { CrawlEnvironment } from './contract.ts';

export const USER_AGENT = 'Fenlei';
export const MAX_REDIRECTS = 5;

export interface Reply {
  status: number;
  /** Decompressed. Absent unless the request succeeded and its type can hold a page, a feed or a sitemap. */
  body?: Buffer;
  contentType: string;
  /** Where a redirect leads. */
  location?: string;
  retryAfter?: string;
}

type Limits = Pick<CrawlEnvironment, 'allowedHosts' | 'timeoutMs' | 'maxPageBytes'>;

const HEADERS = { 'user-agent': USER_AGENT, 'accept-encoding': 'gzip, br', accept: 'text/html, */*;q=0.8' };
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const READABLE_TYPE = /^$|html|[/+]xml|text\/plain|gzip|octet-stream/;
const DECOMPRESSORS = new Map([
  ['gzip', promisify(unzip)],
  ['deflate', promisify(unzip)],
  ['br', promisify(brotliDecompress)],
]);

const isGzip = (bytes: Buffer): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** Makes single requests, bounded in time and size, through the address guard. It follows no redirect. */
export class Fetcher {
  readonly #limits: Limits;
  readonly #agent: Agent;

  constructor(limits: Limits) {
    this.#limits = limits;
    const connect = guardedConnector(limits.allowedHosts, {
      resolve: lookup,
      // A request's signal does not interrupt connecting, which needs the time limit too.
      connector: (options) => buildConnector({ ...options, timeout: limits.timeoutMs }),
    });
    this.#agent = new Agent({ connect });
  }

  async get(url: string): Promise<Reply> {
    const { timeoutMs } = this.#limits;
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(new Error(`No complete answer in ${timeoutMs} ms.`)), timeoutMs);
    try {
      const response = await request(url, { dispatcher: this.#agent, headers: HEADERS, signal: deadline.signal });
      return await this.#read(url, response);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Also ends the requests under way. */
  close(): Promise<void> {
    return this.#agent.destroy();
  }

  async #read(url: string, { statusCode: status, headers, body }: Dispatcher.ResponseData): Promise<Reply> {
    const header = (name: string): string | undefined => [headers[name]].flat()[0];
    const contentType = header('content-type')?.toLowerCase() ?? '';
    if (status < 300 && READABLE_TYPE.test(contentType)) {
      const bytes = await this.#decompress(await this.#collect(body), header('content-encoding'));
      // A .gz sitemap is compressed as a file, with no header to say so.
      return { status, contentType, body: isGzip(bytes) ? await this.#decompress(bytes, 'gzip') : bytes };
    }
    await body.dump();
    const target = REDIRECTS.has(status) ? header('location') : undefined;
    // Headers arrive as Latin-1, but servers write Chinese paths into them as UTF-8.
    const location = target && webAddress(Buffer.from(target, 'latin1').toString(), url);
    return { status, contentType, location, retryAfter: header('retry-after') };
  }

  async #collect(body: AsyncIterable<Buffer>): Promise<Buffer> {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of body) {
      size += chunk.length;
      if (size > this.#limits.maxPageBytes) throw this.#tooLarge();
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }

  async #decompress(bytes: Buffer, encoding = ''): Promise<Buffer> {
    const decompress = DECOMPRESSORS.get(encoding.toLowerCase());
    try {
      return decompress ? await decompress(bytes, { maxOutputLength: this.#limits.maxPageBytes }) : bytes;
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE' ? this.#tooLarge() : error;
    }
  }

  #tooLarge(): Error {
    return new Error(`The page is larger than ${this.#limits.maxPageBytes} bytes.`);
  }
}
