import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';

/** What operating systems, archivers and office programs leave in folders. */
const LITTER = /^(\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i;
const byName = new Intl.Collator('en', { numeric: true }).compare;

export interface FolderFile {
  /** The names of the folders that lead to it from the root, then its own. */
  steps: string[];
  size: number;
  /** Why it, or the folder of that name, cannot be read. */
  error?: unknown;
}

/** Every file below a folder, in order of name. Links are followed, except back to a folder above. */
export async function* listFiles(root: string, steps: string[] = [], above: string[] = []): AsyncGenerator<FolderFile> {
  const folder = await realpath(join(root, ...steps));
  if (above.includes(folder)) return;
  for (const name of (await readdir(folder)).filter((entry) => !LITTER.test(entry)).sort(byName)) {
    const below = [...steps, name];
    try {
      const found = await stat(join(folder, name));
      if (found.isDirectory()) yield* listFiles(root, below, [...above, folder]);
      else if (found.isFile()) yield { steps: below, size: found.size };
    } catch (error) {
      yield { steps: below, size: 0, error };
    }
  }
}
