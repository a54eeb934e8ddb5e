import { type Difference, findDifferences } from '../../store/recount.ts';
import type { Services } from '../services.ts';

export interface CheckResult {
  classifier: string;
  documents: number;
  differences: Difference[];
}

/** Recounts the statistics of one classifier, or of all, from their documents. */
export async function check(
  { database, registry }: Pick<Services, 'database' | 'registry'>,
  name?: string,
): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  for (const classifier of name === undefined ? await registry.list() : [await registry.get(name, 'stored')]) {
    const differences = await findDifferences(database.session, classifier.id);
    results.push({ classifier: classifier.name, documents: classifier.storedCount, differences });
  }
  return results;
}
