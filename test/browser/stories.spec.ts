import { button, card, dismiss, expect, test } from './fixtures.ts';

const REPORTS = [
  { title: '岚溪渡灯笼作坊起火', text: '岚溪渡一家灯笼作坊今晨起火，竹篾和宣纸烧毁，消防员两小时后扑灭大火。' },
  {
    title: '岚溪渡灯笼作坊火灾原因查明',
    text: '消防部门通报，岚溪渡灯笼作坊起火是因为烘烤竹篾引燃宣纸，大火已经扑灭。',
  },
];

test('a day’s stories are grouped by category, and one is labelled as a whole', async ({ page, sample }) => {
  await sample.store(...REPORTS);
  await page.goto(sample.addressOf('stories'));
  await card(page, '火灾')
    .getByRole('link', { name: /岚溪渡.*2 reports/ })
    .click();
  const drawer = page.getByRole('dialog');
  await expect(drawer.getByRole('listitem')).toHaveCount(2);
  await button(drawer, '火灾').click();
  await expect(drawer).toContainText('Labelled 2 documents.');
  await button(drawer, 'Undo').click();
  await expect.poll(() => sample.read('documentCount')).toEqual({ documentCount: 190 });

  await dismiss(page);
  await page.getByLabel('Last day').fill('1999-01-01');
  await expect(page.getByText('No story in this period')).toBeVisible();
  await expect(card(page, 'Emerging')).toContainText('nothing to compare with');
});

test('a watch is made, delivers a story once, and is paused and deleted', async ({ page, sample }) => {
  const dialog = page.getByRole('dialog').last();
  await page.goto(sample.addressOf('stories'));
  await button(page, 'New watch').click();
  await dialog.getByLabel('Name').fill('值班');
  await button(dialog, '火灾').click();
  await button(dialog, 'Save').click();
  await card(page, 'Watches').getByRole('link', { name: '值班' }).click();
  await expect(dialog).toContainText('Nothing has matched yet.');
  await sample.store(...REPORTS);
  await expect(dialog.getByRole('listitem')).toHaveText([/^岚溪渡灯笼作坊起火/]);

  await button(dialog, 'Pause').click();
  await expect(button(dialog, 'Resume')).toBeVisible();
  await button(dialog, 'Delete').click();
  await button(dialog, 'Delete').click();
  await expect.poll(() => sample.read('watches { name }')).toEqual({ watches: [] });
});
