import { button, card, dismiss, expect, openView, test, withOwnServer } from './fixtures.ts';
import { projectPath } from './server.ts';

const TEXT = '𠮷村的粮仓深夜冒烟，粮仓管理员报警，消防员赶到后扑灭明火。';

test('from an empty store: upload, classify, correct, see the keyword, follow the tree', ({ page }) =>
  withOwnServer(page, {}, async (url) => {
    const dialog = page.getByRole('dialog');

    await test.step('an empty store says what to do', async () => {
      await page.goto(url);
      await expect(page.getByText('There is no classifier yet')).toBeVisible();
      await page.getByLabel('Name').fill('reports');
      await page.keyboard.press('Enter');
      await expect(page.getByText('No categories yet')).toBeVisible();
    });

    await test.step('upload, after a preview', async () => {
      await page.getByLabel('Drop files here').setInputFiles(projectPath('sample/reports.jsonl'));
      await expect(dialog.getByText('190 documents · JSONL')).toBeVisible();
      await expect(dialog.getByLabel('Label column').locator(':checked')).toHaveText('labels (detected)');
      await button(dialog, 'Import').click();
      await expect(dialog).toContainText('Added190');
      await button(dialog, 'Done').click();
      await expect(card(page, 'Categories').getByRole('row', { name: '火灾' })).toContainText('25');
    });

    await test.step('classify by four methods, with the evidence in its place', async () => {
      await openView(page, 'Try');
      await page.getByLabel('Text').fill(TEXT);
      await expect(page.getByRole('group', { name: 'Method' }).getByRole('button')).toContainText(
        Array(4).fill('火灾'),
      );
      await expect(page.locator('.prose')).toHaveText(TEXT);
      await expect(page.locator('.prose mark', { hasText: /^扑灭$/ })).toBeVisible();
    });

    await test.step('a correction counts at once', async () => {
      await button(card(page, 'Confirm or correct'), '洪涝').click();
      await expect(page.getByRole('button', { name: /^Linear/ })).toContainText('洪涝');
    });

    await test.step('its words are now keywords of that category', async () => {
      await openView(page, 'Keywords');
      await button(page, '洪涝').click();
      await expect(card(page, 'Ranked keywords').getByRole('link', { name: '水位' })).toBeVisible();
      await page.getByLabel('Look up a term').fill('粮仓');
      await page.keyboard.press('Enter');
      await expect(dialog.locator('.bars')).toHaveText('洪涝1');
      await expect(dialog.getByRole('link', { name: '深夜冒烟' })).toBeVisible();
      await dismiss(page);
    });

    await test.step('follow a text through the tree', async () => {
      await openView(page, 'Try');
      await page.getByLabel('Text').fill('县城发生五级地震，震源深度十千米，余震不断。');
      await page.getByRole('link', { name: 'Follow it through the tree' }).click();
      await expect(page.locator('.tree-node.lit mark', { hasText: '震源' })).toBeVisible();
      await expect(page.locator('.tree-node.lit.leaf')).toContainText('地震');
      await expect(page.locator('.tree-node.lit.leaf')).toBeInViewport();
    });

    await test.step('deleting the classifier needs its name, and empties the store', async () => {
      await openView(page, 'Overview');
      await button(page, 'Delete the classifier').click();
      await expect(button(dialog, 'Delete the classifier')).toBeDisabled();
      await dialog.getByRole('textbox').fill('reports');
      await page.keyboard.press('Enter');
      await expect(page.getByText('There is no classifier yet')).toBeVisible();
    });
  }));
