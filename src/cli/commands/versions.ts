import { DateTime } from 'luxon';
import { UserError } from '../../engine/errors.ts';
import type { Difference } from '../../engine/evaluation/differences.ts';
import type { Comparison } from '../../service/versions/compare.ts';
import type { Change } from '../../service/write/change.ts';
import type { Client } from '../client.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { runJob, settle } from '../jobs.ts';
import { plain, plural, printJson, printTable } from '../output.ts';
import { printReprints, printScores, SCORE } from '../scores.ts';

interface Version {
  name: string;
  note: string | null;
  revision: number;
  savedAt: string;
  documentCount: number;
  promoted: boolean;
}

type ShownDifference = Difference & { document: { key: string; title: string | null; text: string } | null };

const VERSION = 'name note revision savedAt documentCount promoted';
const SIDE = `version revision score { ${SCORE} }`;
const ANSWER = 'outcome categories confidence';
const EXCERPT_CHARACTERS = 24;
const WRITES = { writes: true };

const readVersions = async (client: Client, name: string): Promise<Version[]> =>
  (await client.classifier<{ versions: Version[] }>(name, `versions { ${VERSION} }`)).versions;

export async function save(name: string, version: string, options: StoreOptions & { note?: string }): Promise<void> {
  const use = async (client: Client): Promise<Version[]> => {
    await runJob(client, {
      title: 'Fitting the version',
      mutation: `mutation ($name: String!, $version: String!, $note: String) {
        job: saveVersion(classifier: $name, name: $version, note: $note) { id } }`,
      variables: { name, version, note: options.note },
    });
    return readVersions(client, name);
  };
  const saved = (await withClient(options, use, WRITES)).find((own) => own.name === version.trim()) as Version;
  if (options.json) return printJson(saved);
  const size = plural(saved.documentCount, 'training document');
  console.log(plain(`Saved version ${saved.name}: revision ${saved.revision}, ${size}.`));
}

export async function list(name: string, options: StoreOptions): Promise<void> {
  const [versions, { timeZone }] = await withClient(options, (client) =>
    Promise.all([readVersions(client, name), client.limits()]),
  );
  if (options.json) return printJson(versions);
  if (versions.length === 0) return console.log('There are no versions. Save one with "fenlei version save".');
  printTable(
    ['version', 'saved', 'revision', 'documents', '', 'note'],
    versions.map((version) => [
      version.name,
      DateTime.fromISO(version.savedAt, { zone: timeZone }).toFormat('yyyy-MM-dd HH:mm'),
      version.revision,
      version.documentCount,
      version.promoted ? 'promoted' : '',
      version.note,
    ]),
  );
}

export async function promote(name: string, version: string, options: StoreOptions): Promise<void> {
  const use = async (client: Client): Promise<Version | null> => {
    const { classifier } = await client.query<{ classifier: { promotedVersion: Version | null } }>(
      `mutation ($name: String!, $version: String) {
        classifier: promoteVersion(classifier: $name, name: $version) { promotedVersion { ${VERSION} } } }`,
      { name, version },
    );
    await settle(client, name);
    return classifier.promotedVersion;
  };
  const promoted = await withClient(options, use, WRITES);
  if (options.json) return printJson(promoted);
  console.log(plain(`Callers now get ${promoted ? `version ${promoted.name}` : 'the present'}.`));
}

export async function revert(name: string, version: string, options: StoreOptions): Promise<void> {
  const use = async (client: Client): Promise<Change> => {
    const { change } = await client.query<{ change: Change }>(
      `mutation ($name: String!, $version: String!) {
        change: revert(classifier: $name, version: $version) { id revision added updated removed relabelled } }`,
      { name, version },
    );
    await settle(client, name);
    return change;
  };
  const change = await withClient(options, use, WRITES);
  if (options.json) return printJson(change);
  if (change.id === null) return console.log(plain(`The present is the same as version ${version} already.`));
  const changed = plural(change.added + change.updated + change.removed, 'document');
  console.log(
    plain(`Returned to version ${version}: ${changed} changed. To take this back, undo change ${change.id}.`),
  );
}

export async function remove(name: string, version: string, options: StoreOptions): Promise<void> {
  const mutation =
    'mutation ($name: String!, $version: String!) { deleted: deleteVersion(classifier: $name, name: $version) }';
  const use = (client: Client): Promise<{ deleted: boolean }> => client.query(mutation, { name, version });
  const result = await withClient(options, use, WRITES);
  if (!result.deleted) throw new UserError('NOT_FOUND', `"${name}" has no version named "${version}".`);
  if (options.json) return printJson(result);
  console.log(plain(`Deleted version ${version}.`));
}

function printComparison(comparison: Comparison): void {
  const { from, to, documentCount, learnedCount, reprintCount, fixed, broken, stillWrong } = comparison;
  const leftOut = learnedCount > 0 ? ` (and ${learnedCount} left out, which one of the two had learned)` : '';
  console.log(`${plural(documentCount, 'document')}, held out${leftOut}`);
  printReprints(reprintCount);
  console.log();
  printScores(
    'version',
    [from, to].map(({ version, score }) => [version, score]),
  );
  const effects = `${fixed} fixed, ${broken} broken, ${stillWrong} wrong in another way`;
  console.log(`\nFrom ${plain(from.version)} to ${plain(to.version)}: ${effects}.`);
  const differences = comparison.differences as ShownDifference[];
  if (differences.length === 0) return;
  const named = ({ outcome, categories }: Difference['from']): string =>
    categories.join(', ') || `(${outcome.toLowerCase().replace('_', ' ')})`;
  console.log();
  printTable(
    ['', 'label', from.version, to.version, 'key', 'text'],
    differences.map(({ effect, expected, document, ...answers }) => [
      effect.toLowerCase().replace('_', ' '),
      expected.join(', ') || '(off topic)',
      named(answers.from),
      named(answers.to),
      document?.key,
      [...(document?.title || document?.text || '')].slice(0, EXCERPT_CHARACTERS).join(''),
    ]),
  );
}

export async function compare(
  name: string,
  from: string,
  to: string | undefined,
  options: StoreOptions & { first: number },
): Promise<void> {
  const comparison = await withClient(options, (client) =>
    runJob<Comparison>(client, {
      title: 'Comparing',
      mutation: `mutation ($name: String!, $from: String!, $to: String) {
        job: compareVersions(classifier: $name, from: $from, to: $to) { id } }`,
      variables: { name, from, to },
      result: `... on Comparison { documentCount learnedCount reprintCount fixed broken stillWrong
        from { ${SIDE} } to { ${SIDE} }
        differences(first: ${options.first}) { effect expected document { key title text } from { ${ANSWER} } to { ${ANSWER} } } }`,
    }),
  );
  if (options.json) printJson(comparison);
  else printComparison(comparison);
}
