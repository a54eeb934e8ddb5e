import { execFile } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { Extractor } from '../../../src/ingest/html/extractor.ts';
import { packagePath } from '../../../src/package-root.ts';

function start(timeoutMs: number): Extractor {
  const extractor = new Extractor({ timeZone: 'Asia/Shanghai', timeoutMs });
  onTestFinished(() => extractor.close());
  return extractor;
}

test('extracts strings and bytes in workers', async () => {
  const extractor = start(30_000);
  const pages = await Promise.all([extractor.extract('<p>地震</p>'), extractor.extract(Buffer.from('<p>火灾</p>'))]);
  expect(pages.map(({ text }) => text)).toEqual(['地震', '火灾']);
});

test("a page that cannot be read is the caller's error", async () => {
  await expect(start(30_000).extract('<rss><channel><item>')).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
});

test('pages that overrun fail alone, and their time is not charged to those queued behind them', async () => {
  const extractor = start(500);
  const endless = Array.from({ length: 4 }, () =>
    extractor.extract('<div>'.repeat(2_000_000)).catch(({ code }) => code),
  );
  expect((await extractor.extract('<p>地震</p>')).text).toBe('地震');
  expect(await Promise.all(endless)).toEqual(Array(4).fill('LIMIT_EXCEEDED'));
});

test('a process that never closes its extractor still exits', async () => {
  const script = `import('${pathToFileURL(packagePath('dist/ingest/html/extractor.js'))}')
    .then(({ Extractor }) => new Extractor({ timeZone: 'UTC', timeoutMs: 600000 }).extract('地震'))
    .then(({ text }) => console.log(text))`;
  expect((await promisify(execFile)(process.execPath, ['-e', script])).stdout).toBe('地震\n');
});
