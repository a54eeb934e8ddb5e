import { UserError } from '../../engine/errors.ts';
import type { Change } from '../../service/write/change.ts';
import type { Client } from '../client.ts';
import { canAsk, confirm } from '../confirm.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { type FilterOptions, filterOf } from '../filter.ts';
import { settle } from '../jobs.ts';
import { plain, plural, printJson } from '../output.ts';

interface ForgetOptions extends StoreOptions, FilterOptions {
  dryRun?: boolean;
  expectedCount?: number;
  yes?: boolean;
}

type Forgotten = Pick<Change, 'revision' | 'keys' | 'removed' | 'updated' | 'erased' | 'unrestorable'>;

const MUTATION = `mutation ($name: String!, $keys: [ID!], $filter: DocumentFilter, $dryRun: Boolean!, $expectedCount: Int) {
  forget(classifier: $name, keys: $keys, filter: $filter, dryRun: $dryRun, expectedCount: $expectedCount) {
    revision keys removed updated erased unrestorable } }`;
const SHOWN_TITLES = 5;

function describe({ removed, updated, erased, unrestorable }: Forgotten, isDone: boolean): string {
  const would = isDone ? '' : 'would be ';
  const sentences = [
    `${plural(removed, 'document')} ${would}forgotten.`,
    unrestorable > 0 &&
      `Of those, ${unrestorable} came before this source, in a state that has expired from the history.`,
    updated > 0 && `${plural(updated, 'document')} ${would}put back as before this source.`,
    erased > 0 && `${plural(erased, 'earlier state')} ${would}erased from the history.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

async function preview(client: Client, name: string, planned: Forgotten): Promise<string> {
  const titles: string[] = [];
  for (const key of planned.keys.slice(0, SHOWN_TITLES)) {
    const { document } = await client.classifier<{ document: { title: string | null; excerpt: string } | null }>(
      name,
      'document(key: $key) { title excerpt(length: 40) }',
      '$key: ID!',
      { key },
    );
    if (document) titles.push(`  ${plain(document.title ?? document.excerpt)}`);
  }
  const more = planned.keys.length > SHOWN_TITLES ? ['  …'] : [];
  return [describe(planned, false), ...titles, ...more].join('\n');
}

export async function forget(name: string, keys: string[], options: ForgetOptions): Promise<void> {
  const { dryRun, yes, json, source } = options;
  const target = { name, keys: keys.length > 0 ? keys : undefined, filter: filterOf(options) };
  const print = ({ keys: _, ...counts }: Forgotten, text: string): void =>
    json ? printJson(counts) : console.log(text);

  async function run(client: Client): Promise<void> {
    const send = async (isDry: boolean, expectedCount?: number): Promise<Forgotten> =>
      (await client.query<{ forget: Forgotten }>(MUTATION, { ...target, dryRun: isDry, expectedCount })).forget;
    let { expectedCount } = options;
    const isConfirmed = yes || expectedCount !== undefined;
    const mayAsk = !isConfirmed && canAsk();

    if (dryRun || mayAsk || source !== undefined) {
      const planned = await send(true, expectedCount);
      if (dryRun) return print(planned, await preview(client, name, planned));
      const count = planned.removed + planned.updated;
      if (mayAsk && count + planned.erased > 0) {
        console.error(await preview(client, name, planned));
        if (!(await confirm('This cannot be undone. Go on?')))
          throw new UserError('BAD_USER_INPUT', 'Nothing was forgotten.');
      } else if (planned.unrestorable > 0 && !isConfirmed)
        throw new UserError('BAD_USER_INPUT', `${describe(planned, false)} Add --yes to go on.`);
      if (mayAsk || planned.unrestorable > 0) expectedCount = count;
    }

    const done = await send(false, expectedCount);
    await settle(client, name);
    const isEmpty = done.removed + done.updated + done.erased === 0;
    print(done, `${describe(done, true)}${isEmpty && source ? " A source is a file's name without its folder." : ''}`);
  }
  await withClient(options, run, { writes: !dryRun });
}
