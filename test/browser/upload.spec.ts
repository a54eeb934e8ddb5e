import { utimes, writeFile } from 'node:fs/promises';
import { button, card, drop, expect, gate, test, toast } from './fixtures.ts';

test.use({ expectedErrors: /status of (400|503)|ERR_UPLOAD_FILE_CHANGED/ });

test.beforeEach(async ({ page, client }) => {
  await client.ask('mutation', 'createClassifier(name: $name) { id }');
  await page.goto(client.addressOf('overview'));
});

const ROWS = 'title,text,label\n标题,仓库起火,火灾\n';
const isImport = (url: URL): boolean =>
  url.pathname === '/upload' && url.searchParams.has('mode') && !url.searchParams.has('dryRun');

test('columns that cannot be guessed are chosen from a list, and every bad row is accounted for', async ({ page }) => {
  const rows = ['{"甲":"仓库起火","乙":"火灾"}', ...Array(40).fill('{"甲":"","乙":"火灾"}')];
  await drop(page.getByText('Drop files here'), { 'odd.jsonl': rows.join('\n') });
  await expect(page.getByRole('alert')).toContainText('There is no label column. Choose one above');
  await page.getByLabel('Text column').selectOption('甲');
  await page.getByLabel('Label column').selectOption('乙');
  await expect(page.getByText('40 rows left out')).toBeVisible();
  await expect(page.getByText('… and 10 more')).toBeVisible();
  await button(page.getByRole('dialog'), 'Show more').click();
  await expect(page.getByText('Line 41: The row has no text.')).toBeVisible();
  await button(page, 'Import').click();
  await expect(page.getByRole('dialog')).toContainText('Added1');
});

test('each dropped file has its turn, a column can be left out, and a repeat changes nothing', async ({
  page,
  client,
}) => {
  await drop(page.getByText('Drop files here'), { 'a.csv': ROWS });
  await drop(page.getByRole('dialog'), { 'b.csv': ROWS });
  for (const said of ['Added 1 document, and updated 0.', 'Nothing changed.']) {
    await page.getByLabel('Title column').selectOption('None');
    await button(page, 'Import').click();
    await expect(toast(page)).toHaveText(said);
    await button(page, 'Done').click();
  }
  expect(await client.read('documents { nodes { title } }')).toEqual({ documents: { nodes: [{ title: null }] } });
  await page.reload();
  await expect(card(page, 'Add documents').getByRole('listitem').filter({ hasText: 'a.csv' })).toContainText(
    'Added 1 document',
  );
});

test('a failure after the dialog was closed is told, with what had been stored', async ({ page }) => {
  const { opened, open } = gate();
  const report = { change: 'c', added: 10_000, updated: 0, unchanged: 0 };
  const json = { errors: [{ message: 'The disk is full.', extensions: { code: 'UNAVAILABLE', report } }] };
  await page.route(isImport, (route) => opened.then(() => route.fulfill({ status: 503, json })));
  await drop(page.getByText('Drop files here'), { 'a.csv': ROWS });
  await button(page, 'Import').click();
  await button(page, 'Close').click();
  open();
  await expect(page.getByRole('alert')).toContainText(/The import of a.csv failed\..*Added 10,000 documents/);
});

test('a file that was edited after its preview is not blamed on the server', async ({ page }, info) => {
  const path = info.outputPath('edited.csv');
  await writeFile(path, ROWS);
  await page.getByLabel('Drop files here').setInputFiles(path);
  await expect(page.getByText('1 document · CSV')).toBeVisible();
  await writeFile(path, `${ROWS}标题,余震不断,地震\n`);
  await utimes(path, new Date(), new Date(Date.now() + 10_000));
  await button(page, 'Import').click();
  await expect(page.getByRole('alert')).toContainText('The file has been changed or moved');
});
