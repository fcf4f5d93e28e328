// Plays the real games in a terminal emulator, and photographs them with Chromium.
// npm run pictures -- [ID…] [--out DIR] [--only NAME]
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { shownPath } from '../../grader/src/basics/paths';
import { typedPath } from '../../grader/src/cli/paths';
import { play } from '../../grader/src/cli/playing/play';
import { kitFolder } from '../../grader/src/course/course-folder';
import type { Picture } from '../../grader/test/support/picture';
import { findProgram } from '../../grader/test/support/programs';
import { PlayedGame, playGame, playText } from '../../grader/test/support/terminal';
import { screenSvg } from './svg';

const gamesFolder = path.join(kitFolder, 'grader', 'test', 'games');

/** A text game's session, cut where the answers ran out. */
async function transcriptOf(id: string, { options }: Picture, input: string): Promise<PlayedGame> {
  const cwd = mkdtempSync(path.join(tmpdir(), 'playmark-picture-'));
  const run = async (answers: string): Promise<string> =>
    (await playText(id, { cwd, ...options, input: answers })).stdout;
  // One more answer makes the session differ from just after the prompt for it.
  const [session, longer] = [await run(input), await run(`${input.replace(/\n?$/, '\n')}?\n`)];
  rmSync(cwd, { recursive: true, force: true });
  const end = session.split('').findIndex((character, index) => character !== longer[index]);
  return new PlayedGame(async ({ output }) => {
    output.write(end < 0 ? session.trimEnd() : session.slice(0, end));
    return 0;
  }, options);
}

async function svgOf(id: string, picture: Picture): Promise<string> {
  const game = picture.transcript
    ? await transcriptOf(id, picture, picture.transcript.input)
    : await playGame(id, picture.options);
  try {
    await picture.play?.(game);
    await game.flush();
    return screenSvg(game);
  } finally {
    await game.close();
  }
}

async function menuSvg(): Promise<string> {
  const menu = new PlayedGame((terminal) => play([], { course: kitFolder }, terminal));
  await menu.flush();
  const svg = screenSvg(menu);
  await menu.close();
  return svg;
}

async function main(): Promise<void> {
  const options = { out: { type: 'string' }, only: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const sceneFile = (id: string): string => path.join(gamesFolder, id, 'pictures.ts');
  const known = readdirSync(gamesFolder).filter((id) => existsSync(sceneFile(id)));
  const stray = positionals.find((id) => !known.includes(id));
  if (stray !== undefined) throw new Error(`${shownPath(sceneFile(stray))} does not exist.`);

  const executablePath = process.env.CHROMIUM ?? findProgram('chromium');
  const browser = await chromium.launch(executablePath ? { executablePath } : { channel: 'chrome' });
  try {
    const page = await browser.newPage({ viewport: { width: 2000, height: 1400 } });
    const save = async (svg: string, file: string): Promise<void> => {
      await page.setContent(svg);
      await page.locator('svg').screenshot({ path: file, omitBackground: true });
      console.log(shownPath(file));
    };
    if (positionals.length === 0 && (values.only ?? 'menu') === 'menu') {
      const folder = values.out ? typedPath(values.out) : path.join(kitFolder, 'docs', 'pictures');
      await save(await menuSvg(), path.join(folder, 'menu.png'));
    }
    for (const id of positionals.length > 0 ? positionals : known) {
      const { pictures } = createRequire(__filename)(sceneFile(id)) as { pictures: Picture[] };
      for (const picture of pictures) {
        if ((picture.draft && !values.out) || (values.only && values.only !== picture.name)) continue;
        const file = values.out
          ? path.join(typedPath(values.out), `${id}-${picture.name}.png`)
          : path.join(kitFolder, 'specs', id, `${picture.name}.png`);
        await save(await svgOf(id, picture), file);
      }
    }
  } finally {
    await browser.close();
  }
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
