import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { gunzipSync, gzipSync } from 'node:zlib';
import { buildClientSchema, getIntrospectionQuery, isObjectType } from 'graphql';
import { createClient } from 'graphql-ws';
import { request, WebSocket } from 'undici';
import { describe, expect, onTestFinished, test } from 'vitest';
import { apiAt, BASE, METHODS } from '../support/api.ts';
import { SAMPLE, start, UNLABELLED, useApp } from '../support/app.ts';

async function call(api, path, { body, ...headers } = {}) {
  const response = await request(`${api.address()}${path}`, {
    method: body === undefined ? 'GET' : 'POST',
    body,
    headers,
  });
  const bytes = Buffer.from(await response.body.arrayBuffer());
  const json = /json/.test(response.headers['content-type']) ? JSON.parse(bytes) : undefined;
  return {
    status: response.statusCode,
    headers: response.headers,
    bytes,
    json,
    code: json?.errors?.[0].extensions.code,
  };
}

const TRIVIAL = { 'content-type': 'application/json', body: '{"query": "{ classifiers { name } }"}' };
const CSV = '类别,正文\n地震,山区发生地震\n火灾,\n火灾,仓库深夜起火\n';

function socket(api, connectionParams?) {
  const client = createClient({
    url: `${api.address().replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams,
    retryAttempts: 0,
  });
  onTestFinished(() => client.terminate());
  return client;
}

describe('without keys', () => {
  const api = useApp({ FENLEI_ALLOWED_ORIGINS: 'https://app.example.com' });

  test('probes, metrics and an offline GraphiQL are served', async () => {
    for (const path of ['/healthz', '/readyz']) expect((await call(api, path)).json).toEqual({ status: 'ok' });
    await (await api.create(BASE)).classify(['地震', '火灾']);
    expect(String((await call(api, '/metrics')).bytes)).toMatch(/fenlei_classified_total\{.*method="LINEAR".*\} 2/);
    const page = await call(api, '/graphql', { accept: 'text/html' });
    expect(page.headers['content-security-policy']).toContain("default-src 'self'");
    expect(String(page.bytes)).toContain('renderYogaGraphiQL');
  });

  test('every field of every object is described', async () => {
    const schema = buildClientSchema((await api.post(getIntrospectionQuery())).data);
    const types = Object.values(schema.getTypeMap()).filter(
      (type) => isObjectType(type) && !type.name.startsWith('__'),
    );
    expect(types.flatMap((type) => Object.values(type.getFields()).filter((field) => !field.description))).toEqual([]);
  });

  test.each([
    ['another origin', { origin: 'https://evil.example.com' }],
    ['an opaque origin', { origin: 'null' }],
    ['another port of this host', { origin: 'http://127.0.0.1:1' }],
    ['a rebound name', { host: 'evil.example.com', origin: 'http://evil.example.com' }],
    ['a cross-site tag', { 'sec-fetch-site': 'cross-site' }],
  ])('%s can neither read nor write', async (_, headers) => {
    const answers = [
      await call(api, '/graphql', { ...TRIVIAL, ...headers }),
      await call(api, '/upload?classifier=evil', { body: CSV, ...headers }),
      await call(api, '/backup', headers),
    ];
    expect(answers.map(({ code }) => code)).toEqual(Array(3).fill('FORBIDDEN'));
  });

  test("another site's socket is refused, and a form's post is no request", async () => {
    const foreign = new WebSocket(`${api.address().replace('http', 'ws')}/graphql`, {
      protocols: ['graphql-transport-ws'],
      headers: { origin: 'https://evil.example.com' },
    });
    expect(await new Promise((resolve) => Object.assign(foreign, { onopen: resolve, onerror: resolve }))).toMatchObject(
      { type: 'error' },
    );
    expect((await call(api, '/graphql', { ...TRIVIAL, 'content-type': 'text/plain' })).code).toBe('BAD_USER_INPUT');
  });

  test('its own page and an allowed origin are let in', async () => {
    expect((await call(api, '/graphql', { ...TRIVIAL, origin: api.address() })).status).toBe(200);
    const allowed = await call(api, '/graphql', { ...TRIVIAL, origin: 'https://app.example.com' });
    expect([allowed.status, allowed.headers['access-control-allow-origin']]).toEqual([200, 'https://app.example.com']);
  });

  test('it will not listen beyond loopback', async () => {
    await expect(start({ FENLEI_HOST: '0.0.0.0' })).rejects.toThrow('needs a key');
  });

  test('an offer to upgrade to h2c is passed over', async () => {
    const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'content-type': 'application/json' };
    const [response] = await once(
      httpRequest(`${api.address()}/graphql`, { method: 'POST', headers }).end(TRIVIAL.body),
      'response',
    );
    expect(response.resume().statusCode).toBe(200);
  });

  test('a body that is not UTF-8 JSON is refused by its cause', async () => {
    expect(
      (await call(api, '/graphql', { ...TRIVIAL, body: Buffer.from([0x22, 0xb5, 0xd8, 0x22]) })).json.errors[0].message,
    ).toContain('UTF-8');
    expect((await call(api, '/graphql', { ...TRIVIAL, body: '{' })).json.errors[0].message).toContain('JSON');
  });

  test('a body may start with a byte-order mark, and arrive in many pieces', async () => {
    const request = { query: 'query ($name: String!) { classifier(name: $name) { id } }', variables: { name: '无' } };
    const body = `\uFEFF${JSON.stringify({ extensions: { padding: '震𠮷'.repeat(700_000) }, ...request })}`;
    expect((await call(api, '/graphql', { ...TRIVIAL, body })).json).toEqual({ data: { classifier: null } });
  });

  test('subscriptions follow a write, its settle and the job', async () => {
    const news = await api.create();
    const client = socket(api);
    const changes = client.iterate({
      query: `subscription { classifierChanged(name: "${news.name}") { revision settledRevision } }`,
    });
    const next = async () => (await changes.next()).value?.data.classifierChanged;
    await expect.poll(() => api.app.services.registry.listenerCount('changed')).toBe(1);
    await news.learn(BASE);
    expect(await next()).toEqual({ revision: 1, settledRevision: 0 });

    const { id } = await news.mutate('', 'train(classifier: $name) { id }');
    const states = [];
    for await (const { data } of client.iterate({ query: `subscription { jobUpdated(id: "${id}") { state } }` }))
      states.push(data.jobUpdated.state);
    expect(states.at(-1)).toBe('SUCCEEDED');
    expect(await next()).toEqual({ revision: 1, settledRevision: 1 });
    await changes.return();
    await expect.poll(() => api.app.services.registry.listenerCount('changed')).toBe(0);
  });

  test('an upload is previewed, then imported with its bad row named', async () => {
    const preview = await call(api, '/upload?classifier=up&name=a.csv&dryRun=true', { body: CSV });
    expect(preview.json).toMatchObject({
      documents: 2,
      added: 2,
      change: null,
      layouts: [{ roles: { label: '类别', text: '正文' } }],
    });
    expect(await api.classifier('up').read('id')).toBeNull();
    const stored = await call(api, '/upload?classifier=up&name=a.csv', { body: CSV });
    expect(stored.json).toMatchObject({ added: 2, problems: [{ file: 'a.csv', line: 3 }] });
  });

  test('a backup restores everything, all or none', async () => {
    const news = await api.create(
      [...SAMPLE, { key: 'h', text: '蓝焰侠\u2028', labels: ['火灾', '洪涝'], heldOut: true, metadata: { a: [1] } }],
      { multiLabel: true, alpha: 0.3 },
    );
    await news.classify(UNLABELLED, 'store: true');
    await news.dictionary({ addWords: ['蓝焰侠'] });
    await news.mutate('', 'updateCategory(classifier: $name, name: "地震", parent: "灾害") { id }');
    const everything = async () => {
      await news.train();
      const stored =
        await news.read(`settings { multiLabel alpha } dictionary { words } categories { name parent { name } }
        documents(first: 1000) { nodes { key title text role source metadata publishedAt storedAt labels { name } prediction { confidence } } }`);
      return [
        stored,
        await news.counts(),
        await Promise.all(METHODS.map((method) => news.classify(['仓库起火'], `method: ${method}`))),
      ];
    };
    const before = await everything();
    const { bytes } = await call(api, '/backup');
    const restore = async (body) => (await call(api, '/restore', { body })).json;
    expect((await restore(bytes)).errors[0].message).toContain('already');

    for (const { name } of await api.ask('{ classifiers { name } }'))
      await api.classifier(name).mutate('', 'deleteClassifier(name: $name)');
    const lines = String(gunzipSync(bytes));
    for (const [damaged, reason] of [
      [bytes.subarray(0, bytes.length - 500), 'damaged'],
      [gzipSync(lines.replace(/[^\n]*\n$/, '')), 'incomplete'],
      [gzipSync(lines.replace('"version":2', '"version":3')), 'newer Fenlei'],
      [CSV, 'not a Fenlei backup'],
    ]) {
      expect((await restore(damaged)).errors[0].message).toContain(reason);
    }
    expect(await api.ask('{ classifiers { name } }')).toEqual([]);
    await restore(bytes);
    expect(await everything()).toEqual(before);
  });
});

describe('with keys', () => {
  const key = (scope) => `${scope}-key-0123456789abcdef`;
  const api = useApp({
    FENLEI_READ_KEYS: key('read'),
    FENLEI_WRITE_KEYS: `${key('other')}, ${key('write')}`,
    FENLEI_ADMIN_KEYS: key('admin'),
  });
  const bearer = (scope) => ({ authorization: `Bearer ${key(scope)}` });
  const as = (scope) => apiAt(api.address, bearer(scope));
  const forbidden = { code: 'FORBIDDEN' };

  test('no key or a wrong one reaches only the probes', async () => {
    for (const headers of [{}, bearer('wrong')]) {
      for (const [path, body] of [
        ['/graphql', TRIVIAL],
        ['/metrics'],
        ['/backup'],
        ['/check'],
        ['/upload?classifier=a', { body: CSV }],
        ['/restore', { body: '' }],
      ]) {
        expect(await call(api, path, { ...body, ...headers })).toMatchObject({ status: 401, code: 'UNAUTHENTICATED' });
      }
    }
    const disguised = { connection: undefined, accept: 'text/html', 'apollo-require-preflight': 'true' };
    expect((await call(api, '/graphql?query={classifiers{name}}', disguised)).status).toBe(401);
    expect((await call(api, '/healthz')).status).toBe(200);
  });

  test('each scope allows its own and no more', async () => {
    const { name } = await as('admin').create(BASE);
    const [reader, writer] = [as('read').classifier(name), as('write').classifier(name)];
    expect(await reader.classify(['地震'])).toHaveLength(1);
    await expect(reader.classify(['地震'], 'store: true')).rejects.toMatchObject(forbidden);
    await expect(reader.forget(['q1'])).rejects.toMatchObject(forbidden);
    expect(await writer.forget(['q1'])).toMatchObject({ removed: 1 });
    await expect(writer.configure({ alpha: 1 })).rejects.toMatchObject(forbidden);
    await expect(
      writer.mutate('', 'tune(classifier: $name, setting: ALPHA, apply: true) { id }'),
    ).rejects.toMatchObject(forbidden);
    await expect(writer.mutate('', 'deleteClassifier(name: $name)')).rejects.toMatchObject(forbidden);

    const upload = (scope, target) =>
      call(api, `/upload?classifier=${target}&name=a.csv`, { body: CSV, ...bearer(scope) });
    expect(await upload('read', name)).toMatchObject(forbidden);
    expect(await upload('write', 'new')).toMatchObject(forbidden);
    expect((await upload('write', name)).json.added).toBe(2);
    expect(await call(api, '/backup', bearer('write'))).toMatchObject(forbidden);
  });

  test('a socket needs a key too, and keeps to its scope', async () => {
    const run = async (params, query) => (await socket(api, params).iterate({ query }).next()).value;
    await expect(run({}, '{ timeZone }')).rejects.toMatchObject({ code: 4403 });
    expect(await run(bearer('read'), '{ timeZone }')).toEqual({ data: { timeZone: 'Asia/Shanghai' } });
    expect((await run(bearer('read'), 'mutation { deleteClassifier(name: "a") }')).errors[0].extensions).toMatchObject(
      forbidden,
    );
  });
});

describe('each limit admits its value and refuses one more', () => {
  const api = useApp({
    FENLEI_MAX_DOCUMENT_CHARACTERS: '20',
    FENLEI_MAX_REQUEST_DOCUMENTS: '5',
    FENLEI_MAX_REQUEST_BYTES: '5000',
    FENLEI_MAX_UPLOAD_BYTES: '200',
    FENLEI_MAX_CATEGORIES: '3',
    FENLEI_MAX_DICTIONARY_WORDS: '2',
    FENLEI_MAX_PAGE_ITEMS: '30',
    FENLEI_MAX_QUERY_DEPTH: '6',
    FENLEI_MAX_QUERY_ALIASES: '4',
    FENLEI_MAX_QUERY_COST: '5000',
    FENLEI_MAX_QUEUED_WRITES: '3',
  });
  const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
  const orThrow = ({ code }) => (code ? Promise.reject({ code }) : true);

  test.each([
    ['characters', 20, (news, n) => news.learn([{ title: '震', text: '震'.repeat(n - 1), labels: [] }])],
    ['documents', 5, (news, n) => news.classify(times(n, () => '震'))],
    ['categories', 3, (news, n) => news.learn(times(n - 2, (at) => ({ text: `震${at}`, labels: [`类${at}`] })))],
    ['dictionary words', 2, (news, n) => news.dictionary({ addWords: times(n, (at) => `词${at}`) })],
    ['page items', 30, (news, n) => news.read('terms(first: $n) { totalCount }', '$n: Int!', { n })],
    [
      'depth',
      6,
      (news, n) => news.read(`category(name: "地震") { ${'parent { '.repeat(n - 3)} name ${'}'.repeat(n - 3)} }`),
    ],
    ['aliases', 4, (news, n) => news.read(times(n, (at) => `a${at}: name`).join(' '))],
    ['cost', 2, (news, n) => news.read(times(n, (at) => `a${at}: documents { totalCount }`).join(' '))],
    [
      'request bytes',
      5000,
      async (_, n) => orThrow(await call(api, '/graphql', { ...TRIVIAL, body: TRIVIAL.body.padEnd(n) })),
    ],
    [
      'upload bytes',
      200,
      async (news, n) =>
        orThrow(
          await call(api, `/upload?classifier=${news.name}&name=a.csv`, { body: 'label,text\n'.padEnd(n, '\n') }),
        ),
    ],
  ])('%s', async (_, limit, attempt) => {
    const news = await api.create(BASE);
    await attempt(news, limit);
    await expect(attempt(news, limit + 1)).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
  });

  test('fragments that multiply are refused before they are expanded', async () => {
    const fragments = times(40, (at) => `fragment f${at} on Query { ...f${at + 1} ...f${at + 1} }`);
    await expect(api.ask(`{ ...f0 } ${fragments.join(' ')} fragment f40 on Query { timeZone }`)).rejects.toMatchObject({
      code: 'LIMIT_EXCEEDED',
    });
  });

  test('writes past the queue are refused at once, and the rest succeed', async () => {
    const news = await api.create(BASE);
    const { writer, registry } = api.app.services;
    let release;
    const blocker = writer.run(
      await registry.get(news.name, 'stored'),
      async () => {},
      () =>
        new Promise((resolve) => {
          release = resolve;
        }),
    );
    const waiting = ['q1', 'q2'].map((key) => news.forget([key]));
    await expect.poll(() => writer.queued).toBe(3);
    await expect(news.forget(['f1'])).rejects.toMatchObject({ code: 'OVERLOADED' });
    release();
    await Promise.all([blocker, ...waiting]);
    expect(await news.read('documentCount')).toEqual({ documentCount: 2 });
  });
});
