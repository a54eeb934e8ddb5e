import { button, card, expect, test, toast } from './fixtures.ts';

test('from names and unlabelled texts to the first label', async ({ page, client }) => {
  await client.ask('mutation', 'createClassifier(name: $name) { id }');
  await page.goto(client.addressOf('overview'));
  await page.getByRole('link', { name: 'Start without labels' }).click();
  await page.getByLabel('New categories').fill('地震：震级，余震\n火灾: 起火 消防\n火宅');
  await button(page, 'Add the categories').click();
  await button(page, 'Delete 火宅').click();
  await expect.poll(() => client.categories()).toEqual(['地震', '火灾']);

  await page.getByLabel('Or paste texts').fill('商铺深夜起火，消防员赶到\n山区又有余震');
  await button(page, 'Add the texts').click();
  await card(page, '2 left').getByRole('link', { name: '商铺' }).click();
  await expect(page.getByRole('article')).toContainText('商铺');
  await page.keyboard.press('1');
  await expect(toast(page)).toHaveText('Labelled as 火灾.');
  await expect(card(page, '1. Name the categories').getByRole('listitem').filter({ hasText: '火灾' })).toContainText(
    '1 document',
  );
});
