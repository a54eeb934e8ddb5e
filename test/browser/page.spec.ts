import { gzipSync } from 'node:zlib';
import type { Response } from '@playwright/test';
import { button, card, expect, expectDrawn, openView, test, VIEWS } from './fixtures.ts';

test('each view loads under 250 kB of gzipped script, and nothing from another host', async ({
  page,
  sample,
  serverUrl,
}) => {
  // Routing turns the cache off, so that each view is a first visit.
  await page.route('**/*.js', (route) => route.continue());
  let responses: Response[] = [];
  page.on('response', (response) => responses.push(response));
  for (const view of VIEWS) {
    await page.goto('about:blank');
    responses = [];
    await page.goto(sample.addressOf(view));
    await expectDrawn(page);
    const scripts = responses.filter((response) => response.url().endsWith('.js'));
    const sizes = await Promise.all(scripts.map(async (script) => gzipSync(await script.body()).length));
    expect(sizes.length).toBeGreaterThan(0);
    expect(
      sizes.reduce((sum, size) => sum + size),
      view,
    ).toBeLessThan(250_000);
    expect(new Set(responses.map((response) => new URL(response.url()).origin))).toEqual(new Set([serverUrl]));
  }
});

test('an address restores the selections, and Back undoes one', async ({ page, sample }) => {
  await page.goto(sample.addressOf('keywords'));
  await button(page, '地震').click();
  await card(page, 'Ranked keywords').getByRole('link', { name: '余震' }).click();
  await page.reload();
  await expect(page.getByRole('dialog', { name: '余震' })).toContainText('Related terms');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button(page, '地震')).toHaveAttribute('aria-pressed', 'true');
});

test('a text too long for the address still reaches the tree', async ({ page, sample }) => {
  const text = '仓库起火，消防员扑灭大火。'.repeat(300);
  await page.goto(sample.addressOf('try'));
  await page.getByLabel('Text').fill(text);
  await page.getByRole('link', { name: 'Follow it through the tree' }).click();
  await expect(page.locator('.tree-node.lit.leaf')).toContainText('火灾');
  expect(page.url()).toBe(sample.addressOf('tree'));
});

test('another client’s writes and its deletion show without a reload', async ({ page, sample }) => {
  await page.goto(sample.addressOf('documents'));
  await expect(card(page, '214 documents')).toBeVisible();
  await sample.learn({ text: '台风今晨登陆，沿海渔船全部回港。', labels: ['台风'] });
  await expect(card(page, '215 documents').getByRole('link').first()).toContainText('台风今晨登陆');
  await sample.ask('mutation', 'deleteClassifier(name: $name)');
  await expect(page.getByText('There is no classifier')).toBeVisible();
});

test('an untrained classifier says what to do in every view', async ({ page, client }) => {
  await client.ask('mutation', 'createClassifier(name: $name) { id }');
  for (const view of ['try?text=起火', 'keywords', 'tree', 'evaluation']) {
    await page.goto(client.addressOf(view));
    await expect(page).toHaveTitle(new RegExp(`^${view.split('?')[0]}`, 'i'));
    await expect(page.getByText('Nothing has been learned yet')).toBeVisible();
  }
  await openView(page, 'Documents');
  await expect(page.getByText('No documents yet')).toBeVisible();
});

test('markup is shown as text, and only http(s) addresses are links', async ({ page, sample }) => {
  const markup = '<b id="made">粗体</b>';
  const document = { title: markup, labels: [markup] };
  await sample.learn(
    { ...document, key: 'web', text: `${markup}网页`, url: 'https://news.example/1' },
    { ...document, key: 'script', text: `${markup}脚本`, url: 'javascript:void(0)' },
  );
  const dialog = page.getByRole('dialog');
  await page.goto(sample.addressOf('documents?document=web'));
  await expect(dialog.getByRole('link', { name: 'news.example' })).toHaveAttribute('href', 'https://news.example/1');
  await page.goto(sample.addressOf('documents?document=script'));
  await expect(dialog).toContainText('javascript:void(0)');
  await expect(dialog.getByRole('link', { name: 'javascript' })).toHaveCount(0);
  await expect(dialog.locator('.prose')).toContainText(markup);
  await expect(page.locator('#made')).toHaveCount(0);
  await page.goto(sample.addressOf(`keywords?category=${encodeURIComponent(markup)}`));
  await expect(page.locator('.chart')).toContainText(markup);
  await expect(page.locator('#made')).toHaveCount(0);
});

test.describe('with the server out of reach', () => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test('a view says so, and recovers', async ({ page, sample }) => {
    await page.goto(sample.addressOf('overview'));
    await expectDrawn(page);
    await page.route('**/graphql', (route) => route.abort());
    await openView(page, 'Tree');
    await expect(page.getByRole('alert')).toContainText('The server cannot be reached');
    await page.unroute('**/graphql');
    await button(page, 'Try again').click();
    await expectDrawn(page);
  });
});

test.describe('in a narrow, dark, Chinese browser', () => {
  test.use({ locale: 'zh-CN', colorScheme: 'dark', viewport: { width: 360, height: 740 } });

  test('every view fits, and the language and theme can be switched', async ({ page, sample }) => {
    await page.goto(sample.addressOf('overview'));
    for (const name of ['概览', '起步', '试一试', '事件', '关键词', '决策树', '文档', '历史', '评估']) {
      await openView(page, name);
      await expect(page).toHaveTitle(new RegExp(`^${name}`));
      await expectDrawn(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(360);
    }
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(17, 20, 22)');
    await button(page, '切换浅色与深色').click();
    await button(page, 'English').click();
    await expect(page.getByRole('heading', { name: 'Evaluation' })).toBeVisible();
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(246, 246, 243)');
  });
});
