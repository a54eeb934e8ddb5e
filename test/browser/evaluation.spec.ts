import { button, card, dismiss, expect, test } from './fixtures.ts';

test('an evaluation leads to its mistakes, to λ and to a tuned setting', async ({ page, sample }) => {
  await sample.learn(
    { text: '厂房起火，消防员扑灭大火。', labels: ['地震'], heldOut: true },
    { text: '发生五级地震，震感明显。', labels: ['地震'], heldOut: true },
  );
  await page.goto(sample.addressOf('evaluation'));
  await button(page, 'Evaluate').click();
  await expect(card(page, 'Methods compared').getByRole('row', { name: 'Linear' })).toContainText('Linear50.0%');

  await page.getByTitle('地震 → 火灾').click();
  await page.getByRole('dialog', { name: '地震 → 火灾' }).getByRole('link', { name: '厂房起火' }).click();
  await expect(page.getByRole('dialog', { name: 'Document' })).toContainText('What the model says');
  await dismiss(page);
  await dismiss(page);

  await card(page, 'Choosing λ').getByRole('slider').press('Home');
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

  await expect(tuning).not.toContainText('Out of date');
  await sample.learn({ text: '台风今晨登陆。', labels: ['台风'] });
  await expect(tuning).toContainText('Out of date');
});

test('ten categories fit, every cell opens its own documents, and relevance is chosen by its effect', async ({
  page,
  sample,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await sample.configure('multiLabel: true');
  const heldOut = (text: string, ...labels: string[]) => ({ text, labels, heldOut: true });
  const others = ['台风', '干旱', '矿难', '爆炸'];
  await sample.learn(
    ...others.flatMap((name) => [{ text: `${name}造成损失`, labels: [name] }, heldOut(`${name}又造成损失`, name)]),
    ...(await sample.categories()).map((name) => heldOut(`今天的午饭不是${name.length}碗面条${name}`, name)),
    heldOut('发生五级地震，震感明显。', '地震', '火灾'),
    heldOut('球队昨晚夺得联赛冠军。'),
  );
  await sample.ask('mutation', 'evaluate(classifier: $name, methods: [LINEAR]) { id }');
  await page.goto(sample.addressOf('evaluation'));
  const matrix = page.locator('.matrix');
  await expect(matrix).toBeVisible();
  expect(await matrix.locator('tbody tr').count()).toBeGreaterThan(9);
  expect(await matrix.locator('..').evaluate((frame) => frame.scrollWidth - frame.clientWidth)).toBe(0);
  for (const cell of [
    matrix.locator('a.right').first(),
    matrix.getByTitle(/No answer$/).first(),
    matrix.getByTitle(/^No label/).first(),
  ]) {
    const count = Number(await cell.textContent());
    await cell.click();
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(count);
    await dismiss(page);
  }

  const relevance = card(page, 'Recall against false alarms');
  await relevance.getByRole('slider').press('Home');
  await button(relevance, 'Use 0').click();
  await expect.poll(() => sample.read('settings { minRelevance }')).toEqual({ settings: { minRelevance: 0 } });
});
