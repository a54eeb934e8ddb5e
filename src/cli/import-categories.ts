import { type ListedCategory, readCategories } from '../ingest/files/read-categories.ts';
import { configuredLimits } from './files.ts';
import { plain, plural } from './output.ts';
import { checkPaths } from './paths.ts';

/** Before the store is opened, so that a bad list leaves nothing behind. */
export async function readCategoryList(path: string): Promise<ListedCategory[]> {
  checkPaths([path]);
  const { timeZone, documentCharacters: maxCharacters } = await configuredLimits();
  const extractArticle = async (): Promise<never> => {
    throw new Error('A web page is not a list of categories.');
  };
  return readCategories(path, { timeZone, maxCharacters, extractArticle });
}

export const describeList = (listed: readonly ListedCategory[]): string =>
  plain(
    `${plural(listed.length, 'category name')} read: ${listed
      .slice(0, 20)
      .map(({ name }) => name)
      .join(', ')}${listed.length > 20 ? ', …' : '.'}`,
  );
