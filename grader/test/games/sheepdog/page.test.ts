import { once } from 'node:events';
import { createServer, request, type OutgoingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { describeInChromium } from '../../support/chromium';
import { playGame, playText, type GameOptions, type PlayedGame } from '../../support/terminal';
import { addressOf, LETTERS, movesToWin, sightOf, waitFor } from './playing';

const STANDARD = ['--field', 'fixed', '--level', 'intermediate'];

async function withPage(options: GameOptions, body: (game: PlayedGame, address: string) => Promise<void>) {
  const game = await playGame('sheepdog', { ...options, args: ['--gui', ...(options.args ?? STANDARD)] });
  try {
    await body(game, await addressOf(game));
  } finally {
    expect(await game.close()).toBe(0);
  }
}

/** A server of the test's own, on loopback. */
async function otherSite() {
  const server = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end('<link rel="icon" href="data:,">'),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { port: (server.address() as AddressInfo).port, close: () => server.close().closeAllConnections() };
}

/** Waits until the canvas has this colour at the centre of a square of the standard field. */
const showsColour = (page: Page, row: number, col: number, colour: string) =>
  page.waitForFunction(
    ({ row, col, colour }) => {
      const canvas = document.querySelector('canvas')!;
      const side = canvas.width / 8;
      const { data } = canvas.getContext('2d')!.getImageData((col + 0.5) * side, (row + 0.5) * side, 1, 1);
      return data.slice(0, 3).join() === colour;
    },
    { row, col, colour },
  );
const [BLACK, WHITE, GRASS, RED] = ['21,23,26', '255,255,255', '165,220,134', '214,69,61'];

describeInChromium('the graphical view', (open) => {
  test('a move in the page changes the text view, and a typed move changes the page', () =>
    withPage({ args: ['--text', ...STANDARD] }, async (game, address) => {
      const { page, problems } = await open(address);
      await Promise.all([
        showsColour(page, 7, 0, BLACK),
        showsColour(page, 1, 1, WHITE),
        showsColour(page, 1, 4, RED),
      ]);

      await page.keyboard.press('d');
      await waitFor(game, /- D - - - - - -\n\nMoves: 1/);

      await game.type('w\n');
      await showsColour(page, 6, 1, BLACK);
      await showsColour(page, 7, 0, GRASS);
      expect(await page.locator('#status').innerText()).toContain('Moves: 2');
      expect(problems).toEqual([]);
      await page.close();
    }));

  test('a game begun on the full screen is won from both sides, and the page is told when it ends', () =>
    withPage({ args: [] }, async (game, address) => {
      const { page, problems } = await open(address);
      await page.getByText('Choose a field in the terminal').waitFor();
      const moves = movesToWin('intermediate');
      await game.press('enter', ...moves.slice(0, 10));
      await page.getByText('Moves: 10').waitFor();
      for (const move of moves.slice(10)) await page.keyboard.press(LETTERS[move]);
      await waitFor(game, /You win!/);
      await page.getByText('You win!').waitFor();

      await page.getByRole('button', { name: 'Undo' }).click();
      await page.getByText(`Moves: ${moves.length - 1}`).waitFor();
      expect(await page.locator('#scores').innerText()).toMatch(/^Par: \d+\. Your best: \d+$/);
      await page.getByRole('button', { name: 'Restart' }).click();
      await waitFor(game, /Moves: 0/);
      await game.close();
      await page.getByText('The game has ended.').waitFor();
      expect(problems).toEqual([]);
      await page.close();
    }));

  test("the page shows the student's text as text, and says when their code has failed", () => {
    const edits = [
      { file: 'text-view.ts', find: '`Penned: ', replace: '`<img src=x onerror=alert(1)> ' },
      { file: 'trial.ts', find: 'this.moves += 1;', replace: "throw new Error('lame');" },
    ];
    return withPage({ logic: { edits } }, async (game, address) => {
      const { page, problems } = await open(address);
      await page.getByText('<img src=x onerror=alert(1)>').waitFor();
      await page.keyboard.press('ArrowUp');
      await page.getByText('game.move threw an error. The terminal says more.').waitFor();
      await waitFor(game, /Error: lame/);
      expect(problems).toEqual([]);
      await page.close();
    });
  });

  test('another page in the same browser cannot move the dog, even knowing the address', () =>
    withPage({}, async (game, address) => {
      const site = await otherSite();
      try {
        const { page } = await open(`http://127.0.0.1:${site.port}/`);
        const sent = page.waitForRequest(`${address}do/up`);
        await page.evaluate(`fetch('${address}do/up', { method: 'POST', mode: 'no-cors' }).catch(() => 0)`);
        await sent;
        await game.flush();
        expect(sightOf(game).moves).toBe(0);
        await page.close();
      } finally {
        site.close();
      }
    }));
});

test('--gui opens the page once, unless it is told not to', async () => {
  await withPage({}, async (game, address) => expect(game.opened).toEqual([address]));
  await withPage({ args: ['--no-open'] }, async (game) => expect(game.opened).toEqual([]));
});

describe("the page's server", () => {
  const statusOf = (method: string, url: string, headers: OutgoingHttpHeaders = {}) =>
    new Promise((resolve, reject) => {
      request(url, { method, headers, agent: false }, (response) => resolve(response.resume().statusCode))
        .on('error', reject)
        .end();
    });

  test('takes a move only by POST, with the secret, its own host name and its own origin', () =>
    withPage({}, async (game, address) => {
      const { origin, port } = new URL(address);
      const move = `${address}do/up`;
      const elsewhere = `elsewhere.invalid:${port}`;
      expect({
        noOrigin: await statusOf('POST', move),
        nullOrigin: await statusOf('POST', move, { origin: 'null' }),
        otherOrigin: await statusOf('POST', move, { origin: `http://${elsewhere}` }),
        otherHost: await statusOf('POST', move, { host: elsewhere, origin: `http://${elsewhere}` }),
        noSecret: await statusOf('POST', `${origin}/do/up`, { origin }),
        wrongSecret: await statusOf('POST', `${origin}/${'0'.repeat(20)}/do/up`, { origin }),
        watching: await statusOf('GET', `${origin}/frames`),
        byGet: await statusOf('GET', move, { origin }),
        unknown: await statusOf('POST', `${address}do/constructor`, { origin }),
      }).toEqual({
        noOrigin: 403,
        nullOrigin: 403,
        otherOrigin: 403,
        otherHost: 403,
        noSecret: 403,
        wrongSecret: 403,
        watching: 403,
        byGet: 404,
        unknown: 404,
      });
      expect(sightOf(game).moves).toBe(0);
      expect(await statusOf('POST', move, { origin })).toBe(204);
      expect(sightOf(game).moves).toBe(1);
    }));

  test("draws only through the student's observers", () => {
    const edits = [{ file: 'audience.ts', find: 'observer.update(snapshot)', replace: ';' }];
    return withPage({ logic: { edits } }, async (game) => {
      await game.press('w');
      expect(sightOf(game).moves).toBe(1);
      expect(game.text()).toContain('Moves: 0');
    });
  });

  test('says so when its port is taken, and gives its port back when the game ends', async () => {
    const site = await otherSite();
    const args = ['--gui', '--port', String(site.port), ...STANDARD];
    const refused = await playText('sheepdog', { args });
    site.close();
    expect(refused).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`port ${site.port} is in use`),
    });
    for (let round = 0; round < 2; round++) {
      expect((await playText('sheepdog', { args })).stdout).toContain(`http://127.0.0.1:${site.port}/`);
    }
  });
});
