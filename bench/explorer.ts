import { type Browser, chromium } from '@playwright/test';
import config from '../playwright.config.ts';
import type { Figures } from './queries.ts';
import { quantile } from './report.ts';
import type { Served } from './served.ts';

const VISITS = 3;
const QUIET_MS = 300;

/** From asking for the address, in a tab with nothing cached, until the last thing on the page has loaded. */
async function timeVisit(browser: Browser, address: string): Promise<number> {
  const page = await browser.newPage({ viewport: config.use?.viewport });
  await page.goto(address);
  // As text, since it runs in the page. One answer can lead to another request, so the page must stay drawn a while.
  const milliseconds = await page.evaluate<number>(`new Promise((resolve) => {
    let drawnAt;
    setInterval(() => {
      const isDrawn = document.querySelector('.workspace h1') && !document.querySelector('[aria-busy="true"]');
      drawnAt = isDrawn ? (drawnAt ?? performance.now()) : undefined;
      if (performance.now() - drawnAt > ${QUIET_MS}) resolve(drawnAt);
    }, 10);
  })`);
  const faults = await page.getByRole('alert').allTextContents();
  if (faults.length > 0) throw new Error(`${address} shows: ${faults.join(' ')}`);
  await page.close();
  return milliseconds;
}

/** Opens each view of the explorer in Chromium. */
export async function timeExplorer({ url }: Served, name: string, text: string): Promise<Figures> {
  const withText = `?${new URLSearchParams({ text: text.slice(0, 1000).toWellFormed() })}`;
  const views = {
    overview: 'overview',
    'a text by all methods': `try${withText}`,
    keywords: 'keywords',
    "a text's path in the tree": `tree${withText}`,
    documents: 'documents',
    'review queue': 'documents?list=review',
    'suspect labels': 'documents?list=suspects',
    evaluation: 'evaluation',
    start: 'start',
    stories: 'stories',
    history: 'history',
  };
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    const figures: Figures = {};
    for (const [title, view] of Object.entries(views)) {
      const times: number[] = [];
      while (times.length < VISITS) times.push(await timeVisit(browser, `${url}/#/${name}/${view}`));
      figures[`explorer, ${title}: median (slowest), ms`] =
        `${quantile(times, 0.5).toFixed(0)} (${quantile(times, 1).toFixed(0)})`;
    }
    return figures;
  } finally {
    await browser.close();
  }
}
