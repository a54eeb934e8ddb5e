import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { decodeSnapshot } from '../../src/engine/methods/linear/snapshot.ts';
import { isCharacterKey } from '../../src/engine/methods/linear/vocabulary.ts';
import { loadModel as loadInBrowser } from '../../src/model/browser.ts';
import { decodeModelFile, encodeModelFile } from '../../src/model/file.ts';
import { loadModel } from '../../src/model/node.ts';
import { BASE, METHODS } from '../support/api.ts';
import { REPORTS, SAMPLE, UNLABELLED, useApp } from '../support/app.ts';
import { versionsOf } from '../support/versions.ts';

const api = useApp();
const folder = mkdtempSync(join(tmpdir(), 'fenlei-model-'));
afterAll(() => rmSync(folder, { recursive: true }));

const PROBES = [
  ...UNLABELLED.slice(0, 30).flatMap(({ title, text }) => [{ title, text }, { text: title }]),
  ...['倉庫 起火，５人受傷', '地震 火灾', 'ballet', '\u0000'].map((text) => ({ text })),
];

const request = ({ name }, options = {}) =>
  fetch(`${api.address()}/model?${new URLSearchParams({ classifier: name, ...options })}`);
const download = async (news, options?) => new Uint8Array(await (await request(news, options)).arrayBuffer());

async function served(news, options = '') {
  const fields = 'outcome category { name } categories { name } confidence relevance';
  const answers = await news.classify(PROBES, options, `${fields} scores(first: 50) { category { name } probability }`);
  return answers.map(({ category, categories, scores, ...rest }) => ({
    ...rest,
    category: category?.name ?? null,
    categories: categories.map(({ name }) => name),
    scores: scores.map((score) => ({ ...score, category: score.category.name })),
  }));
}

const answersOf = (model, options?) => PROBES.map((probe) => model.classify(probe, options));

test("each method's file gives the server's very answers, with its parents, dictionary and thresholds", async () => {
  const news = await api.create([], { minConfidence: 0.8 });
  const filed = (label) => (/地震|火灾/.test(label) ? `灾害/${label}` : label);
  await news.learn(
    SAMPLE.map((own) => ({ ...own, labels: own.labels.map(filed) })),
    '/',
  );
  await news.dictionary({ addWords: ['仓库起火'], addStopWords: ['消防'] });
  await news.train();
  const given = new Set();
  for (const method of METHODS) {
    const model = await loadModel(await download(news, { method }));
    const expected = await served(news, `method: ${method}`);
    expect(model).toMatchObject({ classifier: news.name, version: null, method, agreement: null });
    expect(answersOf(model)).toEqual(expected);
    expect(answersOf(model, { minConfidence: 0, minRelevance: 0.1 })).toEqual(
      await served(news, `method: ${method} minConfidence: 0 minRelevance: 0.1`),
    );
    for (const { outcome, category } of expected) given.add(outcome).add(category);
  }
  expect([...given]).toEqual(expect.arrayContaining(['OFF_TOPIC', 'LOW_CONFIDENCE', 'NO_EVIDENCE', '灾害']));
}, 180_000);

test('it holds the promoted version unless another is named, and is settled even if the classifier is not', async () => {
  const news = await api.create(REPORTS, { multiLabel: true });
  const versions = versionsOf(api, news);
  await versions.save('v1');
  await versions.promote('v1');
  await news.learn([{ text: '芭蕾 ballet 地震 火灾', labels: ['舞蹈', '地震'] }]);
  const [promoted, present] = [await download(news), await download(news, { version: 'present' })];
  await news.train();
  expect(answersOf(await loadModel(promoted))).toEqual(await served(news));
  expect(answersOf(await loadModel(present))).toEqual(await served(news, 'version: "present"'));
  expect((await request(news, { version: 'v2' })).status).toBe(404);
  expect((await (await request(await api.create(BASE.slice(0, 1)))).json()).errors[0].message).toMatch(
    /two categories/,
  );
});

test('it holds no passage of a document, and nothing of one that has just been forgotten', async () => {
  const secret = '鳄梨芭蕾舞团昨晚抵达斐济';
  const news = await api.create([...BASE, { key: 'secret', text: secret, labels: ['地震'] }]);
  await versionsOf(api, news).save('v1');
  const featuresOf = async (options?) => {
    const { keys } = decodeSnapshot(decodeModelFile(await download(news, options)).model.slice().buffer);
    const spelt = (wanted) => String.fromCharCode(...keys.filter((key) => isCharacterKey(key) === wanted));
    return `${spelt(true)} ${spelt(false)}`;
  };
  const features = await featuresOf();
  expect(features).toContain('鳄');
  for (let at = 0; at + 4 <= secret.length; at++) expect(features).not.toContain(secret.slice(at, at + 4));
  for (const method of METHODS)
    expect(Buffer.from(await download(news, { method })).includes(secret.slice(0, 6))).toBe(false);

  await news.forget(['secret']);
  expect(await featuresOf()).not.toContain('鳄');
  expect(await featuresOf({ version: 'v1' })).not.toContain('鳄');
});

test('a file that is damaged, or that this release cannot reproduce, is refused, and so is bad input', async () => {
  const news = await api.create(BASE);
  const bytes = await download(news);
  const refusal = (source) => loadModel(source).catch((error) => error.why.reason);
  const flipped = (at) => bytes.map((byte, place) => (place === at ? byte ^ 2 : byte));
  const rewritten = (fields) => encodeModelFile({ ...decodeModelFile(bytes), ...fields });
  expect(await refusal(Buffer.from('类别,正文\n地震,山区发生地震\n'))).toBe('NOT_A_MODEL');
  for (const damaged of [bytes.slice(0, -9), bytes.slice(0, 16), flipped(40), flipped(bytes.length - 100)])
    expect(await refusal(damaged)).toBe('MODEL_DAMAGED');
  for (const other of [flipped(8), rewritten({ analysis: 0 }), rewritten({ modelFormat: 0 })])
    expect(await refusal(other)).toBe('MODEL_INCOMPATIBLE');
  await expect(loadInBrowser(await download(news, { method: 'BAYES' }))).rejects.toThrow(/needs Node/);

  const model = await loadModel(Buffer.concat([Buffer.alloc(3), bytes]).subarray(3));
  expect(model.classify('地震', { first: 1 })).toMatchObject({ category: '地震', scores: [{ category: '地震' }] });
  expect(() => model.classify({ content: '地震' })).toThrow(TypeError);
  expect(() => model.classify('地震', { minConfidence: 50 })).toThrow(RangeError);
});

test('fenlei/model answers in a process of its own, with no native module', async () => {
  const path = join(folder, 'news.fenlei');
  writeFileSync(path, await download(await api.create(BASE)));
  const script = `import { loadModel } from 'fenlei/model';
    console.log((await loadModel(process.argv[1])).classify({ text: '火灾 消防' }).category)`;
  const run = promisify(execFile)(process.execPath, ['--no-addons', '--input-type=module', '-e', script, path]);
  expect((await run).stdout).toBe('火灾\n');
});
