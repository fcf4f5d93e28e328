// Marks the sample class, and saves the top of its class report as the README's picture.
// Run it with `npm run picture:report`. Set CHROMIUM if the browser is not at /usr/bin/chromium.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const root = path.resolve(__dirname, '..');
const out = path.join(root, 'reports', 'othello-sample-class');

async function main(): Promise<void> {
  execFileSync(process.execPath, [path.join(root, 'bin', 'playmark.js'), 'grade', '--out', out], {
    cwd: root,
    stdio: 'inherit',
  });
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
  try {
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 }, deviceScaleFactor: 1.5 });
    await page.goto(pathToFileURL(path.join(out, 'index.html')).href);
    const table = await page.locator('#students').boundingBox();
    const clip = { x: 0, y: 0, width: 1400, height: table === null ? 900 : table.y + table.height + 16 };
    await page.screenshot({
      path: path.join(root, 'docs', 'pictures', 'class-report.png'),
      fullPage: true,
      clip,
    });
  } finally {
    await browser.close();
  }
}

void main();
