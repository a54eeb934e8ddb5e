import { request } from 'undici';
import type { Config } from '../../config.ts';
import { messageOf } from '../../engine/errors.ts';
import { Connections } from '../../ingest/crawl/connections.ts';
import { USER_AGENT } from '../../ingest/crawl/fetcher.ts';
import { retryAfterMs } from '../../ingest/crawl/pace.ts';

export interface Refusal {
  /** Never what the receiver wrote, which may quote the document. */
  reason: string;
  status?: number;
  retryAfterMs?: number;
}

/** Posts to webhooks as the crawler fetches: behind the address guard, and through the operator's proxy. */
export class WebhookClient {
  readonly #config: Config;
  #connections: Connections | undefined;

  constructor(config: Config) {
    this.#config = config;
  }

  /** Undefined if the receiver took it. No redirect is followed. */
  async post(url: string, headers: Record<string, string>, body: string): Promise<Refusal | undefined> {
    const { crawlAllow: allowedHosts, crawlTimeoutMs: timeoutMs } = this.#config;
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      this.#connections ??= new Connections({ allowedHosts, timeoutMs, proxyVariables: process.env });
      const response = await request(url, {
        method: 'POST',
        dispatcher: this.#connections.dispatcherFor(new URL(url)),
        headers: { 'user-agent': USER_AGENT, 'content-type': 'application/json', ...headers },
        body,
        signal,
      });
      await response.body.dump();
      const { statusCode: status } = response;
      if (status < 300) return undefined;
      const [retryAfter] = [response.headers['retry-after']].flat();
      return { reason: `HTTP ${status}.`, status, retryAfterMs: retryAfterMs(retryAfter, Date.now()) };
    } catch (error) {
      return {
        reason: signal.aborted ? `No answer in ${timeoutMs} ms.` : messageOf(error) || 'The connection failed.',
      };
    }
  }

  /** Also ends the requests under way. */
  async close(): Promise<void> {
    await this.#connections?.close();
  }
}
