import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readability } from '@mozilla/readability';
import { parseHTML } from 'linkedom';
import { decodeText } from '../src/ingest/decode.ts';
import { extractPage } from '../src/ingest/html/page.ts';

const RUN_LENGTH = 4;
const POOR_F1 = 0.8;

/** Readability throws on some malformed pages, which then score 0. */
function readabilityAlone(html: string): string {
  try {
    return new Readability(parseHTML(html).document).parse()?.textContent ?? '';
  } catch {
    return '';
  }
}

const EXTRACTORS: Record<string, (html: string) => string> = {
  Fenlei: (html) => extractPage({ html, url: 'https://example.com/', timeZone: 'Asia/Shanghai' }).text,
  'Readability alone': readabilityAlone,
};

function runsOf(text: string): string[] {
  const characters = [...text.normalize('NFKC').replace(/\s/g, '')];
  return characters.slice(RUN_LENGTH - 1).map((_, at) => characters.slice(at, at + RUN_LENGTH).join(''));
}

/** F1 over the bags of 4-character runs, after NFKC and with white space removed. */
function textF1(found: string, truth: string): number {
  const [foundRuns, trueRuns] = [runsOf(found), runsOf(truth)];
  const unmatched = new Map<string, number>();
  for (const run of trueRuns) unmatched.set(run, (unmatched.get(run) ?? 0) + 1);
  let shared = 0;
  for (const run of foundRuns) {
    const left = unmatched.get(run) ?? 0;
    if (left > 0) shared++;
    unmatched.set(run, left - 1);
  }
  return shared && (2 * shared) / (foundRuns.length + trueRuns.length);
}

/** The rules are developed on half of the pages. The other half is only scored. */
const isHeldOut = (name: string): boolean => createHash('sha256').update(name).digest()[0] % 2 === 1;

const meanF1 = (scores: { f1: number }[]): number =>
  Number((scores.reduce((sum, { f1 }) => sum + f1, 0) / scores.length).toFixed(3));

/** Scores each extractor on a folder of `NAME.html` and `NAME.txt`, in one thread, from decoded text. */
export async function benchExtraction(pagesFolder: string): Promise<Record<string, string | number>[]> {
  const pages = readdirSync(pagesFolder)
    .flatMap((file) => /^(.+)\.html$/.exec(file)?.[1] ?? [])
    .map((name) => ({
      name,
      html: decodeText(readFileSync(join(pagesFolder, `${name}.html`))),
      truth: readFileSync(join(pagesFolder, `${name}.txt`), 'utf8'),
    }));
  return Object.entries(EXTRACTORS).map(([extractor, extract]) => {
    // The first pass gives the scores and warms the code; the second is timed.
    const scores = pages.map(({ name, html, truth }) => ({ name, f1: textF1(extract(html), truth) }));
    const started = performance.now();
    for (const { html } of pages) extract(html);
    const elapsed = performance.now() - started;
    return {
      extractor,
      pages: pages.length,
      'mean F1': meanF1(scores),
      'development half': meanF1(scores.filter(({ name }) => !isHeldOut(name))),
      'held-out half': meanF1(scores.filter(({ name }) => isHeldOut(name))),
      [`pages under ${POOR_F1}`]: scores.filter(({ f1 }) => f1 < POOR_F1).length,
      'ms a page': Number((elapsed / pages.length).toFixed(1)),
    };
  });
}
