import { readFile } from 'node:fs/promises';
import { messageOf } from '../../engine/errors.ts';
import { decodeText } from '../../ingest/decode.ts';
import { openExtractor } from '../files.ts';
import { plain, printJson } from '../output.ts';

async function readPage(file: string): Promise<string> {
  const bytes = await readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(
      `It cannot be read as a file (${code}). Name saved pages; to fetch an address, use "fenlei crawl".`,
    );
  });
  const html = decodeText(bytes);
  if (html.slice(0, 1024).includes('\0')) throw new Error('It is not a web page.');
  return html;
}

export async function extract(files: string[], { json }: { json?: boolean }): Promise<void> {
  const extractor = await openExtractor();
  for (const [place, file] of files.entries()) {
    try {
      const { title = null, text, publishedAt = null } = await extractor.extract(await readPage(file));
      const heading = [
        ...(place > 0 ? [''] : []),
        ...(files.length > 1 ? [`==> ${file} <==`] : []),
        title ?? [],
        publishedAt ?? [],
      ].flat();
      if (json) printJson({ file, title, text, publishedAt });
      else console.log([...heading, '', ...text.split('\n')].map(plain).join('\n'));
    } catch (error) {
      console.error(plain(`${file}: ${messageOf(error)}`));
      process.exitCode = 1;
    }
  }
  await extractor.close();
}
