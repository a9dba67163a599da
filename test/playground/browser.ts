import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { findProgram } from '../support/programs.ts';
import { networkOf } from './network.ts';

const executablePath = findProgram(['chromium', 'chromium-browser', 'google-chrome']);

export const hasChromium = Boolean(executablePath || process.env.REQUIRE_TOOLS);
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, colorScheme: 'dark' } as const;
export const DESKTOP = { viewport: { width: 1280, height: 800 } } as const;

/** Runs in the page. One reply often leads to the next request, so it must be idle twice in a row. */
async function overflowOnceSettled() {
  for (let idle = 0; idle < 2; idle = document.querySelector('[data-waiting=false]') ? idle + 1 : 0) {
    await new Promise((resolve) => setTimeout(resolve, 4));
  }
  return document.documentElement.scrollWidth - document.documentElement.clientWidth;
}

/** Runs in the page. Whether all of an element is in the window and in each box that scrolls it. */
function isWhollyShown(element: Element) {
  return new Promise((resolve) => {
    new IntersectionObserver(([entry]) => resolve(scrollY === 0 && entry.intersectionRatio > 0.98)).observe(element);
  });
}

function playerAt(page: Page) {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const link = (name: string | RegExp) => page.getByRole('link', { name, exact: true });

  /** Waits until no request is awaited. Every screen that a test reaches must fit the window's width. */
  async function after(action?: Promise<unknown>) {
    await action;
    expect(await page.evaluate(overflowOnceSettled), 'sideways scroll').toBe(0);
  }

  async function press(...keys: string[]) {
    for (const key of keys) await after(page.keyboard.press(key));
  }

  return {
    page,
    network: networkOf(page),
    after,
    press,
    button,
    link,
    click: (name: string | RegExp) => after(button(name).or(link(name)).click()),
    choose: (name: string, label: string) => after(page.getByRole('combobox', { name }).selectOption({ label })),
    fill: (label: string | RegExp, text: string) => page.getByLabel(label).fill(text),
    reload: () => after(page.reload()),
    back: () => after(page.goBack()),
    goto: (url: string) => after(page.goto(url)),
    gameId: () => /games\/(\w+)/.exec(page.url())?.[1],
    status: () => page.getByRole('status').innerText(),
    alert: () => page.getByRole('alert').filter({ hasText: /./ }).innerText(),
    question: () => page.getByRole('dialog').getByRole('heading').innerText(),
    region: (name: string) => page.getByRole('region', { name, exact: true }).innerText(),
    /** Opens the curl panel, and gives its text. */
    async requests() {
      await after(button('The same with curl').click());
      return page.getByRole('region', { name: 'Requests' }).innerText();
    },
    /** Drags a finger through the middles of these elements, with no stop between them. */
    async swipe(...parts: Locator[]) {
      const touch = await page.context().newCDPSession(page);
      for (const [index, part] of parts.entries()) {
        const { x, y, width, height } = await part.boundingBox();
        const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
        await touch.send('Input.dispatchTouchEvent', { type: index === 0 ? 'touchStart' : 'touchMove', touchPoints });
      }
      // A finger that lifts while it moves can start a fling, and Chromium spends the next tap on stopping that.
      await page.waitForTimeout(150);
      await after(touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }));
    },
    /** Waits for the text, but not for the page to be idle. */
    spots: (text: string | RegExp) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    sees: (text: string | RegExp) => after(page.getByText(text).filter({ visible: true }).first().waitFor()),
    /** Each must be wholly on the screen with no scrolling. */
    async fits(...parts: (string | Locator)[]) {
      for (const part of parts) {
        const locator = typeof part === 'string' ? page.locator(part).last() : part;
        expect(await locator.evaluate(isWhollyShown), `${part} is on the screen`).toBe(true);
      }
    },
    /** Fills in the name that the page is asking for. */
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
    /** Saves a screenshot if SCREENSHOTS names a folder. */
    async shoot(name: string) {
      if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
    },
  };
}

export type Visitor = ReturnType<typeof playerAt>;

interface Visit extends BrowserContextOptions {
  /** Added to every new game, to fix its deal. */
  deal?: object;
  /** The statuses of the refusals that the test provokes, which the browser logs as errors. */
  refusals?: number[];
  /** The time at which the page's clock stands. */
  now?: Date;
  /** Signs in with this reply of `POST /v1/players`. */
  as?: { id: string; name: string; token: string };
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

  return async function visit(url: string, { deal, refusals = [], as, now, ...options }: Visit = {}) {
    const { origin, pathname } = new URL(url);
    const localStorage = Object.entries(as ?? {}).map(([field, value]) => ({
      name: `${origin}${pathname.replace(/\/$/, '')} player ${field}`,
      value: String(value),
    }));
    const context = await browser.newContext({
      ...DESKTOP,
      locale: 'en-GB',
      reducedMotion: 'reduce',
      ...(as && { storageState: { cookies: [], origins: [{ origin, localStorage }] } }),
      ...options,
    });
    const page = await context.newPage();
    const player = playerAt(page);
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      const provoked = [...refusals.map((status) => `status of ${status}`), ...player.network.provoked];
      const isProvoked = provoked.some((text) => message.text().includes(text));
      if (message.type() === 'error' && !isProvoked) faults.push(message.text());
    });
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== origin) faults.push(`called ${request.url()}`);
    });
    if (now) await page.clock.setFixedTime(now);
    if (deal) {
      await page.route('**/v1/*/games', (route) =>
        route.fallback({ postData: { ...route.request().postDataJSON(), ...deal } }),
      );
    }
    await player.goto(url);
    return player;
  };
}
