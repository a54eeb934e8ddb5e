import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIP } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import type { Network } from '../../../src/ingest/crawl/address-guard.ts';
import { Fetcher } from '../../../src/ingest/crawl/fetcher.ts';
import { Archive, article, serve } from './site.ts';

/** A proxy on loopback that answers everything itself, and connects to nothing. */
async function startProxy(tunnelReply = 'HTTP/1.1 200 OK\r\n\r\n') {
  const asked: string[] = [];
  const tunnelled: string[] = [];
  const credentials: unknown[] = [];
  const note = ({ method, url, headers }) => {
    asked.push(`${method} ${url}`);
    credentials.push(headers['proxy-authorization']);
  };
  const server = createServer((request, response) => {
    note(request);
    response.end(article(request.headers.host ?? ''));
  });
  server.on('connect', (request, socket) => {
    note(request);
    onTestFinished(() => void socket.destroy());
    socket.on('error', () => {}).write(tunnelReply);
    socket.once('data', (bytes) => {
      tunnelled.push(bytes.toString('latin1'));
      socket.end('HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\nok');
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { host: `127.0.0.1:${(server.address() as AddressInfo).port}`, asked, tunnelled, credentials };
}

const DNS = { 'news.test': ['10.0.0.1', '2606:2800:220::1', '93.184.216.34'], 'intranet.test': ['10.0.0.1'] };

/** Names resolve from a table, and no direct connection can be made. */
const network: Network = {
  resolve: async (name) => DNS[name].map((address) => ({ address, family: isIP(address) })),
  connector: () => (_, callback) => callback(new Error('direct'), null),
};

async function get(url: string, proxyVariables, { allowedHosts = [] as string[], timeoutMs = 30_000 } = {}) {
  const fetcher = new Fetcher({ allowedHosts, proxyVariables, timeoutMs, maxPageBytes: 10_000 }, network);
  onTestFinished(() => fetcher.close());
  return fetcher.get(url, /^/).then(
    ({ body }) => String(body),
    ({ message }) => message,
  );
}

test('a name is tunnelled to the public address that was checked, and keeps its Host', async () => {
  const proxy = await startProxy();
  expect(await get('http://news.test/a', { HTTP_PROXY: `http://me:secret@${proxy.host}` })).toBe('ok');
  expect(proxy.asked).toEqual(['CONNECT 93.184.216.34:80']);
  expect(proxy.credentials).toEqual([`Basic ${btoa('me:secret')}`]);
  expect(proxy.tunnelled[0]).toMatch(/^GET \/a .*host: news\.test\r/s);
  expect(proxy.tunnelled[0]).not.toMatch(/authorization/i);
});

test('HTTPS goes through its own proxy, and asks for the certificate of the name', async () => {
  const [plain, secure] = [await startProxy(), await startProxy()];
  await get('https://news.test/', { http_proxy: plain.host, https_proxy: secure.host });
  expect([plain.asked, secure.asked]).toEqual([[], ['CONNECT 93.184.216.34:443']]);
  expect(secure.tunnelled[0]).toContain('news.test');
});

test.each([
  ['http://10.0.0.1/', 'not a public address'],
  ['https://[fd00::1]/', 'not a public address'],
  ['http://intranet.test/', 'not a public address'],
  ['https://intranet.test/', 'not a public address'],
  ['http://unknown.test/', 'not found in DNS'],
])('the proxy is never asked for %s', async (url, reason) => {
  const proxy = await startProxy();
  expect([await get(url, { HTTP_PROXY: proxy.host }), proxy.asked]).toEqual([expect.stringContaining(reason), []]);
});

test('a host that the operator allows is left to the proxy by name', async () => {
  const proxy = await startProxy();
  const fetch = (url: string) => get(url, { HTTP_PROXY: proxy.host }, { allowedHosts: ['a.test', 'b.test'] });
  expect(await fetch('http://a.test/')).toContain('a.test发生地震');
  expect(await fetch('http://b.test/')).toContain('b.test发生地震');
  await fetch('https://a.test/');
  expect(proxy.asked).toEqual(['GET http://a.test/', 'GET http://b.test/', 'CONNECT a.test:443']);
});

test.each(['news.test', 'other.test, .test', '*'])('NO_PROXY=%s goes direct', async (NO_PROXY) => {
  const proxy = await startProxy();
  expect([await get('http://news.test/', { HTTP_PROXY: proxy.host, NO_PROXY }), proxy.asked]).toEqual(['direct', []]);
});

test.each([
  ['refuses', 'HTTP/1.1 403 Forbidden\r\n\r\n', 30_000, /refused a tunnel to 93\.184\.216\.34:80 with HTTP 403/],
  ['never answers', '', 200, /No complete answer|Timeout/],
])('a proxy that %s is reported', async (_, reply, timeoutMs, reason) => {
  const proxy = await startProxy(reply);
  expect(await get('http://news.test/', { HTTP_PROXY: proxy.host }, { timeoutMs })).toMatch(reason);
});

test('a SOCKS proxy is refused, without showing its password', async () => {
  await expect(get('http://news.test/', { HTTPS_PROXY: 'socks5://me:secret@proxy.test' })).rejects.toThrow(
    /^HTTPS_PROXY must name an http:\/\/ or https:\/\/ proxy for the crawler to use\.$/,
  );
});

test('a crawl takes robots.txt and its pages through the proxy', async () => {
  const [proxy, site] = [await startProxy(), await serve({})];
  const report = await new Archive().crawl({ urls: [site.url()] }, { proxyVariables: { HTTP_PROXY: proxy.host } });
  expect([report.stored, site.connections()]).toEqual([1, 0]);
  expect(proxy.asked).toEqual([`GET ${site.url('/robots.txt')}`, `GET ${site.url()}`]);
});
