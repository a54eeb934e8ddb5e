import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as classifiers from '../../src/service/write/classifiers.ts';
import { gate, useApp } from '../support/app.ts';
import { delimited, REPORTS, zipOf } from './files/support.ts';

const api = useApp({
  FENLEI_MAX_EXPANDED_BYTES: '100000',
  FENLEI_MAX_REQUEST_DOCUMENTS: '4',
  FENLEI_MAX_CATEGORIES: '4',
});
const table = (rows) => delimited([['类别', '正文'], ...rows]);

async function upload(classifier, body, options = {}) {
  const query = new URLSearchParams({ classifier, name: 'a.csv', ...options });
  const response = await fetch(`${api.address()}/upload?${query}`, { method: 'POST', body });
  const json = await response.json();
  return { status: response.status, ...json, ...json.errors?.[0].extensions };
}
const recent = async (classifier) =>
  (await (await fetch(`${api.address()}/upload?classifier=${classifier}`)).json()).imports;

test('an import of several batches is one change, which its dry run foretells and undo takes back', async () => {
  const news = api.classifier('news');
  await upload('news', table(REPORTS.slice(0, 2)));
  const file = table([['洪涝', REPORTS[0][1]], ...REPORTS.slice(1), ['火灾', '']]);
  const outcome = {
    added: 4,
    updated: 1,
    unchanged: 1,
    relabelled: 1,
    problems: [{ line: 9, reason: 'ROW_HAS_NO_TEXT' }],
    newCategories: expect.arrayContaining(['洪涝', '火灾', '交通事故']),
  };
  expect(await upload('news', file, { dryRun: 'true' })).toMatchObject({ ...outcome, change: null });
  const report = await upload('news', file);
  expect(report).toMatchObject(outcome);
  expect(await recent('news')).toMatchObject([
    { state: 'SUCCEEDED', name: 'a.csv', report: { change: report.change, added: 4, problemCount: 1 } },
    { report: { added: 2 } },
  ]);
  await news.mutate('', `undo(classifier: $name, change: "${report.change}") { id }`);
  expect(await news.read('documentCount category(name: "地震") { documentCount }')).toEqual({
    documentCount: 2,
    category: { documentCount: 2 },
  });
});

test('two first uploads to one new classifier both succeed', async () => {
  const { createClassifier } = classifiers;
  const bothFoundNone = gate();
  const creating = vi.spyOn(classifiers, 'createClassifier').mockImplementation(async (...parameters) => {
    if (creating.mock.calls.length === 2) bothFoundNone.open();
    await bothFoundNone.opened;
    return createClassifier(...parameters);
  });
  onTestFinished(() => creating.mockRestore());
  const reports = await Promise.all([0, 3].map((at) => upload('twice', table(REPORTS.slice(at, at + 3)))));
  expect(reports).toMatchObject([{ added: 3 }, { added: 3 }]);
  expect(creating).toHaveBeenCalledTimes(2);
});

test('unlabelled texts go into a new classifier, and one that is replaced by its key is updated', async () => {
  const keyed = (text) => upload('inbox', `key,正文\n甲,${text}\n`, { mode: 'unlabelled' });
  expect(await keyed('山区发生地震')).toMatchObject({ added: 1, roles: { unlabelled: 1 } });
  expect(await keyed('仓库深夜起火')).toMatchObject({ added: 0, updated: 1, unchanged: 0 });
});

test('off-topic texts can be held out', async () => {
  await upload('held', '正文\n全场商品八折\n', { mode: 'held-out-off-topic' });
  expect((await api.classifier('held').read('documents { nodes { role labels { name } } }')).documents.nodes).toEqual([
    { role: 'HELD_OUT', labels: [] },
  ]);
});

test('a file that expands past the limit is refused before anything is stored', async () => {
  const long = table(Array(5000).fill(REPORTS[0]));
  for (const body of [gzipSync(long), zipOf({ 'a.csv': long })]) {
    expect(await upload('large', body)).toMatchObject({ status: 413, code: 'LIMIT_EXCEEDED' });
  }
  expect(await api.classifier('large').read('id')).toBeNull();
});

test('a refusal gives its reason and the columns to choose from', async () => {
  expect(await upload('bare', '序号,正文\n1,山区发生地震\n')).toMatchObject({
    reason: 'NO_LABEL_COLUMN',
    values: { columns: ['序号', '正文'] },
  });
});

test('a late failure says what was stored, and a dry run meets it too', async () => {
  const file = table([...REPORTS, ...REPORTS.map(([, text], at) => [`类${at % 2}`, `${text}续`])]);
  const { code, report } = await upload('late', file);
  expect({ code, ...report }).toMatchObject({ code: 'LIMIT_EXCEEDED', change: expect.any(String) });
  expect(await api.classifier('late').read('documentCount')).toEqual({ documentCount: report.added });
  expect(await recent('late')).toMatchObject([{ state: 'FAILED', report }]);
  expect(await upload('late', file, { dryRun: 'true' })).toMatchObject({ code });
});
