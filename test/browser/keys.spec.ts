import { button, expect, test, withOwnServer } from './fixtures.ts';

const READ_KEY = 'a-key-that-only-reads';
const ADMIN_KEY = 'a-key-that-administers';

test.use({ expectedErrors: /status of 40[13]/ });

test('a key is asked for, kept for the tab, and replaced when it may not write', ({ page }) =>
  withOwnServer(page, { FENLEI_READ_KEYS: READ_KEY, FENLEI_ADMIN_KEYS: ADMIN_KEY }, async (url) => {
    async function enter(key: string): Promise<void> {
      await page.getByLabel('Key', { exact: true }).last().fill(key);
      await page.keyboard.press('Enter');
    }
    await page.goto(url);
    await enter('a-key-that-is-wrong');
    await expect(page.getByRole('alert')).toHaveText('That key is not known.');

    await enter(READ_KEY);
    await page.getByLabel('Name').fill('guarded');
    await button(page, 'Create').click();
    await expect(page.getByRole('alert')).toContainText('Your key does not allow this');

    await button(page.getByRole('alert'), 'Use another key').click();
    await enter(ADMIN_KEY);
    await button(page, 'Create').click();
    await expect(page.getByRole('heading', { name: 'guarded' })).toBeVisible();

    await button(page, 'Use another key').click();
    await enter('a-key-that-is-mistyped');
    await expect(page.getByRole('alert')).toHaveText('That key is not known.');

    // The answer may come before the reload has ended, and only the new page's socket counts.
    const received: string[] = [];
    page.once('framenavigated', () =>
      page.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => received.push(JSON.parse(String(payload)).type)),
      ),
    );
    await page.reload();
    await expect.poll(() => received[0]).toBe('connection_ack');
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(ADMIN_KEY);
  }));
