import { UserError } from '../../engine/errors.ts';
import type { CrawlReport } from '../../ingest/crawl/contract.ts';
import type { Client } from '../client.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { targetOf } from '../import-target.ts';
import { runJob, settle } from '../jobs.ts';
import { plain, plural, printJson } from '../output.ts';

interface CrawlOptions extends StoreOptions {
  search?: string;
  query?: string[];
  expansionRounds?: number;
  site?: string[];
  depth?: number;
  maxPages?: number;
  label?: string[];
  repeat?: string;
  includeForgotten?: boolean;
}

export async function crawl(name: string, urls: string[], options: CrawlOptions): Promise<void> {
  const { search, query, expansionRounds, site, depth, maxPages, label, repeat, includeForgotten } = options;
  if (Boolean(search) !== Boolean(query)) throw new UserError('BAD_USER_INPUT', '--search and --query go together.');
  const input = {
    urls,
    sites: site,
    maxDepth: depth,
    maxPages,
    labels: label,
    repeat,
    includeForgotten,
    search: search && { urlTemplate: search, queries: query, expansionRounds },
  };
  async function run(client: Client): Promise<CrawlReport> {
    const target = targetOf(client, name);
    if (label && !(await target.describe())) await target.create();
    const result = await runJob<CrawlReport>(client, {
      title: 'Crawling',
      mutation:
        'mutation ($name: String!, $input: CrawlInput!) { job: crawl(classifier: $name, input: $input) { id } }',
      variables: { name, input },
      result: '... on CrawlReport { fetched stored duplicates unchanged forgotten queries failures { url reason } }',
    });
    if (result.stored > 0) await settle(client, name);
    return result;
  }
  const report = await withClient(options, run, { mayCreate: Boolean(label), writes: true });

  const { fetched, stored, duplicates, unchanged, forgotten, queries, failures } = report;
  if (fetched === 0 && !unchanged && failures.length > 0) process.exitCode = 1;
  if (options.json) return printJson(report);
  for (const { url, reason } of failures) console.error(plain(`${url}: ${reason}`));
  if (queries.length > 0) console.log(plain(`Searched for: ${queries.join(', ')}`));
  console.log(
    `${plural(fetched, 'page')} fetched: ${plural(stored, 'article')} stored, ${plural(duplicates, 'duplicate')}, ${plural(failures.length, 'failure')}.`,
  );
  if (unchanged) console.log(`${plural(unchanged, 'page')} had not changed.`);
  if (forgotten) console.log(`${plural(forgotten, 'forgotten article')} passed over. See --include-forgotten.`);
  if (repeat) console.log('It repeats while "fenlei serve" or a worker runs. See "fenlei schedule list".');
}
