import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { type Lexicon, parseLexicon } from '../../engine/stories/lexicon.ts';
import { finishInSlices } from '../../time-slices.ts';

const require = createRequire(import.meta.url);
const read = (name: string): Promise<string> =>
  readFile(require.resolve(`nodejieba/submodules/cppjieba/dict/${name}`), 'utf8');

let lexicon: Promise<Lexicon> | undefined;

/** Read once, from the files that nodejieba installs. */
export function loadLexicon(): Promise<Lexicon> {
  lexicon ??= Promise.all([read('jieba.dict.utf8'), read('idf.utf8')]).then(
    (texts) => finishInSlices(parseLexicon(...texts)),
    (error) => {
      lexicon = undefined;
      throw error;
    },
  );
  return lexicon;
}
