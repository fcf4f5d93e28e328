// Photographs the browser view of a real game, for the spec: npm run pictures:sheepdog-page
import path from 'node:path';
import { chromium } from 'playwright-core';
import { kitFolder } from '../../../src/course/course-folder';
import { findProgram } from '../../support/programs';
import { playGame } from '../../support/terminal';
import { addressOf, movesToWin } from './playing';

async function main() {
  const executablePath = process.env.CHROMIUM ?? findProgram('chromium');
  const browser = await chromium.launch(executablePath ? { executablePath } : { channel: 'chrome' });
  const game = await playGame('sheepdog', {
    args: ['--gui', '--field', 'random', '--level', 'advanced'],
    seed: 21,
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1100, height: 680 }, reducedMotion: 'reduce' });
    await page.goto(await addressOf(game));
    const moves = movesToWin('advanced', 21);
    const played = moves.length - 4;
    await game.press(...moves.slice(0, played));
    await page.getByText(`Moves: ${played}`).waitFor();
    await page.screenshot({ path: path.join(kitFolder, 'specs', 'sheepdog', 'page.png') });
  } finally {
    await game.close();
    await browser.close();
  }
}

void main();
