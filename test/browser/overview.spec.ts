import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { button, card, dismiss, expect, gate, test, toast } from './fixtures.ts';

test('categories can be renamed, moved and merged', async ({ page, sample }) => {
  const dialog = page.getByRole('dialog');
  const categories = card(page, 'Categories');
  await page.goto(sample.addressOf('overview'));
  await button(page, 'Edit 洪涝').click();
  await dialog.getByLabel('Name').fill('水灾');
  await dialog.getByLabel('Parent').fill('灾害');
  await button(dialog, 'Save').click();
  await expect(categories.getByRole('row', { name: '灾害' })).toContainText('25');

  await button(page, 'Merge 地震').click();
  await dialog.getByLabel('Into').selectOption('水灾');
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

test('saving settings leaves what someone else changed in other fields', async ({ page, small }) => {
  await page.goto(small.addressOf('overview?dialog=settings'));
  await page.getByLabel('Reject threshold').fill('0.8');
  await small.configure('alpha: 0.25, multiLabel: true');
  await button(page, 'Save').click();
  await expect(toast(page)).toHaveText('Saved.');
  expect(await small.read('settings { minConfidence alpha multiLabel }')).toEqual({
    settings: { minConfidence: 0.8, alpha: 0.25, multiLabel: true },
  });
});

test.describe('on the Chinese page', () => {
  test.use({ locale: 'zh-CN' });

  test('a refusal is in Chinese, and speaks of the page’s own controls', async ({ page, small }) => {
    await page.goto(small.addressOf('overview'));
    await button(page, '编辑“地震”').click();
    await page.getByLabel('名称').fill('火灾');
    await button(page, '保存').click();
    await expect(page.getByRole('alert')).toHaveText('输入有误已有名为“火灾”的类别。如需合为一类，请使用“合并”。');
  });
});

test('a crawl shows its progress, and then its report', async ({ page, small }) => {
  const paragraph =
    '<p>台风今晨在沿海登陆，中心附近最大风力十二级，渔船已全部回港避风，多条航线停运，学校停课一天。</p>';
  const { opened, open } = gate();
  const site = createServer(async ({ url }, response) => {
    await opened;
    response.writeHead(url === '/story.html' ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' });
    response.end(`<title>台风登陆</title><article><h1>台风登陆</h1>${paragraph.repeat(6)}</article>`);
  }).listen(0, '127.0.0.1');
  try {
    await once(site, 'listening');
    const origin = `http://127.0.0.1:${(site.address() as AddressInfo).port}`;
    await page.goto(small.addressOf('overview'));
    await button(page, 'Crawl the web').click();
    await page.getByLabel('Addresses').fill(`${origin}/story.html\n${origin}/gone.html`);
    await page.getByLabel('Learn the articles as').fill('台风');
    await page.getByLabel('Repeat').selectOption('Every day at 6:00');
    await button(page, 'Start the crawl').click();
    await expect(page.getByRole('progressbar', { name: 'Crawl' })).toBeVisible();
    open();
    // The earliest, since at 6:00 the schedule adds another.
    const row = card(page, 'Jobs').getByRole('listitem').filter({ hasText: 'story.html' }).last();
    await expect(row).toContainText('台风1 new article');
    await button(row, 'Crawl report').click();
    await expect(page.getByRole('dialog')).toContainText('New articles1');
    await expect(page.getByRole('link', { name: 'gone.html' })).toBeVisible();
    await dismiss(page);
    await button(card(page, 'Repeating crawls'), 'Pause').click();
    await expect(card(page, 'Repeating crawls')).toContainText('0 6 * * * Paused');

    await small.ask('mutation', `crawl(classifier: $name, input: { urls: ["${origin}/empty.html"] }) { id }`);
    await expect(card(page, 'Jobs').getByRole('listitem').filter({ hasText: 'empty.html' })).toContainText(
      'No article was found',
    );
  } finally {
    site.close().closeAllConnections();
  }
});

test('a crawl that is stopped still has its report', async ({ page, small }) => {
  const site = createServer(() => {}).listen(0, '127.0.0.1');
  try {
    await once(site, 'listening');
    const asked = once(site, 'request');
    const url = `http://127.0.0.1:${(site.address() as AddressInfo).port}/slow.html`;
    await small.ask('mutation', `crawl(classifier: $name, input: { urls: ["${url}"] }) { id }`);
    await asked;
    await page.goto(small.addressOf('overview'));
    const row = card(page, 'Jobs').getByRole('listitem').filter({ hasText: url });
    await button(row, 'Stop the job').click();
    await button(page.getByRole('dialog'), 'Stop the job').click();
    await expect(row).toContainText('Cancelled');
    await button(row, 'Crawl report').click();
    await expect(page.getByRole('dialog')).toContainText('New articles0');
  } finally {
    site.close().closeAllConnections();
  }
});
