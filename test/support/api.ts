import { expect, vi } from 'vitest';

/** The four documents that most cases start from. */
export const BASE = [
  { key: 'q1', text: '地震 震源 余震', labels: ['地震'] },
  { key: 'q2', text: '地震 震级 倒塌', labels: ['地震'] },
  { key: 'f1', text: '火灾 消防 浓烟', labels: ['火灾'] },
  { key: 'f2', text: '火灾 起火 倒塌', labels: ['火灾'] },
];

export const METHODS = ['LINEAR', 'WEIGHTED_BAYES', 'BAYES', 'TREE'];

const CHANGE = 'revision keys added updated unchanged removed';
const ANSWER = 'key outcome category { name } confidence scores(first: 20) { category { name } probability }';
let classifiers = 0;

/** A GraphQL client with shorthands for what the tests do most. */
export function apiAt(address, headers = {}) {
  const post = async (query, variables?) => {
    const response = await fetch(`${address()}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ query, variables }),
    });
    return response.json();
  };

  /** The first field of the answer. A refusal is thrown with its code and input path. */
  const ask = async (query, variables?) => {
    const { data, errors } = await post(query, variables);
    if (errors) throw Object.assign(new Error(errors[0].message), errors[0].extensions);
    return Object.values(data)[0];
  };

  const job = (id, result = '__typename') =>
    ask(`query ($id: ID!) { job(id: $id) { state progress error result { ${result} } } }`, { id });

  async function finish(started, result?) {
    const { id } = await started;
    await vi.waitUntil(async () => !/QUEUED|RUNNING/.test((await job(id)).state), { interval: 25, timeout: 60_000 });
    const finished = await job(id, result);
    expect(finished).toMatchObject({ state: 'SUCCEEDED', error: null, progress: 1 });
    return finished.result;
  }

  function classifier(name) {
    const mutate = (declared, field, variables?) =>
      ask(`mutation ($name: String! ${declared}) { ${field} }`, { name, ...variables });
    return {
      name,
      mutate,
      read: (fields, declared = '', variables?) =>
        ask(`query ($name: String! ${declared}) { classifier(name: $name) { ${fields} } }`, { name, ...variables }),
      learn: (documents, labelSeparator?) =>
        mutate(
          '$documents: [DocumentInput!]! $labelSeparator: String',
          `learn(classifier: $name, documents: $documents, labelSeparator: $labelSeparator) { ${CHANGE} }`,
          { documents, labelSeparator },
        ),
      label: (keys, labels) =>
        mutate(
          '$keys: [ID!]! $labels: [String!]!',
          `label(classifier: $name, keys: $keys, labels: $labels) { ${CHANGE} }`,
          { keys, labels },
        ),
      forget: (keys, filter?) =>
        mutate(
          '$keys: [ID!] $filter: DocumentFilter',
          `forget(classifier: $name, keys: $keys, filter: $filter) { ${CHANGE} }`,
          { keys, filter },
        ),
      classify: (texts, options = '', fields = ANSWER) =>
        mutate(
          '$documents: [TextInput!]!',
          `classify(classifier: $name, documents: $documents ${options}) { ${fields} }`,
          {
            documents: texts.map((text) => (typeof text === 'string' ? { text } : text)),
          },
        ),
      configure: (settings) =>
        mutate('$settings: SettingsInput!', 'configureClassifier(name: $name, settings: $settings) { revision }', {
          settings,
        }),
      train: () => finish(mutate('', 'train(classifier: $name) { id }')),
      dictionary: (change) =>
        finish(
          mutate('$change: DictionaryInput!', 'updateDictionary(classifier: $name, change: $change) { id }', {
            change,
          }),
        ),
      /** Every stored count, by name and so without the ids that depend on history. */
      async counts() {
        const { categories, ...rest } = await this.read(`documentCount termCount
          categories { name documentCount statistics { characters tokens distinctTerms } }
          terms(first: 1000) { nodes { text documentFrequency statistics { category { name } documentFrequency termFrequency } } }`);
        for (const term of rest.terms.nodes)
          term.statistics.sort((a, b) => (a.category.name < b.category.name ? -1 : 1));
        return { ...rest, categories: categories.filter(({ documentCount }) => documentCount > 0) };
      },
      async differences() {
        const response = await fetch(`${address()}/check?${new URLSearchParams({ classifier: name })}`, { headers });
        return (await response.json())[0].differences;
      },
    };
  }

  async function create(documents = [], settings?) {
    const name = `c${++classifiers}`;
    await ask(
      'mutation ($name: String!, $settings: SettingsInput) { createClassifier(name: $name, settings: $settings) { id } }',
      { name, settings },
    );
    if (documents.length > 0) await classifier(name).learn(documents);
    return classifier(name);
  }

  return { address, post, ask, job, finish, classifier, create };
}

export const bestOf = (answer) => answer.scores[0]?.category.name;
