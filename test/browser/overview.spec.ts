import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { button, card, expect, test } from './fixtures.ts';

test('categories can be renamed, moved and merged', async ({ page, sample }) => {
  const dialog = page.getByRole('dialog');
  const categories = card(page, 'Categories');
  await page.goto(sample.addressOf('overview'));
  await button(page, 'Rename or move 洪涝').click();
  await dialog.getByLabel('Name').fill('水灾');
  await dialog.getByLabel('Parent').fill('灾害');
  await button(dialog, 'Save').click();
  await expect(categories.getByRole('row', { name: '灾害' })).toContainText('25');

  await button(page, 'Merge 地震').click();
  await dialog.getByLabel('Into').fill('水灾');
  await button(dialog, 'Merge').click();
  await expect(categories.getByRole('row')).toContainText(['Name', '灾害50', '水灾50']);
  await expect(categories.getByText('地震')).toBeHidden();
});

test('settings and the dictionary are saved', async ({ page, sample }) => {
  await page.goto(sample.addressOf('overview'));
  await button(page, 'Settings').click();
  await page.getByLabel('Reject threshold').fill('0.8');
  await button(page, 'Save').click();
  await button(page, 'Dictionary').click();
  await page.getByLabel('Words', { exact: true }).fill('过火面积');
  await page.getByLabel('Stop words').fill('记者');
  await button(page, 'Save').click();
  await expect(card(page, 'Jobs').getByRole('listitem').filter({ hasText: 'Dictionary change' })).toContainText('Done');
  expect(await sample.read('settings { minConfidence theta } dictionary { words stopWords }')).toEqual({
    settings: { minConfidence: 0.8, theta: null },
    dictionary: { words: ['过火面积'], stopWords: ['记者'] },
  });
});

test.describe('a dropped file whose columns cannot be guessed', () => {
  test.use({ expectedErrors: /status of 400/ });

  test('is imported once they are named, less its bad rows', async ({ page, client }) => {
    await client.ask('mutation', 'createClassifier(name: $name) { id }');
    await page.goto(client.addressOf('overview'));
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['{"甲":"仓库起火","乙":"火灾"}\n{"甲":"","乙":"火灾"}\n'], 'odd.jsonl'));
      return transfer;
    });
    await page.getByText('Drop a file here').dispatchEvent('drop', { dataTransfer });
    await expect(page.getByRole('alert')).toContainText('Cannot tell which column holds the text');
    await page.getByLabel('Text column').fill('甲');
    await page.getByLabel('Label column').fill('乙');
    await page.keyboard.press('Enter');
    await expect(page.getByText('1 row left out')).toBeVisible();
    await button(page, 'Import').click();
    await expect(page.getByRole('dialog')).toContainText('Added1');
  });
});

test('a crawl shows its progress, and then its report', async ({ page, sample }) => {
  const paragraph =
    '<p>台风今晨在沿海登陆，中心附近最大风力十二级，渔船已全部回港避风，多条航线停运，学校停课一天。</p>';
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const site = createServer(async ({ url }, response) => {
    await released;
    response.writeHead(url === '/story.html' ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' });
    response.end(`<title>台风登陆</title><article><h1>台风登陆</h1>${paragraph.repeat(6)}</article>`);
  }).listen(0, '127.0.0.1');
  try {
    await once(site, 'listening');
    const origin = `http://127.0.0.1:${(site.address() as AddressInfo).port}`;
    await page.goto(sample.addressOf('overview'));
    await button(page, 'Crawl the web').click();
    await page.getByLabel('Addresses').fill(`${origin}/story.html\n${origin}/gone.html`);
    await page.getByLabel('Learn the articles as').fill('台风');
    await button(page, 'Start the crawl').click();
    await expect(page.getByRole('progressbar', { name: 'Crawl' })).toBeVisible();
    release();
    await button(page, 'Crawl report').click();
    await expect(page.getByRole('dialog')).toContainText('New articles1');
    await expect(page.getByRole('link', { name: 'gone.html' })).toBeVisible();
  } finally {
    site.close().closeAllConnections();
  }
});
