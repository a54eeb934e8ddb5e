import { UserError } from '../engine/errors.ts';
import type { IngestedDocument } from '../ingest/document.ts';
import type { Tally } from '../ingest/import-report.ts';
import { type ImportTarget, tallyStored } from '../ingest/importer.ts';
import type { Client } from './client.ts';

/** A classifier on a server, as somewhere to import into. */
export function targetOf(client: Client, name: string, labelSeparator?: string): ImportTarget {
  type Described = { classifier: { documentCount: number; settings: { multiLabel: boolean } } | null };
  return {
    async describe() {
      const { classifier } = await client.query<Described>(
        'query ($name: String!) { classifier(name: $name) { documentCount settings { multiLabel } } }',
        { name },
      );
      return classifier ? { ...classifier.settings, documentCount: classifier.documentCount } : undefined;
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
    async learn(documents) {
      const { learn } = await client.query<{ learn: Tally }>(
        `mutation ($name: String!, $documents: [DocumentInput!]!, $labelSeparator: String) {
          learn(classifier: $name, documents: $documents, labelSeparator: $labelSeparator) {
            added updated unchanged withdrawn newCategories } }`,
        { name, documents, labelSeparator },
      );
      return learn;
    },
    async storeUnlabelled(documents) {
      const { classify } = await client.query<{ classify: { alreadyStored: boolean }[] }>(
        'mutation ($name: String!, $documents: [TextInput!]!) { classify(classifier: $name, documents: $documents, store: true) { alreadyStored } }',
        { name, documents: documents.map(({ heldOut: _, ...document }): IngestedDocument => document) },
      );
      return tallyStored(classify);
    },
  };
}
