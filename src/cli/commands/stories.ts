import { UserError } from '../../engine/errors.ts';
import type { Client } from '../client.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { type FilterOptions, filterOf } from '../filter.ts';
import { settle } from '../jobs.ts';
import { plain, plural, printJson, printTable } from '../output.ts';

interface EmergingOptions extends StoreOptions, FilterOptions {
  first: number;
  rejected?: boolean;
}

interface StoriesOptions extends StoreOptions, FilterOptions {
  first: number;
  minSize: number;
  order: string;
  label?: string[];
  relabel?: boolean;
}

interface Report {
  key: string;
  title: string | null;
  excerpt: string;
  publishedAt: string | null;
  storedAt: string;
}

interface Story {
  id: string;
  size: number;
  firstAt: string;
  lastAt: string;
  category: { name: string } | null;
  representative: Report;
  keywords: { phrase: string }[];
}

interface Term {
  phrase: string;
  score: number;
  documentFrequency: number;
  otherDocumentFrequency: number;
}

const HEADLINE_CHARACTERS = 30;
const KEYWORDS_SHOWN = 4;
const REPORT = `key title excerpt(length: ${HEADLINE_CHARACTERS}) publishedAt storedAt`;
const STORY = `id size firstAt lastAt category { name } representative { ${REPORT} } keywords(first: 6) { phrase }`;

const headlineOf = ({ title, excerpt }: Report): string =>
  [...(title ?? excerpt)].slice(0, HEADLINE_CHARACTERS).join('');

/** Leaves out each phrase that is part of an earlier one. */
const distinct = <T extends { phrase: string }>(keywords: readonly T[]): T[] =>
  keywords.filter(({ phrase }, at) => !keywords.slice(0, at).some((earlier) => earlier.phrase.includes(phrase)));

const flatten = ({ category, keywords, ...story }: Story): object => ({
  ...story,
  category: category?.name ?? null,
  keywords: distinct(keywords).map(({ phrase }) => phrase),
});

async function clockOf(client: Client): Promise<(time: string) => string> {
  const { timeZone } = await client.query<{ timeZone: string }>('{ timeZone }');
  const format = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  return (time) => format.format(new Date(time));
}

function printStories(stories: readonly Story[], clock: (time: string) => string): void {
  const keywordsOf = ({ keywords }: Story): string[] =>
    distinct(keywords)
      .slice(0, KEYWORDS_SHOWN)
      .map(({ phrase }) => phrase);
  printTable(
    ['story', 'documents', 'last', 'category', 'representative', 'keywords'],
    stories.map((story) => [
      story.id,
      story.size,
      clock(story.lastAt),
      story.category?.name ?? '–',
      headlineOf(story.representative),
      keywordsOf(story).join(' '),
    ]),
  );
}

async function list(client: Client, name: string, options: StoriesOptions): Promise<void> {
  const { first, minSize, order } = options;
  const { stories: found } = await client.classifier<{ stories: { totalCount: number; nodes: Story[] } }>(
    name,
    `stories(filter: $filter, minSize: $minSize, orderBy: $order, first: $first) { totalCount nodes { ${STORY} } }`,
    '$filter: DocumentFilter, $minSize: Int!, $order: StoryOrder!, $first: Int!',
    { filter: filterOf(options), minSize, order, first },
  );
  if (options.json) return printJson(found.nodes.map(flatten));
  if (found.totalCount === 0) return console.log('No story matches.');
  printStories(found.nodes, await clockOf(client));
  if (found.totalCount > first)
    console.log(`${first} of ${found.totalCount.toLocaleString('en')}. --first lists more.`);
}

async function show(client: Client, name: string, id: string, options: StoriesOptions): Promise<void> {
  const found = await client.classifier<{ stories: { nodes: Story[] }; documents: { nodes: Report[] } }>(
    name,
    `stories(filter: { story: $id }) { nodes { ${STORY} } }
     documents(filter: $filter, orderBy: OLDEST, first: $first) { nodes { ${REPORT} } }`,
    '$id: ID!, $filter: DocumentFilter, $first: Int!',
    { id, filter: { ...filterOf(options), story: id }, first: options.first },
  );
  const [story] = found.stories.nodes;
  if (!story)
    throw new UserError('NOT_FOUND', 'That story has no documents any longer. Leave it out to list the others.');
  if (options.json) return printJson({ ...flatten(story), documents: found.documents.nodes });
  const clock = await clockOf(client);
  printStories([story], clock);
  console.log();
  printTable(
    ['time', 'report', 'key'],
    found.documents.nodes.map((report) => [
      clock(report.publishedAt ?? report.storedAt),
      headlineOf(report),
      report.key,
    ]),
  );
}

async function label(client: Client, name: string, story: string, options: StoriesOptions): Promise<void> {
  const { change } = await client.query<{
    change: { id: string | null; updated: number; unchanged: number; newCategories: string[] };
  }>(
    `mutation ($name: String!, $story: ID!, $labels: [String!]!, $relabel: Boolean!) {
      change: labelStory(classifier: $name, story: $story, labels: $labels, relabel: $relabel) { id updated unchanged newCategories } }`,
    { name, story, labels: options.label, relabel: options.relabel ?? false },
  );
  if (change.id) await settle(client, name);
  if (options.json) return printJson(change);
  const left =
    change.unchanged > 0 && !options.relabel ? ` ${change.unchanged} had labels, which --relabel replaces.` : '';
  console.log(`Labelled ${plural(change.updated, 'document')}.${left}`);
  for (const category of change.newCategories) console.log(`Made the category ${plain(category)}.`);
  if (change.id) console.log(`To take it back: fenlei undo ${plain(name)} ${change.id}`);
}

export async function stories(name: string, story: string | undefined, options: StoriesOptions): Promise<void> {
  if (options.relabel && !options.label) throw new UserError('BAD_USER_INPUT', '--relabel needs --label.');
  if (options.label && (story === undefined || filterOf(options)))
    throw new UserError(
      'BAD_USER_INPUT',
      "--label takes a story's id and no filter: fenlei stories CLASSIFIER STORY --label NAME.",
    );
  const act = options.label ? label : show;
  await withClient(
    options,
    (client) => (story === undefined ? list(client, name, options) : act(client, name, story, options)),
    {
      writes: Boolean(options.label),
    },
  );
}

export function emerging(name: string, options: EmergingOptions): Promise<void> {
  return withClient(options, async (client) => {
    const { emerging: found } = await client.classifier<{ emerging: { stories: Story[]; terms: Term[] } }>(
      name,
      `emerging(filter: $filter, first: $first) {
        stories { ${STORY} } terms { phrase score documentFrequency otherDocumentFrequency } }`,
      '$filter: DocumentFilter!, $first: Int!',
      { filter: { ...filterOf(options), ...(options.rejected && { rejected: true }) }, first: options.first },
    );
    const terms = distinct(found.terms);
    if (options.json) return printJson({ stories: found.stories.map(flatten), terms });
    if (found.stories.length > 0) printStories(found.stories, await clockOf(client));
    else console.log('No story is growing.');
    if (terms.length === 0) return;
    console.log();
    printTable(
      ['term', 'score', 'documents', 'before'],
      terms.map((term) => [term.phrase, term.score.toFixed(2), term.documentFrequency, term.otherDocumentFrequency]),
    );
  });
}
