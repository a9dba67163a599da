import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { findProgram } from '../support/programs.ts';

const executablePath = findProgram(['chromium', 'chromium-browser', 'google-chrome']);

export const hasChromium = Boolean(executablePath || process.env.REQUIRE_TOOLS);
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: 'dark' } as const;

/** Runs in the page. */
async function overflowOnceSettled() {
  while (!document.querySelector('main[aria-busy=false]')) await new Promise((resolve) => setTimeout(resolve, 5));
  return document.documentElement.scrollWidth - document.documentElement.clientWidth;
}

function playerAt(page: Page) {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });

  /** Every screen that a test reaches must fit the window. */
  async function after(action: Promise<unknown>) {
    await action;
    expect(await page.evaluate(overflowOnceSettled), 'sideways scroll').toBe(0);
  }

  async function press(...keys: string[]) {
    for (const key of keys) await after(page.keyboard.press(key));
  }

  return {
    page,
    after,
    press,
    button,
    click: (name: string | RegExp) => after(button(name).click()),
    choose: (name: string, label: string) => after(page.getByRole('combobox', { name }).selectOption({ label })),
    reload: () => after(page.reload()),
    status: () => page.getByRole('status').innerText(),
    alert: () => page.getByRole('alert').filter({ hasText: /./ }).innerText(),
    region: (name: string) => page.getByRole('region', { name, exact: true }).innerText(),
    sees: (text: string | RegExp) => after(page.getByText(text).filter({ visible: true }).first().waitFor()),
    async takeName(name: string) {
      await page.getByLabel('Your name').fill(name);
      await page.keyboard.press('Enter');
      await after(page.locator('header').getByText(name).waitFor());
    },
    /** Reaches a control with Tab alone, and presses it. */
    async tabTo(text: string, key = 'Tab') {
      const focused = () => page.evaluate(() => document.querySelector(':is(a, button):focus')?.textContent);
      for (let tabs = 0; (await focused()) !== text; tabs++) {
        if (tabs > 100) throw new Error(`Tab never reaches "${text}".`);
        await page.keyboard.press(key);
      }
      await press('Enter');
    },
  };
}

interface Visit extends BrowserContextOptions {
  /** Added to every new game of the kind in the address, to fix its deal. */
  deal?: object;
  /** The statuses of the refusals that the test provokes, which the browser logs as errors. */
  refusals?: number[];
}

/** Each visit is a stranger's. A test fails if any of its pages logs an error or calls another origin. */
export function useBrowser() {
  let browser: Browser;
  let faults: string[] = [];
  beforeAll(async () => {
    if (!executablePath) throw new Error('REQUIRE_TOOLS is set, and there is no chromium on the PATH.');
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    const seen = faults;
    await Promise.all(browser.contexts().map((context) => context.close()));
    faults = [];
    expect(seen).toEqual([]);
  });

  return async function visit(url: string, { deal, refusals = [], ...options }: Visit = {}) {
    const page = await (await browser.newContext({ reducedMotion: 'reduce', ...options })).newPage();
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      const isProvoked = refusals.some((status) => message.text().includes(`status of ${status}`));
      if (message.type() === 'error' && !isProvoked) faults.push(message.text());
    });
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) faults.push(`called ${request.url()}`);
    });
    if (deal) {
      await page.route(`**/${new URL(url).hash.slice(1)}/games`, (route) =>
        route.continue({ postData: { ...route.request().postDataJSON(), ...deal } }),
      );
    }
    const player = playerAt(page);
    await player.after(page.goto(url));
    return player;
  };
}
