import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type Page } from 'playwright-core';
import { describeWith } from './programs';

export interface Opened {
  page: Page;
  /** Console errors, uncaught errors, dialogs and requests for anything but a file or loopback. It keeps filling. */
  problems: string[];
}

const LOCAL = /^(file:|data:|blob:|about:|http:\/\/(127\.0\.0\.1|localhost|\[::1\])[:/])/;

async function openIn(browser: Browser, fileOrUrl: string): Promise<Opened> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  const problems: string[] = [];
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('dialog', (dialog) => {
    problems.push(`A dialog opened: ${dialog.message()}`);
    void dialog.dismiss();
  });
  await page.route(
    (url) => !LOCAL.test(url.href),
    (route) => {
      problems.push(`The page asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  await page.goto(/^(https?|file):/.test(fileOrUrl) ? fileOrUrl : pathToFileURL(fileOrUrl).href);
  return { page, problems };
}

/** A `describe` whose tests share one real Chromium. `open` takes a file's path or a URL. */
export function describeInChromium(
  title: string,
  body: (open: (fileOrUrl: string) => Promise<Opened>) => void,
) {
  describeWith('chromium', title, (executablePath) => {
    let browser: Browser | undefined;
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath });
    });
    afterAll(() => browser?.close());
    body((fileOrUrl) => openIn(browser!, fileOrUrl));
  });
}
