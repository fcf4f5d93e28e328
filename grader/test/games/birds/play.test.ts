import { SHOWS } from '../../../../starter/birds/ui/shows';
import { BUSH_INKS } from '../../../../starter/birds/ui/sprites';
import type { State } from '../../../../starter/birds/ui/state';
import { paletteIndex, type Colour } from '../../../../starter/shared/drawing/style';
import { mutantNames, playGame, playText, type GameOptions, type PlayedGame } from '../../support/terminal';

const BRAILLE = /[\u2801-\u28ff]/g;
const SCENES = [...'12345'];

let game: PlayedGame;
afterEach(() => game?.close());

async function open(scene: string, options: GameOptions = {}) {
  game = await playGame('birds', options);
  await game.press(scene);
}

/** Without colour, the leader and the bushes are written in characters, which a test can find. */
const PLAIN = { env: { NO_COLOR: '1' } };

const flight = () => game.state<State>().flight!;
const dots = () => game.text().match(BRAILLE)?.length ?? 0;

function cellsBetween(text: string, x: number, y: number) {
  const sky = game.lines().slice(0, -3);
  const row = sky.findIndex((line, index) => index > 2 && line.includes(text));
  return row < 0 ? Infinity : Math.hypot(sky[row].indexOf(text) - x, 2 * (row - y));
}

describe('the flock', () => {
  test('has a leader that follows the mouse', async () => {
    game = await playGame('birds', PLAIN);
    await game.clickText('Flock');
    for (const [x, y] of [
      [12, 8],
      [66, 16],
    ]) {
      await game.hover(x, y);
      await game.advance(5000);
      expect(cellsBetween('@', x, y)).toBeLessThan(7);
    }
  });

  test('can be steered by keys alone', async () => {
    await open('enter', PLAIN);
    await game.press(...Array(7).fill('right'), 'up', 'up');
    await game.advance(6000);
    expect(cellsBetween('@', 67, 7)).toBeLessThan(7);
  });

  test('feeds for three minutes, sets a personal best, and can fly again', async () => {
    await open('1', PLAIN);
    for (let visits = 0; visits < 6; visits++) {
      const { x, y } = game.text().includes('(9)') ? game.find('(9)')! : { x: 40, y: 10 };
      await game.hover(x, y);
      await game.advance(5000);
    }
    await game.advance(149_000);
    expect(game.text()).toContain('Time 0:01');
    await game.settle();
    expect(Number(/Berries eaten: (\d+)/.exec(game.text())![1])).toBeGreaterThan(20);
    expect(game.text()).toContain('A personal best!');
    await game.clickText('Fly again');
    expect(game.text()).toContain('Berries 0   Time 3:00');
  });
});

test("the moths spiral in, and the path's length is set beside the formula", async () => {
  await open('2');
  await game.advance(8000);
  const [, flown, formula] = /path was (\d+)\D+(\d+)/.exec(game.text())!.map(Number);
  expect(flown / formula).toBeGreaterThan(1);
  expect(flown / formula).toBeLessThan(1.1);
});

test.each([
  ['in the open', '3'],
  ['among balloons', '4'],
])('the hawk keeps catching doves %s', async (_, scene) => {
  await open(scene);
  await game.advance(40_000);
  expect(Number(/Catches (\d+)/.exec(game.text())![1])).toBeGreaterThanOrEqual(5);
});

test('200 boids line up with their neighbours', async () => {
  /** How nearly each bird flies the same way as the nearest other: 0 by chance, and 1 at best. */
  function agreement() {
    const { birds } = flight();
    const heading = ({ velocity }: (typeof birds)[0]) => Math.atan2(velocity.y, velocity.x);
    const scores = birds.map((bird) => {
      const gapTo = ({ position }: typeof bird) =>
        Math.hypot(position.x - bird.position.x, position.y - bird.position.y);
      return Math.cos(heading(bird) - heading(birds.toSorted((a, b) => gapTo(a) - gapTo(b))[1]));
    });
    return scores.reduce((sum, score) => sum + score) / birds.length;
  }
  await open('5');
  expect([flight().birds.length, agreement() < 0.3]).toEqual([200, true]);
  await game.advance(2500);
  expect(agreement()).toBeGreaterThan(0.7);
});

describe('the controls', () => {
  test('pause stops the birds, and a full stop moves them one step', async () => {
    await open('3');
    await game.press('space');
    const before = flight().birds;
    await game.advance(1000);
    expect([flight().birds, game.text().includes('Paused')]).toEqual([before, true]);
    await game.press('.');
    expect(flight().history).toEqual([before]);
  });

  test('a dial changes a rule in mid-flight, and stops at its end', async () => {
    await open('2');
    await game.press(...Array(20).fill('-'));
    await game.advance(2500);
    expect(game.text()).toMatch(/At 0 degrees the path was (\d+)\. .* gives \1\./);
    await game.press('tab', '+');
    expect([flight().birds.length, game.text().includes('moths 4')]).toEqual([4, true]);
  });

  test('trails can be switched off', async () => {
    await open('3');
    await game.advance(1500);
    expect(dots()).toBeGreaterThan(15);
    await game.press('t');
    expect(dots()).toBe(0);
  });

  test('a new file in src/rules/ is listed and flown, with its dials', async () => {
    const source = `export const DIALS = { climb: { start: 0.5, min: 0, max: 1, step: 0.25 } };
      export function riseUp(bird: unknown, sky: unknown, settings: any) { return { x: 0, y: -settings.climb }; }`;
    await open('3', { logic: { files: { 'rules/rise-up.ts': source } } });
    await game.press('r');
    await game.clickText('rise-up');
    await game.press('+');
    await game.advance(30);
    expect(game.text()).toMatch(/Rules: hunt, rise-up[^]*climb 0.75/);
    expect(flight().birds[1].velocity).toEqual({ x: 0, y: -0.75 });
  });
});

describe('the screen', () => {
  const pixelsOf = (colour: Colour) =>
    game
      .lines()
      .flatMap((_, y) => Array.from({ length: 80 }, (_, x) => game.cell(x, y)))
      .flatMap(
        ({ character, fg, bg }) => ({ '▀': [fg, bg], '▄': [fg, bg], '█': [fg, fg] })[character] ?? [bg, bg],
      )
      .filter((index) => index === paletteIndex(colour)).length;

  test.each(SHOWS.map((show, index) => [show.title, index] as const))(
    'of %s has a sky, hills and a whole goal at 80 by 24',
    async (_, index) => {
      const { goal, scenery } = SHOWS[index];
      await open(SCENES[index]);
      expect(game.lines()[2].trim()).toBe(goal);
      expect(pixelsOf(scenery.sky[0])).toBeGreaterThan(200);
      expect(pixelsOf(scenery.hills.at(-1)!)).toBeGreaterThan(20);
    },
  );

  test('shows each berry that is left on a bush', async () => {
    await open('1');
    // Birds would cover some.
    flight().birds = [];
    for (const size of [9, 4, 1]) {
      flight().round.props = () => [{ kind: 'bush', position: { x: 100, y: 120 }, size }];
      await game.press('t');
      expect(pixelsOf(BUSH_INKS.b)).toBe(size);
    }
  });

  test('is plain ASCII where braille cannot show', async () => {
    await open('1', { env: { LANG: 'C', TERM: 'vt100', NO_COLOR: '1' } });
    await game.advance(500);
    expect(game.text()).toMatch(/^[ -~\n]*$/);
    expect(
      game
        .lines()
        .slice(3, -4)
        .join('')
        .match(/[<>^v]/g)!.length,
    ).toBeGreaterThan(8);
  });

  test('grows with the terminal, and the flight goes on', async () => {
    await open('4');
    await game.advance(500);
    const blocks = () => game.text().match(/[▀▄█]/g)!.length;
    const [before, { birds }] = [blocks(), flight()];
    await game.resize(160, 50);
    expect([blocks() > 1.5 * before, flight().birds]).toEqual([true, birds]);
  });

  test('says why it cannot run in a pipe', async () => {
    expect(await playText('birds')).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('terminal'),
    });
  });
});

describe('wrong code', () => {
  test.each([...mutantNames('birds').map((mutant) => ({ mutant })), { alternative: 'pipeline' }])(
    'every scene runs with %j',
    async (logic) => {
      game = await playGame('birds', { logic });
      for (const scene of SCENES) {
        await game.press(scene);
        await game.advance(30);
        if ('alternative' in logic) expect(game.faulted()).toBe(false);
        if (game.faulted()) await game.press('enter');
        expect(game.state<State>().show).toBe(Number(scene) - 1);
      }
      expect(await game.close()).toBe(0);
    },
  );

  test('the bare stubs get a panel in every scene', async () => {
    game = await playGame('birds', { logic: 'stubs' });
    for (const scene of SCENES) {
      await game.press(scene);
      expect(game.text()).toMatch(/(launchFlock|createSimulation) is not written yet/);
      await game.press('enter');
    }
  });

  test.each([
    ['throws', 'if (bird.id === 2) throw new Error("Oops");', /moth threw an error[^]*moth.ts:2/],
    ['loops', 'while (bird.id === 2) {}', /moth did not finish[^]*moth.ts:2/],
    [
      'gives NaN',
      'if (bird.id === 2) return { x: NaN, y: 0 };',
      /moth gave a result that the game cannot use/,
    ],
    ['moves a bird itself', 'bird.position.x += 1;', /moth changed something/],
  ])('a rule that %s opens a panel, and the other scenes still fly', async (_, body, panel) => {
    const source = `export function moth(bird: any) {\n${body}\nreturn bird.velocity;\n}`;
    await open('2', { logic: { files: { 'rules/moth.ts': source } }, limitMs: 200 });
    await game.advance(100);
    expect(game.text()).toMatch(panel);
    await game.press('enter', '3');
    await game.advance(1000);
    expect([game.faulted(), game.text().includes('This chase 1.0 s')]).toEqual([false, true]);
  });

  test.each([
    ['has no function of its name', 'export function other() {}', /odd is missing/],
    [
      'has a broken dial',
      'export const DIALS = { size: 3 }; export function odd() {}',
      /The dial "size" needs/,
    ],
    ['does not parse', 'export function odd( {', /could not be loaded/],
  ])('a new rule that %s is explained when it is chosen', async (_, source, panel) => {
    await open('3', { logic: { files: { 'rules/odd.ts': source } } });
    await game.press('r');
    await game.clickText('odd');
    expect(game.text()).toMatch(panel);
  });

  test('a simulation that loses a bird opens a panel', async () => {
    const edits = [
      { file: 'simulation.ts', find: 'this.flyers.push(', replace: 'if (bird.id < 2) this.flyers.push(' },
    ];
    await open('2', { logic: { edits } });
    await game.advance(100);
    expect(game.text()).toMatch(/simulation.birds gave a result[^]*3 birds in order of id/);
  });
});
