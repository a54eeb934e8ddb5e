import { button, card, expect, test } from './fixtures.ts';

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
  await expect.poll(async () => (await rootBox())?.width).toBeGreaterThan(before.width);
});

test('a tree that is replaced is drawn anew', async ({ page, sample }) => {
  await page.goto(sample.addressOf('tree'));
  await page.locator('.tree-node.leaf', { hasText: '地震' }).click();
  await sample.ask('mutation', 'forget(classifier: $name, filter: { category: "地震" }) { removed }');
  await expect(page.getByText('a tree that has since been replaced')).toBeVisible();
  await expect(page.locator('.tree-node.leaf', { hasText: '地震' })).toHaveCount(0);
});
