import { button, card, expect, expectDrawn, test, toast } from './fixtures.ts';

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

test('no more is forgotten than was asked about', async ({ page, small }) => {
  await page.goto(small.addressOf('documents?category=地震'));
  await button(page, 'Forget these').click();
  await expect(page.getByRole('dialog', { name: 'Forget 2 documents?' })).toBeVisible();
  await small.learn({ text: '凌晨又发生地震。', labels: ['地震'] });
  await button(page.getByRole('dialog'), 'Forget').click();
  await expect(page.getByRole('alert')).toContainText('The number that match is now 3. Nothing was forgotten.');
  expect(await small.read('documentCount')).toEqual({ documentCount: 5 });
  await button(page.getByRole('dialog', { name: 'Forget 3 documents?' }), 'Forget').click();
  await expect(toast(page)).toHaveText('Forgot 3 documents.');
});

test('a typed label is saved without Enter, and means an existing category whatever its case', async ({
  page,
  small,
}) => {
  await small.configure('multiLabel: true');
  await small.learn({ text: '球队夺冠。', labels: ['sports'] });
  await page.goto(small.addressOf('documents?document=f1'));
  await page.getByLabel('Other or new').fill('科技');
  await expect(button(page, 'Create “科技”')).toBeVisible();
  await page.getByLabel('Other or new').fill('Sports');
  await button(page, 'Save labels').click();
  await expect.poll(() => small.standing('f1')).toBe('TRAINING sports 火灾');
  await button(page, 'Undo').click();
  await expect.poll(() => small.standing('f1')).toBe('TRAINING 火灾');
  expect(await small.categories()).toEqual(['sports', '地震', '火灾']);
});

test('documents are filtered by a metadata field', async ({ page, small }) => {
  await small.learn(
    ...['四川', '四川', '云南'].map((省份, at) => ({ text: `第${at}次地震`, labels: ['地震'], metadata: { 省份 } })),
  );
  await page.goto(small.addressOf('documents'));
  await button(page, 'More filters').click();
  await page.getByLabel('Metadata field').fill('省份');
  await button(page, '云南 1').click();
  await expect(card(page, '1 document')).toContainText('第2次地震');
  await button(page, '四川 2').click();
  await expect(card(page, '2 documents')).toBeVisible();
});

test.describe('in another time zone than the server’s', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  test('a document shows the day that it is filtered by, and a half-typed year filters nothing', async ({
    page,
    small,
  }) => {
    await small.learn({ text: '凌晨地震', labels: ['地震'], publishedAt: '2024-05-07T01:00:00+08:00' });
    await page.goto(small.addressOf('documents?publishedBefore=2024-05-08'));
    await page.getByLabel('Published from').fill('0020-05-07');
    await expect(page).toHaveURL(/0020/);
    await expectDrawn(page);
    await page.getByLabel('Published from').fill('2024-05-07');
    await expect(page).toHaveURL(/publishedFrom=2024/);
    await expectDrawn(page);
    await card(page, '1 document').getByRole('link', { name: 'May 7, 2024' }).click();
    await expect(page.getByRole('dialog')).toContainText(/May 7, 2024, 1:00\sAM GMT\+8/);
  });
});
