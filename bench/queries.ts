import type { Example } from './corpora.ts';
import { millisecondsOf, quantile, timeEach } from './report.ts';
import { FORGET, LEARN, type Served } from './served.ts';

export type Figures = Record<string, string>;

const ROUNDS = 60;
const KEYWORD = '{ term { text } score documentFrequency }';
const PAGE = 'totalCount nodes { key excerpt labels { name } prediction { confidence category { name } } }';

/** Times analysts' queries, each with another category, term or month, and after a write so that no answer is cached. */
export async function timeQueries({ client }: Served, name: string): Promise<Figures> {
  const { categories } = await client.classifier<{
    categories: { name: string; keywords: { term: { text: string } }[] }[];
  }>(name, 'categories { name keywords(first: 200) { term { text } } }');
  for (const child of categories.slice(0, 3)) {
    await client.query(
      'mutation ($name: String!, $child: String!) { updateCategory(classifier: $name, name: $child, parent: "parent") { id } }',
      { name, child: child.name },
    );
  }
  const category = (round: number): string =>
    `category(name: ${JSON.stringify(categories[round % categories.length].name)})`;
  const word = (round: number): string => {
    const { keywords } = categories[round % categories.length];
    return JSON.stringify(keywords[(3 * round) % keywords.length].term.text);
  };
  const month = (round: number): string =>
    `{publishedFrom: "2026-${(round % 11) + 1}-1", publishedBefore: "2026-${(round % 11) + 2}-1"}`;
  const queries: Record<string, (round: number) => string> = {
    'trivial query': () => 'name',
    keywords: (round) => `${category(round)} { keywords ${KEYWORD} }`,
    'term look-up': (round) =>
      `term(text: ${word(round)}) { documentFrequency statistics { category { name } termFrequency } }`,
    search: (round) => `documents(filter: {search: ${word(round)}}) { ${PAGE} }`,
    'review queue': () => `documents(orderBy: LEAST_CONFIDENT) { ${PAGE} }`,
    'suspect labels': () => `documents(orderBy: SUSPECT_LABEL) { ${PAGE} }`,
    'newest documents': (round) => `documents(filter: ${month(round)}) { ${PAGE} }`,
    'keywords of a month': (round) => `${category(round)} { keywords(filter: ${month(round)}) ${KEYWORD} }`,
    'rolled-up keywords': () => `category(name: "parent") { documentCount keywords ${KEYWORD} }`,
    'related terms': (round) => `term(text: ${word(round)}) { related ${KEYWORD} }`,
    'contexts and trend': (round) =>
      `term(text: ${word(round)}) { contexts { before match after } trend(interval: MONTH) { documentCount } }`,
    features: (round) =>
      `${category(round)} { features(method: ${round % 2 ? 'TREE' : 'BAYES'}) { nodes ${KEYWORD} } }`,
    '200 tree nodes': () =>
      'tree { nodes { nodes { id wordString { words } distribution { category { name } documentCount } } } }',
  };

  const figures: Figures = {};
  for (const [title, fields] of Object.entries(queries)) {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      await client.query(LEARN, {
        name,
        documents: [{ key: 'stirrer', text: `${title} ${round}`, labels: [categories[0].name] }],
      });
      times.push(await millisecondsOf(() => client.classifier(name, fields(round))));
    }
    figures[`${title}: p95 (slowest), ms`] = `${quantile(times, 0.95).toFixed(0)} (${quantile(times, 1).toFixed(0)})`;
  }
  return figures;
}

export async function timeWrites({ client }: Served, name: string, examples: readonly Example[]): Promise<Figures> {
  const documents = examples.map((example, at) => ({ ...example, key: `timed-${at}` }));
  const learning = await timeEach(documents, (document) => client.query(LEARN, { name, documents: [document] }));
  const forgetting = await timeEach(documents, ({ key }) => client.query(FORGET, { name, keys: [key] }));
  return {
    'learn one article: median, ms': quantile(learning, 0.5).toFixed(1),
    'forget one article: median, ms': quantile(forgetting, 0.5).toFixed(1),
  };
}
