import { button, card, expect, test } from './fixtures.ts';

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
  await page.keyboard.press('1');
  await expect(page.getByRole('status')).toHaveText('Labelled as 火灾.');
  expect(await sample.read('document(key: "wrong") { labels { name } }')).toEqual({
    document: { labels: [{ name: '火灾' }] },
  });
});

test('what a filter matches is forgotten, but only after asking', async ({ page, sample }) => {
  await page.goto(sample.addressOf('documents'));
  await button(page, 'Show more').click();
  await expect(card(page, '214 documents').getByRole('listitem')).toHaveCount(50);
  await expect(button(page, 'Forget these')).toBeHidden();
  await page.getByLabel('Category').selectOption('疫情');
  await button(page, 'Forget these').click();
  await button(page, 'Cancel').click();
  expect(await sample.read('documentCount')).toEqual({ documentCount: 190 });

  await button(page, 'Forget these').click();
  await button(page.getByRole('dialog', { name: 'Forget 25 documents?' }), 'Forget').click();
  await expect(page.getByText('No document matches')).toBeVisible();
  expect(await sample.read('documentCount')).toEqual({ documentCount: 165 });
});

test('a document that was searched for takes several labels where they are allowed', async ({ page, sample }) => {
  await sample.ask('mutation', 'configureClassifier(name: $name, settings: { multiLabel: true }) { id }');
  await page.goto(sample.addressOf('documents'));
  await page.getByLabel('Search for words').fill('家具 仓库');
  await card(page, '1 document').getByRole('link').click();
  await button(page, '地震').click();
  await button(page, 'Save labels').click();
  await expect(page.getByRole('status')).toHaveText('Labelled as 火灾, 地震.');
});

test('a text that was learned by mistake can be taken back', async ({ page, sample }) => {
  await page.goto(sample.addressOf('try?text=今天的午饭是面条'));
  await button(card(page, 'Confirm or correct'), '疫情').click();
  await button(page, 'Undo').click();
  await expect(button(page, 'Undo')).toBeHidden();
  expect(await sample.read('documentCount')).toEqual({ documentCount: 190 });
});
