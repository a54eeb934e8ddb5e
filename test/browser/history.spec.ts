import { button, card, dismiss, expect, openView, test, toast } from './fixtures.ts';

test('a change is undone from the history, and a label counts towards agreement', async ({ page, small }) => {
  await small.label('商铺深夜起火', '火灾');
  await small.learn({ text: '台风今晨登陆。', labels: ['台风'] });
  await page.goto(small.addressOf('history'));
  await expect(card(page, 'Agreement with editors').getByRole('row').last().getByRole('cell').nth(3)).toHaveText('1');
  await button(card(page, 'Changes'), 'Undo').first().click();
  await expect(page.getByRole('dialog')).toContainText('Learned 1 added');
  await button(page.getByRole('dialog'), 'Undo').click();
  await expect(toast(page)).toHaveText('Undone.');
  expect(await small.categories()).toEqual(['地震', '火灾']);
});

test('a version is saved, compared, promoted and returned to', async ({ page, small }) => {
  const dialog = page.getByRole('dialog');
  await small.learn({ text: '台风登陆沿海，渔船回港。', labels: ['台风'], heldOut: true });
  await page.goto(small.addressOf('history'));
  await button(page, 'Save a version').click();
  await dialog.getByLabel('Name').fill('v1');
  await button(dialog, 'Save').click();
  await expect(dialog).toBeHidden();
  await small.learn(...['台风今晨登陆沿海。', '台风将至，渔船回港。'].map((text) => ({ text, labels: ['台风'] })));

  await button(page, 'Compare').click();
  await expect(dialog).toContainText('Fixed1Broken0');
  await expect(dialog.getByRole('link', { name: '台风登陆沿海' })).toBeVisible();
  await dismiss(page);

  await button(page, 'Promote').click();
  await button(dialog, 'Promote').click();
  await expect(dialog).toBeHidden();
  await openView(page, 'Try');
  await expect(page.getByText('Callers get the version “v1”')).toBeVisible();

  await openView(page, 'History');
  await button(page, 'Return to v1').click();
  await button(dialog, 'Return to it').click();
  await expect.poll(() => small.read('documentCount')).toEqual({ documentCount: 4 });
});
