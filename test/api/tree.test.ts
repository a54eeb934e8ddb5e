import { ApolloClient, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { relayStylePagination } from '@apollo/client/utilities';
import { beforeAll, expect, test } from 'vitest';
import { BASE } from '../support/api.ts';
import { SAMPLE, useApp } from '../support/app.ts';

const api = useApp();
let sample;

beforeAll(async () => {
  sample = await api.create(SAMPLE);
  await sample.train();
});

test('there is no tree until two categories have settled', async () => {
  const news = await api.create(BASE);
  expect(await news.read('tree { id } categories { wordStrings { totalCount } }')).toMatchObject({ tree: null });
  await news.train();
  expect((await news.read('tree { nodeCount }')).tree.nodeCount).toBeGreaterThan(2);
});

test('the flat list has parents before children, whose documents add up', async () => {
  const { tree } = await sample.read(`tree { nodeCount root { id descendantCount }
    nodes { totalCount nodes { id parent { id } documentCount children { documentCount branch { min max } } wordString { words } } } }`);
  const { nodes, totalCount } = tree.nodes;
  expect([totalCount, nodes.length, tree.root.descendantCount + 1]).toEqual(Array(3).fill(tree.nodeCount));
  expect(nodes[0]).toMatchObject({ id: tree.root.id, parent: null, documentCount: SAMPLE.length });
  for (const [at, { parent, children, documentCount, wordString }] of nodes.entries()) {
    if (at > 0) expect(nodes.slice(0, at).map(({ id }) => id)).toContain(parent.id);
    expect(children.length > 0).toBe(wordString !== null);
    if (wordString) expect(children.reduce((sum, child) => sum + child.documentCount, 0)).toBe(documentCount);
  }
});

test('nodes can be listed under any node, to a depth', async () => {
  const { tree } = await sample.read('tree { root { children { id children { id } } } }');
  const branch = tree.root.children.find(({ children }) => children.length > 0);
  const below = await sample.read('tree { nodes(under: $id, maxDepth: 1) { nodes { id } } }', '$id: ID', {
    id: branch.id,
  });
  expect(below.tree.nodes.nodes).toEqual([{ id: branch.id }, ...branch.children]);
});

test("a document's path leads from the root to its answer, with the words that it matched", async () => {
  const fields =
    'category { name } path { value matchedWords node { id parent { id } branch { min max } category { name } } }';
  const [{ category, path }] = await sample.classify(['仓库起火，消防员扑灭明火'], 'method: TREE', fields);
  expect(path.at(-1)).toMatchObject({ value: null, node: { category } });
  expect(path.flatMap(({ matchedWords }) => matchedWords)).toContain('起火');
  for (const [at, { node }] of path.slice(1).entries()) {
    expect(node.parent.id).toBe(path[at].node.id);
    expect(path[at].value).toBeGreaterThanOrEqual(node.branch.min);
    expect(path[at].value).toBeLessThanOrEqual(node.branch.max);
  }
});

test('Apollo Client pages through a tree across a refit without mixing two trees', async () => {
  const news = await api.create(SAMPLE);
  await news.train();
  const client = new ApolloClient({
    link: new HttpLink({ uri: `${api.address()}/graphql` }),
    cache: new InMemoryCache({ typePolicies: { Tree: { fields: { nodes: relayStylePagination() } } } }),
  });
  const query = gql`query ($name: String!, $after: String) { classifier(name: $name) { id tree { id nodeCount
    nodes(first: 4, after: $after) { edges { cursor node { id parent { id } } } pageInfo { hasNextPage endCursor } } } } }`;
  const fetchPage = async (after) => {
    await client.query({ query, variables: { name: news.name, after }, fetchPolicy: 'network-only' });
    return client.readQuery({ query, variables: { name: news.name } }).classifier.tree;
  };
  const idsOf = (tree) => tree.nodes.edges.map(({ node }) => node.id);

  const old = await fetchPage((await fetchPage()).nodes.pageInfo.endCursor);
  expect(idsOf(old)).toHaveLength(8);
  await news.forget(undefined, { category: '疫情' });
  await news.train();
  await expect(fetchPage(old.nodes.pageInfo.endCursor)).rejects.toMatchObject({
    errors: [{ extensions: { code: 'STALE_TREE' } }],
  });
  await expect(news.read('tree { node(id: $id) { id } }', '$id: ID!', { id: idsOf(old)[1] })).rejects.toMatchObject({
    code: 'STALE_TREE',
  });

  let tree = await fetchPage();
  while (tree.nodes.pageInfo.hasNextPage) tree = await fetchPage(tree.nodes.pageInfo.endCursor);
  expect(new Set(idsOf(tree)).size).toBe(tree.nodeCount);
  expect(idsOf(tree).filter((id) => idsOf(old).includes(id))).toEqual([]);
});

test('a refit that gives the same tree keeps its id', async () => {
  const before = await sample.read('tree { id }');
  await sample.forget((await sample.learn([{ text: '临时 文档', labels: ['火灾'] }])).keys);
  await sample.train();
  expect(await sample.read('tree { id }')).toEqual(before);
});
