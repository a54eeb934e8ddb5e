import type { Page } from '@playwright/test';
import { button, card, expect, expectDrawn, test } from './fixtures.ts';

/** Presses the far end of each of the scatter's first labels, where other dots are often nearer than its own. */
async function openLabels(page: Page, count: number, press: (x: number, y: number) => Promise<void>): Promise<void> {
  const labels = page.locator('.chart [aria-label="text"] text');
  for (let at = 0; at < count; at++) {
    const label = labels.nth(at);
    let [term, box] = ['', { x: 0, y: 0, width: 0, height: 0 }];
    await expect(async () => {
      await label.scrollIntoViewIfNeeded();
      term = (await label.textContent()) ?? '';
      box = (await label.boundingBox()) ?? box;
      expect(box.width).toBeGreaterThan(0);
    }).toPass();
    await press(box.x + box.width - 5, box.y + box.height / 2);
    await expect(page.getByRole('dialog').getByRole('heading').first()).toHaveText(term);
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
  }
}

test('a click in the scatter opens the word clicked', async ({ page, sample }) => {
  await page.goto(sample.addressOf('keywords?category=地震&rival=火灾'));
  // A card that arrives later would move the chart from under the pointer.
  await expectDrawn(page);
  await page.locator('.chart text', { hasText: /^地震$/ }).hover({ force: true });
  await expect(page.locator('.chart [aria-label="tip"]')).toContainText('火灾: 0 documents');
  await openLabels(page, 12, (x, y) => page.mouse.click(x, y));
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('a tap in the scatter opens the word tapped, not the one before', async ({ page, sample }) => {
    await page.goto(sample.addressOf('keywords?category=地震&rival=火灾'));
    await expectDrawn(page);
    await openLabels(page, 4, (x, y) => page.touchscreen.tap(x, y));
  });
});

test('a trend over several years has visible days, and dates that do not overlap', async ({ page, small }) => {
  const days = ['2019-01-01', '2019-01-02', '2019-01-03', '2019-01-04', '2025-06-01'];
  await small.learn(...days.map((publishedAt) => ({ text: `${publishedAt} 海啸`, labels: ['地震'], publishedAt })));
  await page.goto(small.addressOf('keywords?term=海啸&interval=DAY'));
  const chart = page.getByRole('img', { name: 'Trend' });
  await expect(chart.locator('[aria-label="rect"] rect')).toHaveCount(5);
  // A chart's parts are replaced when its width changes, so they are found and measured in one step.
  const bars = await chart.evaluate((own) =>
    [...own.querySelectorAll<SVGRectElement>('[aria-label="rect"] rect')].map((bar) => {
      const { stroke, strokeWidth } = getComputedStyle(bar);
      return bar.getBBox().width + (stroke === 'none' ? 0 : Number.parseFloat(strokeWidth));
    }),
  );
  expect(Math.min(...bars)).toBeGreaterThan(0.9);
  const ticks = await chart.evaluate((own) =>
    [...own.querySelectorAll('[aria-label="x-axis tick label"] text')].map((text) =>
      text.getBoundingClientRect().toJSON(),
    ),
  );
  expect(ticks.length).toBeGreaterThan(1);
  for (let at = 1; at < ticks.length; at++) expect(ticks[at].left).toBeGreaterThan(ticks[at - 1].right);
});

test('a phrase, a number and a word of unlabelled documents are looked up, in the chosen category', async ({
  page,
  small,
}) => {
  await small.learn(
    { text: '汶川地震纪念日，请拨打119。', labels: ['地震'] },
    { text: '起火时先拨119。', labels: ['火灾'] },
  );
  const drawer = page.getByRole('dialog');
  await page.goto(small.addressOf('keywords?category=火灾&term=119'));
  await expect(drawer).toContainText('Documents2');
  await expect(drawer.locator('.context')).toHaveText(['起火时先拨119。']);
  await page.goto(small.addressOf('keywords?category=火灾&term=汶川地震'));
  await expect(drawer).toContainText('Contexts elsewhere, since 火灾 has none');
  await page.goto(small.addressOf('keywords?term=商铺'));
  await expect(drawer).toContainText('Documents1Of them unlabelled1');
});

test('nothing is said to rise where there is nothing earlier', async ({ page, small }) => {
  const ranked = card(page, 'Ranked keywords');
  await page.goto(small.addressOf('keywords?category=地震&ranking=COMBINED_FREQUENCY&since=2024-01-01'));
  await expect(ranked).toContainText('None of its documents is dated on or after that day.');
  await expect(page.getByLabel('Ranking')).toHaveValue('LOG_ODDS');
  await small.learn(...['海啸来袭', '海啸预警'].map((text) => ({ text, labels: ['地震'], publishedAt: '2024-05-07' })));
  await page.reload();
  await expect(ranked).toContainText('None of its documents is dated earlier');
});

test('a suggested word is accepted with a click', async ({ page, sample }) => {
  const around = ['今天', '听说', '赶往', '来自', '关于', '位于', '封锁', '离开', '抵达', '经过', '视察', '支援'];
  await sample.learn(
    ...around.map((word, at) => ({ text: `${word}岚溪渡${around.at(-at)}，第${at}次发生地震。`, labels: ['地震'] })),
  );
  await page.goto(sample.addressOf('keywords'));
  await button(page, 'Find words').click();
  const word = card(page, 'Suggested words').getByRole('listitem').getByRole('button').first();
  const text = await word.innerText();
  await word.click();
  await expect(word).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(() => sample.read('dictionary { words }')).toEqual({ dictionary: { words: [text] } });
});
