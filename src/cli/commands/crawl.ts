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
}

export async function crawl(name: string, urls: string[], options: CrawlOptions): Promise<void> {
  const { search, query, expansionRounds, site, depth, maxPages, label } = options;
  if (Boolean(search) !== Boolean(query)) throw new UserError('BAD_USER_INPUT', '--search and --query go together.');
  const input = {
    urls,
    sites: site,
    maxDepth: depth,
    maxPages,
    labels: label,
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
      result: '... on CrawlReport { fetched stored duplicates queries failures { url reason } }',
    });
    if (result.stored > 0) await settle(client, name);
    return result;
  }
  const report = await withClient(options, run, { mayCreate: Boolean(label), writes: true });

  const { fetched, stored, duplicates, queries, failures } = report;
  if (fetched === 0 && failures.length > 0) process.exitCode = 1;
  if (options.json) return printJson(report);
  for (const { url, reason } of failures) console.error(plain(`${url}: ${reason}`));
  if (queries.length > 0) console.log(plain(`Searched for: ${queries.join(', ')}`));
  console.log(
    `${plural(fetched, 'page')} fetched: ${plural(stored, 'article')} stored, ${plural(duplicates, 'duplicate')}, ${plural(failures.length, 'failure')}.`,
  );
}
