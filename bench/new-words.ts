import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import nodejieba from 'nodejieba';
import { seededRandom, shuffle } from '../src/engine/random.ts';
import { Segmenter } from '../src/engine/text/segmenter.ts';
import type { Example } from './corpora.ts';
import { printTable, type Row } from './report.ts';
import type { Run } from './run.ts';
import { storeAll, withClassifier } from './scratch-classifier.ts';
import { unlabelled } from './served.ts';

const DICTIONARY = createRequire(import.meta.url).resolve('nodejieba/submodules/cppjieba/dict/jieba.dict.utf8');
const HIDDEN_WORDS = 200;
// Words are drawn from those in at least 6 of every fifth article, and so in about 30 of them all.
const [STRIDE, MIN_DOCUMENTS] = [5, 6];

const isCut = (word: string): boolean => nodejieba.cut(word, true).length > 1;
const reversed = (word: string): string => [...word].reverse().join('');

function commonWords(articles: readonly Example[], known: ReadonlySet<string>): string[] {
  const segmenter = new Segmenter();
  const documents = new Map<string, number>();
  for (const article of articles.filter((_, at) => at % STRIDE === 0))
    for (const word of segmenter.count(article).keys()) documents.set(word, (documents.get(word) ?? 0) + 1);
  const isCommon = (word: string): boolean => (documents.get(word) ?? 0) >= MIN_DOCUMENTS;
  return [...documents.keys()].filter(
    (word) => /^\p{Script=Han}{2,4}$/u.test(word) && known.has(word) && isCommon(word),
  );
}

function suggest(
  articles: readonly Example[],
  changes?: NodeJS.ProcessEnv,
): Promise<{ words: string[]; seconds: number }> {
  return withClassifier(async (served, name) => {
    await storeAll(served, name, unlabelled(articles));
    const before = served.cpuSeconds;
    const { suggestedWords } = await served.client.classifier<{ suggestedWords: { text: string }[] }>(
      name,
      'suggestedWords(first: 1000) { text }',
    );
    return { words: suggestedWords.map(({ text }) => text), seconds: served.cpuSeconds - before };
  }, changes);
}

/** Takes words out of the segmenter's reach in two ways, and counts how many are suggested. */
export async function benchNewWords(run: Run): Promise<void> {
  if (run.among('sogou').length === 0) return;
  const articles = run.read('sogou', 'train');
  const lines = readFileSync(DICTIONARY, 'utf8').split('\n');
  const wordOf = (line: string): string => line.slice(0, line.indexOf(' '));
  const pool = shuffle(commonWords(articles, new Set(lines.map(wordOf))), seededRandom(3));
  const rows: Row[] = [];
  const note = (
    way: string,
    hidden: readonly string[],
    { words, seconds }: Awaited<ReturnType<typeof suggest>>,
  ): unknown =>
    rows.push({
      '200 words': way,
      'among the first 1,000': hidden.filter((word) => words.includes(word)).length,
      'CPU, s': seconds.toFixed(1),
    });

  const respelt = pool.filter((word) => word !== reversed(word) && isCut(reversed(word))).slice(0, HIDDEN_WORDS);
  const anyRespelt = new RegExp(respelt.join('|'), 'g');
  const changed = articles.map((article) => ({ ...article, text: article.text.replace(anyRespelt, reversed) }));
  note('spelt backwards in the text', respelt.map(reversed), await suggest(changed));

  // jieba guesses most deleted words back, so only those that it then cuts are out of its reach.
  const folder = mkdtempSync(join(tmpdir(), 'fenlei-bench-'));
  const path = join(folder, 'dictionary');
  const deleteWords = (words: ReadonlySet<string>): void =>
    writeFileSync(path, lines.filter((line) => !words.has(wordOf(line))).join('\n'));
  const tried = pool.slice(-6 * HIDDEN_WORDS);
  deleteWords(new Set(tried));
  nodejieba.load({ dict: path });
  const deleted = tried.filter(isCut).slice(0, HIDDEN_WORDS);
  nodejieba.load({ dict: DICTIONARY });
  deleteWords(new Set(deleted));
  const changes = {
    BENCH_DICTIONARY: path,
    NODE_OPTIONS: `--import ${new URL('with-dictionary.mjs', import.meta.url)}`,
  };
  note('deleted from the dictionary', deleted, await suggest(articles, changes));
  rmSync(folder, { recursive: true });

  printTable('Suggested words', rows);
  console.log(`\nThe first 100, with nothing hidden: ${(await suggest(articles)).words.slice(0, 100).join(' ')}`);
}
