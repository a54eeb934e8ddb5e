import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { Client, projectPath, withServer } from './server.ts';

const TEXTS = ['倉庫深夜起火，消防員撲滅明火', '发生5级地震，震源深度10千米', '股市大涨，央行宣布降息'];

/** `fenlei/model` as a site's bundler would pack it. */
async function bundle(): Promise<string> {
  const { exports } = JSON.parse(await readFile(projectPath('package.json'), 'utf8'));
  const lib = { entry: projectPath(exports['./model'].default), formats: ['es' as const] };
  const built = await build({ configFile: false, logLevel: 'silent', build: { write: false, lib } });
  return (built as Rolldown.RolldownOutput[])[0].output[0].code;
}

test("a model file gives the server's answers in a browser", async ({ page }) => {
  await withServer({}, async (url) => {
    const client = new Client(url, 'news');
    await client.ask('mutation', 'createClassifier(name: $name) { id }');
    await client.upload(await readFile(projectPath('sample/reports.jsonl'), 'utf8'));
    const documents = TEXTS.map((text) => `{ text: "${text}" }`);
    await client.ask('mutation', 'saveVersion(classifier: $name, name: "v1") { id }');
    const { classify: served } = await client.ask<{ classify: object[] }>(
      'mutation',
      `classify(classifier: $name, version: "v1", documents: [${documents}]) { outcome confidence relevance }`,
    );

    const script = await bundle();
    await page.route(`${url}/site`, (route) => route.fulfill({ contentType: 'text/html', body: '<p>分类</p>' }));
    await page.route(`${url}/site.js`, (route) => route.fulfill({ contentType: 'text/javascript', body: script }));
    await page.goto(`${url}/site`);
    const answers = await page.evaluate<{ category: string | null }[]>(`import('/site.js')
      .then(({ loadModel }) => loadModel('/model?classifier=news&version=v1'))
      .then((model) => ${JSON.stringify(TEXTS)}.map((text) => model.classify(text)))`);
    expect(answers.map(({ category }) => category)).toEqual(['火灾', '地震', null]);
    // Another engine's logarithms may differ in the last digit.
    const near = (value: unknown): unknown => (typeof value === 'number' ? expect.closeTo(value, 9) : value);
    expect(answers).toMatchObject(
      served.map((answer) => Object.fromEntries(Object.entries(answer).map(([name, value]) => [name, near(value)]))),
    );
  });
});
