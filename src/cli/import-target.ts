import { UserError } from '../engine/errors.ts';
import type { Tally } from '../ingest/import-report.ts';
import type { ImportTarget } from '../ingest/import-target.ts';
import type { Client } from './client.ts';

interface Described {
  classifier: { documentCount: number; settings: { multiLabel: boolean }; categories: { name: string }[] } | null;
}

const TALLY = 'id added updated unchanged relabelled withdrawn newCategories';

/** A classifier on a server, as somewhere to import into. */
export function targetOf(client: Client, name: string): ImportTarget {
  const write = async (mutation: string, batch: object): Promise<Tally> =>
    (await client.query<{ tally: Tally }>(mutation, { name, ...batch })).tally;
  return {
    async describe() {
      const { classifier } = await client.query<Described>(
        'query ($name: String!) { classifier(name: $name) { documentCount settings { multiLabel } categories { name } } }',
        { name },
      );
      if (!classifier) return undefined;
      const { settings, documentCount, categories } = classifier;
      return { ...settings, documentCount, categories: categories.map((category) => category.name) };
    },
    async create() {
      await client
        .query('mutation ($name: String!) { createClassifier(name: $name) { id } }', { name })
        .catch((error) => {
          throw error.code === 'FORBIDDEN'
            ? new UserError(error.code, `There is no classifier named "${name}" yet. ${error.message}`)
            : error;
        });
    },
    allowSeveralLabels: () =>
      client.query(
        'mutation ($name: String!) { configureClassifier(name: $name, settings: {multiLabel: true}) { id } }',
        { name },
      ),
    learn: (batch) =>
      write(
        `mutation ($name: String!, $documents: [DocumentInput!]!, $labelSeparator: String, $change: ID, $dryRun: Boolean!) {
          tally: learn(classifier: $name, documents: $documents, labelSeparator: $labelSeparator, change: $change, dryRun: $dryRun) { ${TALLY} } }`,
        batch,
      ),
    store: ({ documents, change, dryRun }) =>
      write(
        `mutation ($name: String!, $documents: [TextInput!]!, $change: ID, $dryRun: Boolean!) {
          tally: store(classifier: $name, documents: $documents, change: $change, dryRun: $dryRun) { ${TALLY} } }`,
        { documents, change, dryRun },
      ),
  };
}
