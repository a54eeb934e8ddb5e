import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadModel } from '../../src/model/node.ts';
import { BASE } from '../support/api.ts';
import { useApp } from '../support/app.ts';
import { fenlei } from '../support/processes.ts';
import { scratchFolder } from '../support/store.ts';

const api = useApp();
const run = (...args) => fenlei([...args, '--url', api.address()]);
const printed = async (...args) => (await run(...args)).stdout;

const HELD_OUT = [
  { key: 'h1', text: '地震 余震', labels: ['地震'], heldOut: true },
  { key: 'h2', text: '芭蕾', labels: ['火灾'], heldOut: true },
  { key: 'h3', text: '火灾 起火 倒塌了', labels: [], heldOut: true },
];

test('a version is saved, promoted, compared with a bad import, exported, returned to and deleted', async () => {
  const news = await api.create([...BASE, ...HELD_OUT]);
  const { name } = news;
  expect(await printed('version', 'save', name, 'v1', '--note', '上线')).toContain('revision 1, 4 training documents');
  expect(await printed('version', 'promote', name, 'v1')).toBe('Callers now get version v1.\n');
  expect(await printed('version', 'list', name)).toMatch(/v1 .* promoted +上线/);
  await news.learn(BASE.map((own) => ({ ...own, labels: [own.labels[0] === '地震' ? '火灾' : '地震'] })));
  expect(await printed('version', 'compare', name, 'v1')).toMatch(
    /0 fixed, 1 broken[\s\S]*broken +地震 +地震 +火灾 +h1/,
  );

  const path = join(scratchFolder(), 'news.fenlei');
  expect((await run('export-model', name, '--output', path, '--version', 'v2')).stderr).toContain('no version named');
  expect(existsSync(path)).toBe(false);
  expect(await printed('export-model', name, '--output', path)).toContain('LINEAR at version v1');
  expect((await loadModel(path)).classify('地震 余震').category).toBe('地震');

  expect(await printed('version', 'revert', name, 'v1')).toContain('4 documents changed');
  expect(await printed('version', 'promote', name, 'present')).toBe('Callers now get the present.\n');
  expect((await run('version', 'delete', name, 'v1')).status).toBe(0);
  expect((await run('version', 'delete', name, 'v1')).status).toBe(1);
}, 180_000);

test('evaluate leads with the misses and false alarms that callers get', async () => {
  const { name } = await api.create([...BASE, ...HELD_OUT]);
  const output = await printed('evaluate', name, '--method', 'linear', '--version', 'present');
  expect(output).toMatch(/missed +false alarms\nLINEAR +33\.3% +50\.0% +50\.0% +1 +1\n/);
  expect(output).toMatch(/\(rejected\)\n地震 +1 +· +·\n火灾 +· +· +1\n\(off topic\) +· +1 +·\n/);
});
