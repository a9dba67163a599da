import type { Page } from 'playwright-core';

/** Makes a page's requests slow or broken. Each fault lasts until the function that it gives is called. */
export function networkOf(page: Page) {
  /** What the browser logs for the faults that were asked for. */
  const provoked: string[] = [];

  async function fault(urls: RegExp, handle: Parameters<Page['route']>[1]) {
    let isOn = true;
    await page.route(urls, (route, request) => (isOn ? handle(route, request) : route.fallback()));
    return () => {
      isOn = false;
    };
  }

  return {
    provoked,
    /** Requests wait before they reach the server. */
    async hold(urls: RegExp) {
      let release: () => void;
      const released = new Promise<void>((resolve) => {
        release = resolve;
      });
      await page.route(urls, (route) => released.then(() => route.fallback()));
      return () => release();
    },
    /** Requests never reach the server. */
    cut(urls: RegExp) {
      provoked.push('ERR_FAILED');
      return fault(urls, (route) => route.abort());
    },
    /** The server acts on requests, but its replies are lost. */
    loseReplies(urls: RegExp) {
      provoked.push('ERR_FAILED');
      return fault(urls, (route) => route.fetch().then(() => route.abort()));
    },
    /** A proxy answers in the server's place. */
    answer(urls: RegExp, status: number) {
      provoked.push(`status of ${status}`);
      return fault(urls, (route) => route.fulfill({ status, contentType: 'text/html', body: '<h1>Sorry</h1>' }));
    },
  };
}
