import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { useApp } from '../support/app.ts';

const QUERY = '{"query": "{ timeZone }"}';
const MEGABYTE = 1 << 20;

/** A request whose body the test writes. It is chunked unless `headers` give a length. */
function begin(api, path = '/graphql', headers = {}) {
  const sent = request(`${api.address()}${path}`, {
    method: 'POST',
    agent: false,
    headers: { 'content-type': 'application/json', connection: 'keep-alive', ...headers },
  });
  sent.on('error', () => {}).flushHeaders();
  onTestFinished(() => void sent.destroy());
  const answer = once(sent, 'response').then(
    async ([response]) => ({ status: response.statusCode, ...(await json(response)) }),
    () => ({ status: 'cut off' }),
  );
  return { sent, answer };
}

function post(api, body, path?) {
  const { sent, answer } = begin(api, path);
  sent.end(body);
  return answer;
}

/** Writes all of a request from its last headers on, and reads nothing. */
async function sendRaw(api, rest) {
  const { hostname, port, host } = new URL(api.address());
  const socket = connect(Number(port), hostname).pause();
  const sent = `POST /graphql HTTP/1.1\r\nHost: ${host}\r\n${rest}`;
  await new Promise((done, fail) => socket.on('error', fail).write(sent, (error) => (error ? fail(error) : done(0))));
  return socket;
}

describe('requests are counted by what has arrived', () => {
  const api = useApp({ FENLEI_MAX_REQUEST_BYTES: `${3 * MEGABYTE}`, FENLEI_MAX_QUEUED_BYTES: `${4 * MEGABYTE}` });

  test.each([
    ['chunked', {}],
    ['declared', { 'content-length': 2 * MEGABYTE }],
  ])('16 %s ones that have barely begun keep nobody out', async (_, headers) => {
    const open = Array.from({ length: 16 }, () => begin(api, '/graphql', headers));
    await Promise.all(open.map(({ sent }) => new Promise((done) => sent.write(QUERY, done))));
    expect((await post(api, QUERY)).status).toBe(200);
    for (const { sent, answer } of open) {
      sent.end(' '.repeat((headers['content-length'] ?? QUERY.length) - QUERY.length));
      expect((await answer).status).toBe(200);
    }
  });

  test('of two that together pass the limit, one is refused and the other answered', async () => {
    const open = [begin(api), begin(api)];
    for (const { sent } of open) sent.write(QUERY.padEnd(2.05 * MEGABYTE));
    await Promise.race(open.map(({ answer }) => answer));
    for (const { sent } of open) sent.end();
    const statuses = await Promise.all(open.map(async ({ answer }) => (await answer).status));
    expect(statuses.sort()).toEqual([200, 503]);
    expect((await post(api, QUERY.padEnd(3 * MEGABYTE))).status).toBe(200);
  });

  test.each([
    ['declared too large', 'application/json', false, /^HTTP\/1.1 413 .*FENLEI_MAX_REQUEST_BYTES/s],
    ['chunked and too large', 'application/json', true, /^HTTP\/1.1 413 .*FENLEI_MAX_REQUEST_BYTES/s],
    ['of another type', 'text/plain', true, /^HTTP\/1.1 400 .*application\/json/s],
  ])('a client that sends all before it reads learns that its body was %s', async (_, type, isChunked, expected) => {
    const body = QUERY.padEnd(40 * MEGABYTE);
    const framed = isChunked
      ? `Transfer-Encoding: chunked\r\n\r\n${body.length.toString(16)}\r\n${body}\r\n0\r\n\r\n`
      : `Content-Length: ${body.length}\r\n\r\n${body}`;
    const socket = await sendRaw(api, `Content-Type: ${type}\r\n${framed}`);
    let reply = '';
    socket.resume().on('data', (piece) => (reply += piece));
    await expect.poll(() => reply).toMatch(expected);
    socket.destroy();
  });

  test.each([
    [{ query: 'query a { timeZone } query b { timeZone }' }, 'operationName must name'],
    [{ query: 'query a { timeZone }', operationName: 'b' }, 'no operation named "b"'],
  ])('%j picks no operation, and gets 400', async (body, message) => {
    const { status, errors } = await post(api, JSON.stringify(body));
    expect([status, errors[0].message]).toEqual([400, expect.stringContaining(message)]);
  });
});

describe('segment', () => {
  const api = useApp({ FENLEI_MAX_QUERY_COST: '101' });

  test('costs by the length of its text, each time that it is asked', async () => {
    const news = await api.create();
    const segment = (length) =>
      news.read('a: segment(text: $text) b: segment(text: $text)', '$text: String!', {
        text: '地震'.repeat(length / 2),
      });
    expect((await segment(100)).a).toHaveLength(50);
    await expect(segment(102)).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
  });
});

describe('a body that stalls', () => {
  const api = useApp({ FENLEI_REQUEST_STALL_MS: '1000' });
  const UPLOAD = '/upload?classifier=a&name=a.csv&dryRun=true';

  test('gets 408, and gives up its place', async () => {
    const open = ['/graphql', UPLOAD, UPLOAD, UPLOAD, '/restore'].map((path) => begin(api, path));
    for (const { sent } of open) sent.write('{');
    for (const { answer } of open)
      expect(await answer).toMatchObject({ status: 408, errors: [{ message: expect.stringContaining('arrived') }] });
    await expect
      .poll(async () => (await post(api, 'label,text\n地震,山区地震\n', UPLOAD)).status, { timeout: 20_000 })
      .toBe(200);
  });

  test('after it was refused loses its connection', async () => {
    const socket = await sendRaw(api, `Content-Type: application/json\r\nContent-Length: ${100 * MEGABYTE}\r\n\r\n{`);
    let reply = '';
    socket.resume().on('data', (piece) => (reply += piece));
    // Well before the 72 seconds for which a connection is kept alive.
    await expect.poll(() => socket.closed, { timeout: 40_000 }).toBe(true);
    expect(reply).toMatch(/^HTTP\/1.1 413 /);
  });

  test('is not one that keeps arriving, however slowly', async () => {
    const { sent, answer } = begin(api);
    for (const character of QUERY) {
      sent.write(character);
      await sleep(60);
    }
    sent.end();
    expect((await answer).status).toBe(200);
  });
});
