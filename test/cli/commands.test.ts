import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { readPath } from '../ingest/files/support.ts';
import { BASE } from '../support/api.ts';
import { useApp } from '../support/app.ts';
import { fenlei, launch } from '../support/processes.ts';
import { embeddedStore, newStore, scratchFolder } from '../support/store.ts';

function file(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}
const jsonLines = (rows) => rows.map((row) => JSON.stringify(row)).join('\n');

describe('against a server', () => {
  const api = useApp();
  const run = (...args) => fenlei([...args, '--url', api.address()]);
  const json = async (...args) => JSON.parse((await run(...args, '--json')).stdout);

  beforeAll(async () => {
    await run('import', 'sample', file('reports.jsonl.gz', gzipSync(readFileSync('sample/reports.jsonl'))));
    await run('import', 'sample', 'sample/unlabelled.jsonl', '--unlabelled');
  });

  test('import ends settled, and counts nothing twice', async () => {
    expect(await json('import', 'sample', 'sample/reports.jsonl')).toMatchObject({
      added: 0,
      unchanged: 190,
      problemCount: 0,
    });
    expect(await json('list')).toMatchObject([{ name: 'sample', documentCount: 190, revision: 2, settledRevision: 2 }]);
  });

  test('bad rows are named by file and line, the rest is stored, and the status says so', async () => {
    const path = file(
      'bad.csv',
      `label,text\n地震,山区地震\n火灾,\n火灾,山区地震\n${'长'.repeat(201)},仓库起火\n火灾,山區地震\n`,
    );
    const { status, stdout, stderr } = await run('import', 'bad', path);
    expect(status).toBe(1);
    expect(stdout).toContain('2 added');
    expect(stderr.match(/(?<=^\S+bad\.csv:)\d/gm)).toEqual(['3', '4', '5', '6']);
    expect(stderr).toContain(`another label or role at ${path}:2`);
  });

  test('a file with no labels names --unlabelled, and a dry run stores nothing', async () => {
    expect((await run('import', 'none', file('texts.csv', 'text\n山区地震\n'))).stderr).toContain('--unlabelled');
    expect((await run('import', 'none', 'sample/reports.jsonl', '--dry-run')).stdout).toContain(
      '190 documents would be imported',
    );
    expect(await api.classifier('none').read('id')).toBeNull();
  });

  test('several labels make a new classifier multi-label, and a separator makes a hierarchy', async () => {
    const path = file('events.jsonl', jsonLines([{ text: '地震引发火灾', labels: ['灾害-地震', '灾害-火灾'] }]));
    expect((await run('import', 'events', path, '--label-separator', '-')).status).toBe(0);
    expect(
      await api.classifier('events').read('settings { multiLabel } category(name: "灾害") { documentCount }'),
    ).toEqual({
      settings: { multiLabel: true },
      category: { documentCount: 1 },
    });
  });

  test.each(['jsonl', 'csv'])('an export as %s imports again unchanged', async (format) => {
    const exported = (await run('export', 'sample', '--format', format)).stdout;
    expect((await run('import', format, file(`export.${format}`, exported))).status).toBe(0);
    expect((await run('export', format, '--format', format)).stdout).toBe(exported);
  });

  test('classify takes a text, standard input, or a table that it writes back', async () => {
    expect((await run('classify', 'sample', '仓库起火，消防员赶到')).stdout).toMatch(/^火灾 \(/);
    const piped = await fenlei(
      ['classify', 'sample', '--method', 'weighted-bayes', '--json'],
      { FENLEI_URL: api.address() },
      '发生地震',
    );
    expect(JSON.parse(piped.stdout)).toMatchObject({ category: '地震', outcome: 'ACCEPTED' });

    const path = file('inbox.csv', '序号,正文\n1,仓库起火，消防员赶到\n2,\n3,=山区发生地震，震源深度十千米\n');
    const output = `${path}.csv`;
    expect((await run('classify', 'sample', '--file', path, '--output', path)).stderr).toContain(
      'would replace the input',
    );
    expect((await run('classify', 'sample', '--file', path, '--output', output)).status).toBe(1);
    expect(
      readFileSync(output, 'utf8')
        .replace(/,[\d.]+,ACCEPTED,[\d.]+(,[^,]+),[^,]+,[\d.]+,"?([^,"\r]+).*/g, '$1,$2')
        .split('\r\n'),
    ).toEqual([
      '\ufeff序号,正文,category,confidence,outcome,relevance,bestCategory,runnerUp,runnerUpConfidence,evidence',
      expect.stringMatching(/^1,仓库起火，消防员赶到,火灾,火灾,(起火|消防员|仓库)$/),
      '2,,,,,,,,,',
      expect.stringMatching(/^3,'=山区发生地震，震源深度十千米,地震,地震,.*震/),
      '',
    ]);
  });

  test('classify answers from a version, and names the best category of a row that it turns away', async () => {
    await run('import', 'pinned', file('base.jsonl', jsonLines(BASE)));
    await run('version', 'save', 'pinned', 'v1');
    const text = '暴雨引发洪水，村庄被淹';
    await run('import', 'pinned', file('more.csv', `label,text\n洪涝,${text}\n`));
    expect((await json('classify', 'pinned', text)).category).toBe('洪涝');
    expect((await json('classify', 'pinned', text, '--version', 'v1')).outcome).toBe('NO_EVIDENCE');

    const path = file('stray.txt', '周末的音乐会门票已经售完，余震\n');
    const answer = (relevance) =>
      json('classify', 'sample', '--file', path, '--min-relevance', relevance, '--min-confidence', '0');
    expect(await answer('1')).toMatchObject({ outcome: 'OFF_TOPIC', category: null, bestCategory: '地震' });
    expect(await answer('0')).toMatchObject({ outcome: 'ACCEPTED', category: '地震' });
  });

  test("classify --model gives the server's answers with no server", async () => {
    const model = join(scratchFolder(), 'sample.fenlei');
    await run('export-model', 'sample', '--output', model);
    const rows = ['--file', 'sample/unlabelled.jsonl'];
    expect(await fenlei(['classify', '--model', model, ...rows])).toEqual(await run('classify', 'sample', ...rows));
    expect((await fenlei(['classify', '--model', model, '仓库起火，消防员赶到'])).stdout).toMatch(/^火灾 \(/);
  });

  test('export takes filters, and writes predictions into a workbook', async () => {
    const output = join(scratchFolder(), 'fires.xlsx');
    await run('export', 'sample', '--predicted', '火灾', '--output', output);
    const { rows } = await readPath(output);
    expect(new Set(rows.map(({ role, predicted }) => `${role} ${predicted}`))).toEqual(new Set(['UNLABELLED 火灾']));
  });

  test('keywords, tree, evaluate, tune and extract print their results', async () => {
    expect(
      (await run('keywords', 'sample', '火灾', '--from', '2026-01-01', '--to', '2027-01-01', '--csv')).stdout,
    ).toContain('\r\n火灾,起火,');
    expect((await run('tree', 'sample', '--format', 'dot')).stdout).toMatch(/^digraph/);
    expect((await run('evaluate', 'sample', '--method', 'linear,tree')).stdout).toMatch(
      /LINEAR +\d+\.\d%[\s\S]*TREE[\s\S]*expected \\ predicted/,
    );
    expect((await json('tune', 'sample', 'alpha', '--values', '0,1')).points).toHaveLength(2);
    const page = file('a.html', '<title>山区地震</title><p>山区今晨发生地震。</p>');
    expect(JSON.parse((await fenlei(['extract', page, '--json'])).stdout)).toEqual({
      file: page,
      title: '山区地震',
      text: '山区今晨发生地震。',
      publishedAt: null,
    });
  });

  test('a time of day stops no row from being classified, and can be left out of an import', async () => {
    const path = file('timed.csv', '内容,时间,类别\n仓库起火，消防员赶到,14:30,火灾\n');
    expect(await json('classify', 'sample', '--file', path)).toMatchObject({ category: '火灾' });
    expect(await json('import', 'timed', path, '--date-column', 'none')).toMatchObject({
      added: 1,
      newCategories: ['火灾'],
    });
    expect((await run('import', 'timed', path, '--date-column', 'none', '--held-out')).stdout).toContain(
      '1 of them had been learned',
    );
  });

  test('configure changes a setting, and delete asks first', async () => {
    await run('import', 'doomed', file('base.jsonl', jsonLines(BASE)));
    expect(await json('configure', 'doomed', 'minConfidence=0.8')).toMatchObject({
      minConfidence: 0.8,
      multiLabel: false,
    });
    expect((await run('delete', 'doomed')).stderr).toContain('4 documents');
    expect((await run('delete', 'doomed', '--yes')).status).toBe(0);
    expect(await api.classifier('doomed').read('id')).toBeNull();
  });

  test('forget undoes an import', async () => {
    await run('import', 'sample', file('oops.jsonl', jsonLines(BASE)));
    expect(await json('forget', 'sample', '--source', 'oops.jsonl')).toMatchObject({ removed: 4 });
  });

  test('check reports a count that has been tampered with', async () => {
    expect((await run('check', 'sample')).status).toBe(0);
    await api.sql(`UPDATE "Term" SET "documentFrequency" = 999 WHERE text = '起火'`);
    expect(await run('check', 'sample')).toMatchObject({ status: 1, stdout: expect.stringMatching(/term 起火.*999/) });
  });

  test('a mistake is one line that says what to do', async () => {
    expect(await run('tree', 'missing')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^fenlei: .*"missing".*\n$/),
    });
    expect((await fenlei(['serve'], { FENLEI_MAX_CATEGORIES: 'many' })).stderr).toContain('FENLEI_MAX_CATEGORIES');
  });
});

test('a command opens a data directory itself, and a backup moves it to another store', async () => {
  const data = ['--data', embeddedStore().FENLEI_DATA];
  const archive = join(scratchFolder(), 'backup.gz');
  expect((await fenlei(['import', 'news', file('base.jsonl', jsonLines(BASE)), ...data])).status).toBe(0);
  expect((await fenlei(['backup', archive, ...data])).stdout).toContain('1 classifier and 4 documents');
  const other = await newStore();
  expect((await fenlei(['restore', archive], other)).status).toBe(0);
  expect((await fenlei(['classify', 'news', '地震', '--method', 'tree'], other)).stdout).toMatch(/^地震/);
});

test('a command uses the server that holds the directory, which survives kill -9 and logs no text', async () => {
  const store = { ...embeddedStore(), FENLEI_LOG_LEVEL: 'debug' };
  const killed = await launch(['serve'], { ...store, FENLEI_ADMIN_KEYS: 'unknown-to-the-command' });
  expect((await fenlei(['import', 'news', file('base.jsonl', jsonLines(BASE))], store)).status).toBe(0);
  // A job is logged after its end is stored, which is all that the command waits for.
  await expect.poll(killed.log).toMatch(/"msg":"job".*\n/);
  await killed.stop('SIGKILL');
  expect(
    killed
      .log()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ).toContain('job');
  expect(killed.log()).not.toMatch(/\p{Script=Han}/u);

  const restarted = await launch(['serve'], store);
  expect(await restarted.classifier('news').read('documentCount settledRevision')).toEqual({
    documentCount: 4,
    settledRevision: 1,
  });
  expect(await restarted.stop('SIGTERM')).toBe(0);
});
