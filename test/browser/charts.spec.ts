import { button, card, expect, test } from './fixtures.ts';

test('a click in the scatter opens the term under the pointer', async ({ page, sample }) => {
  await page.goto(sample.addressOf('keywords?category=地震&rival=火灾'));
  const label = page.locator('.chart text', { hasText: /^地震$/ });
  await label.hover({ position: { x: 0, y: 6 }, force: true });
  await expect(page.locator('.chart [aria-label="tip"]')).toContainText('火灾: 0 documents');
  await page.mouse.down();
  await page.mouse.up();
  await expect(page.getByRole('dialog', { name: '地震' }).getByRole('img', { name: 'Trend' })).toBeVisible();
});

test('the tree is walked by keyboard, collapses, pans and zooms', async ({ page, sample }) => {
  const { tree } = await sample.read<{ tree: { nodeCount: number } }>('tree { nodeCount }');
  const nodes = page.locator('.tree-node');
  await page.goto(sample.addressOf('tree'));
  await expect(nodes).toHaveCount(tree.nodeCount);
  await nodes.first().getByRole('button').first().press('ArrowDown');
  await expect(card(page, 'Test · Level 2')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(nodes).toHaveCount(3);
  await page.keyboard.press('ArrowRight');
  await expect(card(page, 'Leaf · Level 3')).toBeVisible();
  await expect(page.locator('.tree-node.leaf :focus')).toBeVisible();

  const rootBox = async (): Promise<{ y: number; width: number } | null> => nodes.first().boundingBox();
  const before = (await rootBox()) ?? { y: 0, width: 0 };
  await nodes.first().hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(async () => (await rootBox())?.y).toBeLessThan(before.y);
  await button(page, 'Zoom in').click();
  expect((await rootBox())?.width).toBeGreaterThan(before.width);
});

test('a tree that is replaced is drawn anew', async ({ page, sample }) => {
  await page.goto(sample.addressOf('tree'));
  await page.locator('.tree-node.leaf', { hasText: '地震' }).click();
  await sample.ask('mutation', 'forget(classifier: $name, filter: { category: "地震" }) { removed }');
  await expect(page.getByText('a tree that has since been replaced')).toBeVisible();
  await expect(page.locator('.tree-node.leaf', { hasText: '地震' })).toHaveCount(0);
});

test('an evaluation leads to its mistakes, to λ and to a tuned setting', async ({ page, sample }) => {
  await sample.learn(
    { text: '厂房起火，消防员扑灭大火。', labels: ['地震'], heldOut: true },
    { text: '发生五级地震，震感明显。', labels: ['地震'], heldOut: true },
  );
  await page.goto(sample.addressOf('evaluation'));
  await button(page, 'Evaluate').click();
  await expect(card(page, 'Methods compared').getByRole('row', { name: 'Linear' })).toContainText('Linear50.0%');

  await page.getByTitle('地震 → 火灾').click();
  await page.getByRole('dialog', { name: '地震 taken for 火灾' }).getByRole('link', { name: '厂房起火' }).click();
  await expect(page.getByRole('dialog', { name: 'Document' })).toContainText('What the model says');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');

  await page.getByRole('slider').press('Home');
  await button(card(page, 'Choosing λ'), 'Use 0').click();
  await expect(button(page, '0 is in use')).toBeDisabled();

  const tuning = page.getByRole('group', { name: 'Feature limit' });
  await button(tuning, 'Tune').click();
  await expect(tuning.getByRole('img', { name: 'Accuracy' })).toBeVisible();
  await tuning.getByRole('button', { name: /^Use/ }).click();
  await expect(tuning.getByRole('button', { name: /is in use$/ })).toBeVisible();
  expect(await sample.read('settings { minConfidence featureLimit }')).toEqual({
    settings: { minConfidence: 0, featureLimit: expect.any(Number) },
  });
});
