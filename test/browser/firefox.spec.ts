import puppeteer from 'puppeteer-core';
import { onPath } from '../../playwright.config.ts';
import { expect, test, VIEWS } from './fixtures.ts';
import { projectPath } from './server.ts';

// Playwright needs a Firefox of its own making. Puppeteer drives the ordinary one, over WebDriver BiDi.
test('in Firefox, every view is drawn, and a file, a click and a key do their work', async ({ sample }) => {
  test.slow();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH ?? onPath('firefox', 'firefox-esr'),
    timeout: 120_000,
  });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    page.setDefaultTimeout(60_000);
    await page.setViewport({ width: 1280, height: 900 });
    const textOf = (selector: string): Promise<string[]> =>
      page.$$eval(selector, (elements) => elements.map(({ textContent }) => textContent));
    async function open(view: string): Promise<void> {
      await page.goto('about:blank');
      await page.goto(sample.addressOf(view));
      await page.waitForFunction(
        () => document.querySelector('.workspace h1') && !document.querySelector('[aria-busy="true"]'),
      );
    }

    for (const view of VIEWS) {
      await open(view);
      expect(await textOf('[role="alert"]'), view).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBeLessThanOrEqual(1280);
    }

    await open('keywords?category=地震&rival=火灾');
    // A chart's parts are replaced when its width changes, so a label is found and measured in one step.
    const found = await page.waitForFunction(() => {
      const label = document.querySelector('.chart [aria-label="text"] text');
      const [drawn, room] = ['svg', '.chart'].map((part) => label?.closest(part)?.getBoundingClientRect().width ?? 0);
      if (!label || Math.abs(drawn - room) >= 1) return undefined;
      label.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = label.getBoundingClientRect();
      return { term: label.textContent, x: x + width / 2, y: y + height / 2 };
    });
    const { term, x, y } = (await found.jsonValue()) as { term: string; x: number; y: number };
    await page.mouse.click(x, y);
    await expect.poll(() => textOf('dialog h2')).toEqual([term]);

    await open('documents?list=review');
    await page.waitForSelector('.label-picker');
    await page.keyboard.press('1');
    await expect.poll(() => sample.read('documentCount')).toEqual({ documentCount: 191 });

    await open('overview');
    await (await page.waitForSelector('input[type="file"]'))?.uploadFile(projectPath('sample/reports.jsonl'));
    await page.locator('dialog button[type="submit"]:enabled').click();
    await expect.poll(() => textOf('dialog dd')).toEqual(['0', '0', '190']);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
