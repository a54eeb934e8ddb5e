import { button, card, expect, gate, intercept, openView, test, toast } from './fixtures.ts';

test('a stored document is relabelled, not copied, and stays held out', async ({ page, small }) => {
  await small.learn({
    key: 'test',
    title: '粮仓冒烟',
    text: '粮仓深夜冒烟。'.repeat(80),
    labels: ['地震'],
    heldOut: true,
  });
  await page.goto(small.addressOf('try'));
  await page.getByRole('button', { name: '粮仓冒烟' }).click();
  await button(card(page, 'Confirm or correct'), '火灾').click();
  await expect(toast(page)).toHaveText('The stored document is labelled 火灾, and stays held out.');
  expect(await small.standing('test')).toBe('HELD_OUT 火灾');

  await page.goto(small.addressOf('try?text=仓库起火，消防员扑灭大火。'));
  await button(card(page, 'Confirm or correct'), '地震').click();
  await expect.poll(() => small.standing('f1')).toBe('TRAINING 地震');
  expect(await small.read('documents { totalCount }')).toEqual({ documents: { totalCount: 8 } });
});

test('a lesson is undone with its mistyped category, also after leaving and going back', async ({ page, small }) => {
  await page.goto(small.addressOf('try?text=今天的午饭是面条'));
  await page.getByLabel('Other or new').fill('美时');
  await button(page, 'Create “美时”').click();
  await expect(toast(page)).toHaveText('Learned as 美时.');
  await openView(page, 'Overview');
  await page.goBack();
  await button(page, 'Undo').click();
  await expect(button(page, 'Undo')).toBeHidden();
  expect(await small.read('documentCount')).toEqual({ documentCount: 4 });
  expect(await small.categories()).toEqual(['地震', '火灾']);
});

test('on a slow connection an answer stays with its own text', async ({ page, small }) => {
  await page.goto(small.addressOf('try?text=消防员扑灭大火'));
  await expect(page.getByRole('button', { name: /^Linear/ })).toContainText('火灾');
  await expect(card(page, 'Training documents most like it').getByRole('link').first()).toContainText('仓库火灾');
  const { opened, open } = gate();
  await intercept(page, 'Classify', (route) => opened.then(() => route.continue()));
  await page.getByLabel('Text').fill('地震之后余震不断');
  await expect(page.getByRole('button', { name: /^Linear/ })).toContainText('Loading');
  await expect(page.locator('.prose')).toHaveText('消防员扑灭大火');
  open();
  await expect(page.locator('.prose')).toHaveText('地震之后余震不断');
});

test('a text that is rejected is so in the tree too, and its relevance is shown', async ({ page, sample }) => {
  await sample.configure('minConfidence: 1');
  await sample.settle();
  await page.goto(sample.addressOf('try?text=县城发生五级地震，震源深度十千米。'));
  await expect(card(page, 'Probabilities')).toContainText(/Relevance\d+\.\d%/);
  await expect(page.getByRole('button', { name: /^Tree/ })).toContainText('Not sure');
  await page.getByRole('link', { name: 'Follow it through the tree' }).click();
  await expect(page.locator('.tree-node.lit.leaf')).toContainText('Not sureText rejected');
  await expect(card(page, 'Follow a text')).not.toContainText('% sure');
});
