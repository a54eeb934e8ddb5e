import type { Page } from '@playwright/test';
import { button, card, expect, gate, intercept, test, toast } from './fixtures.ts';

/** In `small`, an unlabelled document's text is its key. */
const openText = (page: Page): Promise<string> => page.locator('article .prose').innerText();

test('the review queue is worked by keyboard', async ({ page, sample }) => {
  const reader = page.getByRole('article');
  await page.goto(sample.addressOf('documents?list=review'));
  const titles = card(page, '24 left').locator('li strong');
  await expect(titles).toHaveCount(24);
  const [, second, third, fourth] = (await titles.allTextContents()).map((title) => title.trim());

  await page.keyboard.press('j');
  await expect(reader.locator('.prose h2')).toHaveText(second);
  const label = await reader.locator('.label-picker bdi').nth(1).textContent();
  await page.keyboard.press('2');
  await expect(reader.locator('.prose h2')).toHaveText(third);
  expect(
    await sample.read(`documents(filter: { role: TRAINING }, first: 1) { nodes { title labels { name } } }`),
  ).toEqual({
    documents: { nodes: [{ title: second, labels: [{ name: label }] }] },
  });

  await page.keyboard.press('x');
  await button(page.getByRole('dialog', { name: 'Forget 1 document?' }), 'Forget').press('Enter');
  await expect(reader.locator('.prose h2')).toHaveText(fourth);
  await expect(card(page, '22 left')).toBeVisible();
});

test('a wrong label comes first among the suspects, and one key corrects it', async ({ page, sample }) => {
  await sample.learn({
    key: 'wrong',
    text: '厂房起火，浓烟滚滚，消防员扑灭大火，火灾原因正在调查。',
    labels: ['地震'],
  });
  await page.goto(sample.addressOf('documents?list=suspects'));
  await expect(page.getByRole('article')).toContainText('厂房起火，浓烟滚滚');
  await expect(page.getByRole('article')).toContainText('What a model that had not learned it says火灾');
  await page.keyboard.press('1');
  await expect(page.getByRole('status')).toHaveText('Labelled as 火灾.');
  expect(await sample.read('document(key: "wrong") { labels { name } }')).toEqual({
    document: { labels: [{ name: '火灾' }] },
  });
});

test('a confirmed label is not a suspect again', async ({ page, sample }) => {
  await sample.learn({ key: 'odd', text: '厂房起火，浓烟滚滚，消防员扑灭大火，火灾原因正在调查。', labels: ['地震'] });
  await page.goto(sample.addressOf('documents?list=suspects&document=odd'));
  await page.getByRole('article').getByRole('button', { name: '地震' }).click();
  await expect(toast(page)).toHaveText('Confirmed as 地震.');
  await page.reload();
  await expect(page.getByText(/^\d+ left$|No label is contradicted/)).toBeVisible();
  await expect(page.getByText('厂房起火，浓烟滚滚')).toHaveCount(0);
});

test('the second half of a slow double click labels nothing, and a label is revisited and undone', async ({
  page,
  small,
}) => {
  await page.clock.install();
  await page.goto(small.addressOf('documents?list=review'));
  const first = await openText(page);
  const offTopic = page.getByRole('article').getByRole('button', { name: 'Off topic' });
  // The page's time passes only as far as a slow double click takes, however long the server does.
  await page.clock.pauseAt(Date.now() + 60_000);
  await offTopic.click();
  await expect(toast(page)).toHaveText('Labelled as Off topic.');
  await expect(async () => {
    await page.clock.runFor(1);
    expect(await page.locator('article .prose').allInnerTexts()).toEqual([expect.not.stringContaining(first)]);
  }).toPass({ intervals: [200] });
  await page.clock.runFor(400);
  await page.mouse.down();
  await page.mouse.up();
  await expect(offTopic).toBeDisabled();
  await page.clock.resume();
  await expect(offTopic).toBeEnabled();
  expect(await small.read('documentCount')).toEqual({ documentCount: 5 });

  await page.keyboard.press('k');
  await expect(offTopic).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('u');
  await expect(card(page, '3 left')).toBeVisible();
  expect(await small.standing(first)).toBe('UNLABELLED');
});

test('a second reviewer sees the first one’s label, and overrules it only knowingly', async ({ page, small }) => {
  await page.goto(small.addressOf('documents?list=review'));
  const key = await openText(page);
  await small.label(key, '地震');
  await page.keyboard.press('0');
  await expect(page.getByRole('alert')).toContainText('It has been labelled 地震 meanwhile');
  await expect(card(page, '2 left')).toBeVisible();
  expect(await small.standing(key)).toBe('TRAINING 地震');
  await page.keyboard.press('0');
  await expect.poll(() => small.standing(key)).toBe('TRAINING');
});

test('the digits that choose among an input method’s candidates label nothing', async ({ page, small }) => {
  await page.goto(small.addressOf('documents?list=review'));
  const key = await openText(page);
  const input = await page.context().newCDPSession(page);
  await page.getByLabel('Search for words').focus();
  await input.send('Input.imeSetComposition', { text: 'xujk', selectionStart: 4, selectionEnd: 4 });
  await page.locator('body').dispatchEvent('keydown', { key: '1', isComposing: true });
  await input.send('Input.imeSetComposition', { text: '', selectionStart: 0, selectionEnd: 0 });

  await page.getByLabel('Other or new').focus();
  await input.send('Input.imeSetComposition', { text: 'taifeng', selectionStart: 7, selectionEnd: 7 });
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: '1', windowsVirtualKeyCode: 229 });
  await input.send('Input.insertText', { text: '台风' });
  await page.keyboard.press('Enter');
  await expect(toast(page)).toHaveText('Labelled as 台风.');
  expect(await small.standing(key)).toBe('TRAINING 台风');
  expect(await small.read('documentCount')).toEqual({ documentCount: 5 });
  expect(page.url()).not.toContain('xujk');
});

test.describe('when a request fails', () => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test('a label that is lost after moving on is told', async ({ page, small }) => {
    const { opened, open } = gate();
    await intercept(page, 'Label', (route) => opened.then(() => route.abort()));
    await page.goto(small.addressOf('documents?list=review'));
    const first = await openText(page);
    await page.keyboard.press('1');
    await page.keyboard.press('j');
    await expect(page.locator('article .prose')).not.toHaveText(first);
    open();
    await expect(page.getByRole('alert')).toContainText('A change that you made was not saved.');
  });

  test('the digits wait for the model’s answer', async ({ page, small }) => {
    await intercept(page, 'DocumentVerdict', (route) => route.abort());
    await page.goto(small.addressOf('documents?list=review&document=商铺深夜起火'));
    await expect(page.getByRole('alert')).toBeVisible();
    await page.keyboard.press('1');
    await page.unrouteAll();
    await button(page, 'Try again').click();
    await expect(page.locator('.label-picker button').first()).toHaveText('1火灾');
    expect(await small.standing('商铺深夜起火')).toBe('UNLABELLED');
  });
});
