import { readFileSync } from 'node:fs';
import { buildClientSchema, getIntrospectionQuery, parse, validate } from 'graphql';
import { beforeAll, expect, test } from 'vitest';
import { offerSample } from '../../src/service/sample.ts';
import { useApp } from '../support/app.ts';

const api = useApp();
beforeAll(() => offerSample(api.app.services, { waitForSettle: true }));

const manual = ['api', 'watches'].map((page) => readFileSync(`docs/${page}.md`, 'utf8')).join('');
const recipes = [...manual.matchAll(/```graphql\n(.*?)```/gs)].map(([, query]) => query);

test('every recipe of the manual runs, in order', async () => {
  const schema = buildClientSchema((await api.post(getIntrospectionQuery())).data);
  expect(recipes.length).toBeGreaterThan(8);
  for (const query of recipes) {
    expect(validate(schema, parse(query))).toEqual([]);
    if (query.startsWith('subscription')) continue;
    const { data, errors } = await api.post(query);
    expect(errors, query).toBeUndefined();
    expect(Object.values(data)).not.toContain(null);
  }
});

test("the README's request finds the fire", async () => {
  const { query } = JSON.parse(/-d '(.*?)'/s.exec(readFileSync('README.md', 'utf8'))[1]);
  expect(await api.ask(query)).toMatchObject([{ category: { name: '火灾' } }]);
});
