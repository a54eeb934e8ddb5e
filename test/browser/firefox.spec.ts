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
    const label = await page.waitForSelector('.chart [aria-label="text"] text');
    const term = await label?.evaluate(({ textContent }) => textContent);
    await label?.click();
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
