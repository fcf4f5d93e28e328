import { readFileSync } from 'node:fs';
import path from 'node:path';
import * as front from '../../../../solution/sheepdog/src/sheepdog';
import { seededRandom } from '../../../../starter/shared/random';
import { parMoves } from '../../../../starter/sheepdog/ui/par';
import { sheepInPen } from '../../../../starter/sheepdog/ui/screen/pen';
import { Rules } from '../../../suites/sheepdog/support/rules';
import { playGame, playText, type PlayedGame } from '../../support/terminal';
import { movesToWin, sightOf } from './playing';

const standard = (level: string) => ['--field', 'fixed', '--level', level];
const fixture = (name: string, ...files: string[]) => ({
  files: Object.fromEntries(
    files.map((file) => [file, readFileSync(path.join(__dirname, 'fixtures', name, 'src', file), 'utf8')]),
  ),
});
const unguarded: any = { raw: () => front, silently: (task) => task(), batch: (_, __, task) => task() };

let game: PlayedGame;
afterEach(() => game?.close());

describe('undo', () => {
  test.each([
    ['the solution', undefined, 'advanced'],
    ['another design', { alternative: 'tiles-and-history' }, 'advanced'],
    ['a single class', fixture('one-class', 'sheepdog.ts'), 'intermediate'],
    ['a basic game, which has no restart', fixture('basic', 'sheepdog.ts', 'farm.ts'), 'basic'],
  ])('goes back through every position with %s, and passes over refused moves', async (_, logic, level) => {
    game = await playGame('sheepdog', { logic, args: standard(level) });
    const sights = [];
    for (const key of ['up', 'right', 'right', 'up', 'left', 'up']) {
      sights.push(sightOf(game));
      await game.press(key);
      if (sights.length === 1) await game.press('left');
    }
    for (const sight of sights.reverse()) {
      await game.press('u');
      expect(sightOf(game)).toEqual(sight);
    }
    await game.clickText('Undo');
    expect(game.text()).toContain('There is no move to undo.');
  });

  test('goes back no further than a restart', async () => {
    const { stdout } = await playText('sheepdog', { args: standard('basic'), input: 'w\nw\nr\nd\nu\nu\n' });
    expect(stdout.split('> u\n')[2]).toMatch(/D - - - - - - -\n\nMoves: 0\n[^]*no move to undo/);
  });
});

describe('par', () => {
  test.each(['intermediate', 'advanced'] as const)('can really be made with %s sheep', (level) => {
    const setups = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => front.randomSetup(seededRandom(seed)));
    for (const setup of [front.fixedSetup(), ...setups]) {
      const rules = new Rules(setup, level);
      const ways = parMoves(unguarded, setup, level)!.map((move) =>
        ['up', 'right', 'down', 'left'].indexOf(move),
      );
      expect(rules.loose(ways.reduce((state, way) => rules.after(state, way)!, rules.start))).toEqual([]);
    }
  });

  test('is shown, and a win is set against it', async () => {
    const moves = parMoves(unguarded, front.fixedSetup(), 'intermediate')!;
    game = await playGame('sheepdog', { args: standard('intermediate') });
    await game.press(...moves);
    expect(game.text()).toMatch(new RegExp(`Par: ${moves.length}[^]*Level with par`));
    await game.press('r', 'up', 'down', ...moves);
    expect(game.text()).toContain('2 over par.');
  });

  test('is left out while the sheep do not move yet', async () => {
    const logic = fixture('basic', 'sheepdog.ts', 'farm.ts');
    game = await playGame('sheepdog', { logic, args: standard('intermediate') });
    expect([game.faulted(), game.text().includes('Par:')]).toEqual([false, false]);
  });

  test("and undo add nothing to what the student's code prints", async () => {
    const edits = [
      { file: 'trial.ts', find: 'this.moves += 1;', replace: "this.moves += 1; console.log('step');" },
    ];
    const run = await playText('sheepdog', {
      logic: { edits },
      args: standard('advanced'),
      input: 'w\nw\nu\n',
    });
    expect(run.stdout).toContain('Try for par');
    expect(run.stderr.match(/step/g)).toHaveLength(2);
  });
});

describe('the pen', () => {
  test('is fenced, and shows each sheep though they share squares', async () => {
    game = await playGame('sheepdog', { args: standard('advanced'), env: { NO_COLOR: '1' } });
    expect(game.text()).toMatch(/╬[═╪]{15}╬[^]*╫:{15}╫[^]*╬[═╪]{15}╬/);
    await game.press(...movesToWin('advanced'));
    expect(new Set(sightOf(game).sheep.map(({ row, col }) => `${row},${col}`)).size).toBeLessThan(5);
    expect(game.text().match(/\(X\)/g)).toHaveLength(5);
  });

  test('counts the sheep that a small one has no squares for', () => {
    const grid = [
      ['X', 'P', '-'],
      ['P', 'P', '-'],
    ];
    const counts = sheepInPen(grid, Array(7).fill({ row: 0, col: 0 }));
    expect(counts).toEqual([
      [2, 2, 0],
      [2, 1, 0],
    ]);
  });
});
