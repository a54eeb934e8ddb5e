import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { bytesAt, type OpenBytes, refuseUnreadable } from './bytes.ts';
import type { ZipMember } from './zip.ts';

/** What operating systems, archivers and office programs leave in folders. */
const LITTER = /^(\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i;
const byName = new Intl.Collator('en', { numeric: true }).compare;

/** A file in a folder or an archive. */
export interface FolderFile {
  /** The names of the folders that lead to it from the root, then its own. */
  steps: string[];
  size: number;
  open: OpenBytes;
  /** Where it is on disk, unless it is in an archive. */
  path?: string;
}

/** Every file below a folder, in order of name. Links are followed, except back to a folder above. */
export async function* listFiles(root: string, steps: string[] = [], above: string[] = []): AsyncGenerator<FolderFile> {
  const folder = await realpath(join(root, ...steps));
  if (above.includes(folder)) return;
  for (const name of (await readdir(folder)).filter((entry) => !LITTER.test(entry)).sort(byName)) {
    const below = [...steps, name];
    const path = join(folder, name);
    try {
      const found = await stat(path);
      if (found.isDirectory()) yield* listFiles(root, below, [...above, folder]);
      else if (found.isFile()) yield { steps: below, size: found.size, open: bytesAt(path), path };
    } catch (error) {
      yield { steps: below, size: 0, open: () => refuseUnreadable(error) };
    }
  }
}

/** An archive's files, in order of name. A folder that wraps them all is the root, and no category. */
export function listArchived(members: readonly ZipMember[]): FolderFile[] {
  const files = members
    .toSorted((left, right) => byName(left.path, right.path))
    .map(({ path, size, read }) => ({ steps: path.split('/').filter((step) => !/^\.?$/.test(step)), size, open: read }))
    .filter(({ steps }) => steps.length > 0 && !steps.some((step) => LITTER.test(step)));
  const isWrapper = (depth: number): boolean =>
    files.length > 0 && files.every(({ steps }) => steps.length > depth + 1 && steps[depth] === files[0].steps[depth]);
  let wrappers = 0;
  while (isWrapper(wrappers)) wrappers++;
  return files.map((file) => ({ ...file, steps: file.steps.slice(wrappers) }));
}
