import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { Client, withServer } from './server.ts';

export { expect };

export const VIEWS = ['overview', 'try', 'keywords', 'tree', 'documents', 'evaluation'];

interface Fixtures {
  /** Console errors that a test provokes. Any other fails it. */
  expectedErrors: RegExp | undefined;
  consoleCheck: undefined;
  /** A classifier of the test's own, not yet created. */
  client: Client;
  /** The same, settled on the sample reports. */
  sample: Client;
}

export const test = base.extend<Fixtures, { serverUrl: string }>({
  serverUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    ({}, use) => withServer({ FENLEI_CRAWL_ALLOW: '127.0.0.1', FENLEI_CRAWL_DELAY_MS: '0' }, use),
    { scope: 'worker' },
  ],
  expectedErrors: [undefined, { option: true }],
  consoleCheck: [
    async ({ page, expectedErrors }, use) => {
      const errors: string[] = [];
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      page.on('pageerror', (error) => errors.push(String(error)));
      await use(undefined);
      expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
    },
    { auto: true },
  ],
  // The name needs escaping in an address.
  client: ({ serverUrl }, use, { testId, repeatEachIndex }) =>
    use(new Client(serverUrl, `新闻/${testId.slice(-6)}?${repeatEachIndex}`)),
  async sample({ client }, use) {
    await client.learnSample();
    await use(client);
  },
});

export const card = (page: Page, name: string | RegExp): Locator => page.getByRole('region', { name });
export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });
export const openView = (page: Page, name: string): Promise<void> =>
  page.getByRole('navigation').getByRole('link', { name }).click();

export async function expectDrawn(page: Page): Promise<void> {
  await expect(page.locator('.workspace h1')).toBeVisible();
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  await expect(page.getByRole('alert')).toHaveCount(0);
}
