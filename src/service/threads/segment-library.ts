import { accessSync, constants, copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import nodejieba from 'nodejieba';
import { messageOf, UserError } from '../../engine/errors.ts';

const require = createRequire(import.meta.url);
const DICTIONARY_FOLDER = join(dirname(require.resolve('nodejieba')), 'submodules/cppjieba/dict');
const FILES = {
  dict: 'jieba.dict.utf8',
  hmmDict: 'hmm_model.utf8',
  userDict: 'user.dict.utf8',
  idfDict: 'idf.utf8',
  stopWordDict: 'stop_words.utf8',
};

const isAscii = (path: string): boolean => /^[ -~]*$/.test(path);

/** Why nodejieba cannot work here, if it cannot. It would abort the process at a file that it cannot read. */
export function findLibraryFault(): string | undefined {
  try {
    require('nodejieba/build/Release/nodejieba.node');
    for (const file of Object.values(FILES)) accessSync(join(DICTIONARY_FOLDER, file), constants.R_OK);
    return undefined;
  } catch (error) {
    const [cause] = messageOf(error).split('\n');
    return `nodejieba, which reads Chinese words, is not installed whole (${cause}). Install Fenlei again, allowing install scripts, as its README shows.`;
  }
}

function makeFolderIn(parents: readonly string[]): string | undefined {
  for (const parent of parents) {
    try {
      return mkdtempSync(join(parent, 'fenlei-'));
    } catch {
      // The next may be writable.
    }
  }
  return undefined;
}

/** Gives `use` an ASCII path to the dictionary's files: their own, a relative one, or a passing copy's. */
export function withAsciiPath(folder: string, spareFolders: readonly string[], use: (folder: string) => void): void {
  const direct = [folder, relative('.', folder)].find(isAscii);
  const path = direct ?? makeFolderIn(spareFolders.filter(isAscii));
  if (path === undefined) {
    throw new UserError(
      'UNAVAILABLE',
      `On Windows, nodejieba cannot open its dictionary in ${folder}, because the path is not ASCII. Set TEMP to a folder such as C:\\Temp, or install Fenlei elsewhere.`,
    );
  }
  const isCopy = direct === undefined;
  try {
    if (isCopy) for (const file of Object.values(FILES)) copyFileSync(join(folder, file), join(path, file));
    use(path);
  } finally {
    if (isCopy) rmSync(path, { recursive: true, force: true });
  }
}

function loadFrom(folder: string): void {
  nodejieba.load(Object.fromEntries(Object.entries(FILES).map(([name, file]) => [name, join(folder, file)])));
}

/** Loads nodejieba's dictionary into the calling thread. */
export function loadLibrary(): void {
  const fault = findLibraryFault();
  if (fault) throw new UserError('UNAVAILABLE', fault);
  // nodejieba hands UTF-8 paths to std::ifstream, which on Windows reads them in the system's code page.
  if (process.platform !== 'win32') loadFrom(DICTIONARY_FOLDER);
  else withAsciiPath(DICTIONARY_FOLDER, [tmpdir(), process.env.ProgramData ?? 'C:\\ProgramData'], loadFrom);
}
