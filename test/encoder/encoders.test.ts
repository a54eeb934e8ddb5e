import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Encoders } from '../../src/encoder/encoders.ts';
import { DEFAULT_ENCODER } from '../../src/encoder/hub.ts';
import { madeUpFiles, writeEncoder } from './made-up.ts';

const cosine = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0) / Math.hypot(...a) / Math.hypot(...b);
const texts = (...all) => all.map((text) => ({ text }));
let folder = '';

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'fenlei-encoder-'));
  return () => rmSync(folder, { recursive: true });
});

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

async function startHub(files = madeUpFiles()) {
  const hub = { files, requests: [], cuts: false, address: '' };
  hub.address = await listen(
    createServer((request, response) => {
      const name = request.url.replace(/^.*\/resolve\/[^/]+\//, '');
      hub.requests.push(request.url);
      if (!hub.files[name]) return response.writeHead(404).end();
      const bytes = Buffer.from(hub.files[name]);
      response.writeHead(200, { 'content-length': bytes.length });
      if (hub.cuts && name === 'model.safetensors') response.write(bytes.subarray(0, 99), () => response.destroy());
      else response.end(bytes);
    }),
  );
  return hub;
}

function encodersOf(names, hfEndpoint = 'http://127.0.0.1:1') {
  const encoders = new Encoders({ encoders: names, cache: folder, hfEndpoint });
  onTestFinished(() => encoders.close());
  return encoders;
}

const openFolder = (name, files) => encodersOf([writeEncoder(join(folder, name), files)]).open(join(folder, name));

test('a vector follows meaning, and not the other texts of its request, their script or their length', async () => {
  const encoder = await openFolder('a');
  const [football, swimming, shares, long, longer] = await encoder.encode(
    texts('足球赛', '冠军泳队', '股票涨', '雨'.repeat(100), '雨'.repeat(100_000)),
  );
  expect(cosine(football, swimming)).toBeGreaterThan(cosine(football, shares) + 0.3);
  expect(await encoder.encode(texts('足球賽'))).toEqual([football]);
  expect(longer).toEqual(long);
});

test('other weights or pooling give another fingerprint', async () => {
  const variants = [{}, {}, { seed: 8 }, { pooling: 'first' }];
  const [a, same, ...others] = await Promise.all(variants.map((each, at) => openFolder(`${at}`, madeUpFiles(each))));
  expect(same.fingerprint).toBe(a.fingerprint);
  for (const other of others) {
    expect(other.fingerprint).not.toBe(a.fingerprint);
    expect(await other.encode(texts('足球'))).not.toEqual(await a.encode(texts('足球')));
  }
});

test('encoding stops once its caller has gone, and an encoder that has ended starts again', async () => {
  const name = writeEncoder(join(folder, 'a'));
  const encoders = encodersOf([name]);
  const encoder = await encoders.open(name);
  const caller = new AbortController();
  const encoding = encoder.encode(Array(1_000_000).fill({ text: '足球' }), caller.signal);
  caller.abort();
  await expect(encoding).rejects.toThrow('aborted');
  encoder.close();
  await expect(encoder.encode(texts('足球'))).rejects.toThrow('Try again');
  expect(await (await encoders.open(name)).encode(texts('足球'))).toHaveLength(1);
});

test('a cut download leaves nothing, and a whole one is made once, with progress', async () => {
  const hub = await startHub();
  const encoders = encodersOf(['made/up@v1'], `${hub.address}/`);
  hub.cuts = true;
  await expect(encoders.fetch('made/up@v1')).rejects.toThrow(/model.safetensors.*cut short.*HF_ENDPOINT/);
  expect(readdirSync(join(folder, 'encoders'))).toEqual([]);
  expect(encoders.has('made/up@v1')).toBe(false);

  hub.cuts = false;
  const onProgress = vi.fn();
  await encoders.fetch('made/up@v1', { onProgress });
  const { length } = hub.files['model.safetensors'];
  expect(onProgress).toHaveBeenLastCalledWith(length, length);
  expect(hub.requests.splice(0)).toContain('/made/up/resolve/v1/model.safetensors');
  await encoders.fetch('made/up@v1');
  expect(hub.requests).toEqual([]);
  expect(await (await encoders.open('made/up@v1')).encode(texts('足球'))).toHaveLength(1);
});

test('the default encoder is asked for by commit, and other bytes are refused', async () => {
  const hub = await startHub();
  await expect(encodersOf([], hub.address).fetch(DEFAULT_ENCODER)).rejects.toThrow('SHA-256 is wrong');
  expect(hub.requests).toEqual([expect.stringMatching(/resolve\/[\da-f]{40}\/config.json$/)]);
});

test('a download goes through the proxy that the environment names', async () => {
  const hub = await startHub();
  const tunnels = [];
  const proxy = createServer().on('connect', (request, socket) => {
    tunnels.push(request.url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket
      .on('error', () => {})
      .pipe(connect(new URL(hub.address).port, '127.0.0.1'))
      .pipe(socket);
  });
  vi.stubEnv('http_proxy', await listen(proxy)).stubEnv('no_proxy', '');
  onTestFinished(() => void vi.unstubAllEnvs());
  await encodersOf(['made/up'], hub.address).fetch('made/up');
  expect(tunnels).toContain(new URL(hub.address).host);
});

test('an unsupported model is refused before its weights are fetched', async () => {
  const hub = await startHub(madeUpFiles({ config: { model_type: 'mpnet' } }));
  await expect(encodersOf(['made/up'], hub.address).fetch('made/up')).rejects.toThrow(/model_type.*must be a BERT/);
  expect(hub.requests.join()).not.toContain('safetensors');
});

test('a damaged folder, and a name that the configuration lacks, are refused with the cause', async () => {
  const files = madeUpFiles();
  files['model.safetensors'] = files['model.safetensors'].subarray(0, -40);
  await expect(openFolder('a', files)).rejects.toThrow('model.safetensors is cut short');
  await expect(encodersOf([]).open(join(folder, 'a'))).rejects.toThrow('add it to FENLEI_ENCODERS');
});
