import { isIP } from 'node:net';
import { describe, expect, test } from 'vitest';
import { guardedConnector, isPublicAddress, type Network } from '../../../src/ingest/crawl/address-guard.ts';
import { Archive, redirect, serve } from './site.ts';

const NOT_PUBLIC = [
  ...['127.0.0.1', '0.0.0.0', '10.1.2.3', '172.16.0.1', '192.168.1.1', '169.254.0.7', '100.64.0.1', '224.0.0.1'],
  ...['::', '::1', 'fe80::1', 'fd00::1', 'ff02::1', '::ffff:7f00:1', '::a00:1', '64:ff9b::a00:1', '2002:a00:1::'],
];
const REFUSAL = expect.stringContaining('is not a public address');

test.each([...NOT_PUBLIC, '::ffff:10.0.0.1', 'nonsense'])('%s is not public', (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

test.each(['93.184.216.34', '::ffff:93.184.216.34', '2606:2800:220::1'])('%s is public', (address) => {
  expect(isPublicAddress(address)).toBe(true);
});

/** The addresses that a socket would be opened to, or the refusal. Nothing here touches the network. */
function dial(hostname: string, { resolvesTo = [] as string[], allowed = [] as string[], port = '' } = {}) {
  return new Promise((settle) => {
    const network: Network = {
      resolve: async () => resolvesTo.map((address) => ({ address, family: isIP(address) })),
      connector:
        ({ lookup }) =>
        () => {
          if (isIP(hostname)) return settle([hostname]);
          if (!lookup) return settle(resolvesTo);
          lookup(hostname, { all: true }, (error, found) =>
            settle(error?.message ?? (found as { address: string }[]).map(({ address }) => address)),
          );
        },
    };
    guardedConnector(allowed, network)({ protocol: 'http:', hostname, port }, (error) => settle(error?.message));
  });
}

describe('the connector', () => {
  test.each(NOT_PUBLIC)('refuses %s as a literal and behind a name', async (address) => {
    expect(await dial(address)).toEqual(REFUSAL);
    expect(await dial('news.test', { resolvesTo: [address] })).toEqual(REFUSAL);
  });

  test('uses only the public addresses of a name', async () => {
    expect(await dial('news.test', { resolvesTo: ['10.0.0.1', '93.184.216.34'] })).toEqual(['93.184.216.34']);
  });

  test.each([
    ['News.test', '8080', ['10.0.0.1']],
    ['news.test:80', '', ['10.0.0.1']],
    ['news.test:80', '8080', REFUSAL],
    ['other.test', '', REFUSAL],
  ])('with %s allowed, judges news.test on port "%s"', async (entry, port, outcome) => {
    expect(await dial('news.test', { resolvesTo: ['10.0.0.1'], allowed: [entry], port })).toEqual(outcome);
  });

  test.each(['fd00::1', '[fd00::1]:80'])('allows an IPv6 literal written %s', async (entry) => {
    expect(await dial('fd00::1', { allowed: [entry] })).toEqual(['fd00::1']);
  });
});

describe('a crawl', () => {
  test('refuses a name that resolves to loopback', async () => {
    const site = await serve({});
    const { failures } = await new Archive().crawl({ urls: [`http://localhost:${site.port}/`] }, { allowedHosts: [] });
    expect([failures[0].reason, site.connections()]).toEqual([REFUSAL, 0]);
  });

  test.each(['/', '/robots.txt'])('refuses a redirect from %s to a port that is not allowed', async (path) => {
    const closed = await serve({});
    const site = await serve({ [path]: redirect(closed.url()) });
    const { failures } = await new Archive().crawl({ urls: [site.url()] }, { allowedHosts: [site.host] });
    expect([failures[0].reason, closed.connections()]).toEqual([REFUSAL, 0]);
  });
});
