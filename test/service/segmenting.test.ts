import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import nodejieba from 'nodejieba';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { Segmenter } from '../../src/engine/text/segmenter.ts';
import { withAsciiPath } from '../../src/service/threads/segment-library.ts';
import { Segmenting } from '../../src/service/threads/segmenting.ts';
import { SAMPLE } from '../support/app.ts';
import { scratchFolder } from '../support/store.ts';

const NO_WORDS = { words: [], stopWords: [] };
const segmenting = new Segmenting();
afterAll(() => segmenting.close());

describe('long texts', () => {
  test('are read in passages, which changes no word', () => {
    const segmenter = new Segmenter();
    const texts = SAMPLE.map(({ text }) => text);
    const termsOf = (text) => segmenter.tokens({ text }).map(({ term }) => term);
    const cut = vi.spyOn(nodejieba, 'cut');
    const whole = termsOf(texts.join('。'));
    expect(cut.mock.calls.length).toBeGreaterThan(2);
    cut.mockRestore();
    expect(whole).toEqual(texts.flatMap(termsOf));
  });

  test.each(['𠮷', 'rain-'])('with no break are cut neither in a pair nor in a Latin word: %s', (piece) => {
    for (const lead of ['', '雨', '大雨']) {
      const terms = [...new Segmenter().count({ text: `${lead},${piece.repeat(12_000)}` }).keys()];
      expect(terms.filter((term) => !/^(大?雨|rain|𠮷+)$/u.test(term))).toEqual([]);
    }
  });

  test('let a short one overtake them', async () => {
    const finished = [];
    const count = (text) => segmenting.count(NO_WORDS, [{ text }]).then(() => finished.push(text.length));
    await count('');
    await Promise.all([...Array.from({ length: 5 }, () => count('地震造成倒塌。'.repeat(60_000))), count('地震')]);
    expect(finished.slice(0, 2)).toEqual([0, 2]);
  });
});

test('the threads give the tokens and first occurrences that a plain reading does', async () => {
  const dictionary = { words: ['蓝焰侠', 'deep blue'], stopWords: ['赶到'] };
  const pieces = ['地震', '震源', '客車', '蓝焰侠', 'Deep Blue', '赶到', '。', '🔥', '天气晴朗 '.repeat(900)];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((chosen) => chosen.join(''));
  const terms = ['地震', '震源', '客车', '蓝焰侠', 'deep blue', '赶到'];
  const property = fc.asyncProperty(fc.record({ title: text, text }), async (content) => {
    const tokens = new Segmenter(dictionary).tokens(content);
    const [located] = await segmenting.locate(dictionary, [content]);
    expect([...located]).toEqual(tokens);
    const { words, bags } = await segmenting.count(dictionary, [content]);
    const counted = [...bags[0].ids].flatMap((id, at) => Array(bags[0].counts[at]).fill(words[id]));
    expect(counted.sort()).toEqual(tokens.map(({ term }) => term).sort());
    const [found] = await segmenting.find(dictionary, [{ ...content, terms }]);
    for (const term of terms) {
      const own = tokens.filter((token) => token.term === term);
      expect(found.get(term)).toEqual(own.find(({ field }) => field === 'TEXT') ?? own[0]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('each document of a large batch gets its own counts, in order of first occurrence', async () => {
  const contents = [{ text: '' }, ...SAMPLE, { text: '。' }, ...SAMPLE];
  const { words, bags } = await segmenting.count(NO_WORDS, contents);
  const segmenter = new Segmenter();
  expect(bags.map(({ ids, counts }) => Array.from(ids, (id, at) => [words[id], counts[at]]))).toEqual(
    contents.map((content) => [...segmenter.count(content)]),
  );
  expect(new Set(words).size).toBe(words.length);
});

test.each(['loading', 'segmenting'])('a process that exits while nodejieba is %s does not abort', (moment) => {
  const script = `
    import { Segmenting } from './dist/service/threads/segmenting.js';
    const segmenting = new Segmenting();
    const count = (text) => segmenting.count({ words: [], stopWords: [] }, [{ text }]);
    if (${moment === 'segmenting'}) await count('');
    count('地震造成倒塌。'.repeat(1_000_000));
    setTimeout(() => process.exit(130), 600);`;
  const { status, signal } = spawnSync(process.execPath, ['--input-type=module', '--eval', script]);
  expect({ status, signal }).toEqual({ status: 130, signal: null });
});

describe("a dictionary under a Chinese path, which Windows' nodejieba cannot open", () => {
  const scratch = scratchFolder();
  const folder = join(scratch, '张三');
  symlinkSync(resolve('node_modules/nodejieba/submodules/cppjieba/dict'), folder, 'junction');

  test('is read from a passing copy, in the first folder that is ASCII and writable', () => {
    const spare = join(scratch, 'spare');
    mkdirSync(spare);
    const use = vi.fn((path) => [path.startsWith(spare), existsSync(join(path, 'jieba.dict.utf8'))]);
    withAsciiPath(folder, [folder, join(scratch, 'absent'), spare], use);
    expect(use).toHaveReturnedWith([true, true]);
    expect(readdirSync(spare)).toEqual([]);
  });

  test('gets a message when there is no such folder', () => {
    expect(() => withAsciiPath(folder, [folder], () => {})).toThrow(/not ASCII\. Set TEMP/);
  });
});
