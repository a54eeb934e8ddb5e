import { randomUUID } from 'node:crypto';
import { test as base, expect, type Locator, type Page, type Route } from '@playwright/test';
import { Client, withServer } from './server.ts';

export { expect };

export const VIEWS = ['overview', 'start', 'try', 'stories', 'keywords', 'tree', 'documents', 'evaluation', 'history'];

// A page that a test holds back must not time out meanwhile.
const CRAWLING = { FENLEI_CRAWL_ALLOW: '127.0.0.1', FENLEI_CRAWL_DELAY_MS: '0', FENLEI_CRAWL_TIMEOUT_MS: '600000' };

interface Fixtures {
  /** Console errors that a test provokes. Any other fails it. */
  expectedErrors: RegExp | undefined;
  consoleCheck: undefined;
  /** A classifier of the test's own, not yet created. */
  client: Client;
  /** The same, settled on the sample reports. */
  sample: Client;
  /** The same, with two short documents each of 地震 and 火灾, and three unlabelled ones. */
  small: Client;
}

export const test = base.extend<Fixtures, { serverUrl: string }>({
  serverUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    ({}, use) => (process.env.BROWSER_TEST_URL ? use(process.env.BROWSER_TEST_URL) : withServer(CRAWLING, use)),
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
  client: ({ serverUrl }, use, { testId }) =>
    use(new Client(serverUrl, `新闻/${testId.slice(-4)}?${randomUUID().slice(0, 4)}`)),
  async small({ client }, use) {
    await client.learn(
      { key: 'q1', text: '县城发生地震，震源很浅，余震不断。', labels: ['地震'] },
      { key: 'q2', text: '地震震级六级，房屋倒塌，震感强烈。', labels: ['地震'] },
      { key: 'f1', title: '仓库火灾', text: '仓库起火，消防员扑灭大火。', labels: ['火灾'] },
      { key: 'f2', text: '厂房发生火灾，浓烟滚滚，消防车赶到。', labels: ['火灾'] },
    );
    await client.store(...['山区又有余震', '商铺深夜起火', '楼房倒塌之后起火'].map((text) => ({ key: text, text })));
    await use(client);
  },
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

/** Presses Escape, and waits for the page to take the top dialog away, which it does after the browser has hidden it. */
export async function dismiss(page: Page): Promise<void> {
  const dialogs = page.locator('dialog');
  const count = await dialogs.count();
  await page.keyboard.press('Escape');
  await expect(dialogs).toHaveCount(count - 1);
}

export const toast = (page: Page): Locator => page.getByRole('status');

/** Chooses what happens to the GraphQL requests of one operation. */
export const intercept = (page: Page, operation: string, handle: (route: Route) => Promise<void>): Promise<unknown> =>
  page.route('**/graphql', (route) =>
    new RegExp(`(query|mutation) ${operation}\\(`).test(route.request().postData() ?? '')
      ? handle(route)
      : route.fallback(),
  );

export async function drop(target: Locator, files: Record<string, string>): Promise<void> {
  const dataTransfer = await target.page().evaluateHandle((given) => {
    const transfer = new DataTransfer();
    for (const [name, content] of Object.entries(given)) transfer.items.add(new File([content], name));
    return transfer;
  }, files);
  await target.dispatchEvent('drop', { dataTransfer });
}

/** Holds something back until the test lets it go. */
export function gate(): { opened: Promise<void>; open(): void } {
  let open = (): void => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

/** For a test that needs a server to itself. The page leaves first, or it would report the server's absence. */
export const withOwnServer = (
  page: Page,
  settings: Record<string, string>,
  use: (url: string) => Promise<void>,
): Promise<void> =>
  withServer(settings, async (url) => {
    await use(url);
    await page.goto('about:blank');
  });
