import { kitFolder } from '../../../src/course/course-folder';
import { loadAssignment } from '../../../src/checks/load-assignment';
import { mutantNames, playGame, type GameOptions, type PlayedGame } from '../../support/terminal';
import { advanceTo, hasEnded, hintShown, moveByKeys, moveByMouse, playOn, roundOf, VARIANTS } from './player';

let game: PlayedGame;

/** Opens the game, and starts a level if its number is given. */
async function open(level: string | undefined, options: GameOptions = {}) {
  game = await playGame('code-crusher', options);
  if (level !== undefined) await game.press(level);
  await playOn(game, moveByKeys, 0);
}

afterEach(() => game?.close());

/** The solution, with `code` put at the start of the statement `before`. */
const spoilt = (before: string, code: string, file = 'code-crusher.ts') => ({
  edits: [{ file, find: before, replace: `${code}\n${before}` }],
});

const START_OF_CREATE = 'const board: Board = [];';
const START_OF_SWAP = 'const first = board[row1][col1];';

/** Deals a board with no line, and with no good swap either, the first time only. */
const stuckAtFirst = spoilt(
  START_OF_CREATE,
  `if (!Object.hasOwn(createBoard, 'dealt')) {
    Object.assign(createBoard, { dealt: true });
    return Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => (row * 2 + col) % 5));
  }`,
);

describe('a whole game', () => {
  test('can be won by keys, keeps the best, and leads on to the next level', async () => {
    await open('enter', { seed: 2 });
    await playOn(game);
    const { turn } = roundOf(game);
    expect(game.text()).toContain('You win');
    expect(game.text()).toContain('Your best yet on Casual');
    await game.press('enter');
    expect(game.text()).toContain('of 15,000');
    await game.press('escape');
    expect(game.text()).toContain(`best: ${turn} turns`);
  });

  test('can be played to a loss by mouse, with clicks and drags, and played again', async () => {
    await open(undefined);
    await game.clickText('4 Brutal');
    await playOn(game, moveByMouse);
    expect(game.text()).toMatch(/short of the target/);
    expect(roundOf(game).turn).toBe(35);
    await game.clickText('Play again');
    expect(game.text()).toContain('35 turns left');
  });

  test('can be played to its end with all seven variants, without colour', async () => {
    await open('1', { variants: VARIANTS, seed: 4, env: { NO_COLOR: '1' } });
    for (const sign of [/#\W\W#/, /~\W\W/, /▒▒/, /→/]) expect(game.text()).toMatch(sign);
    await playOn(game);
    expect([hasEnded(game), game.faulted()]).toEqual([true, false]);
  });

  test.each(VARIANTS)('can be played with only %s, and runs the code written for it', async (variant) => {
    await open('1', { variants: [variant] });
    await playOn(game, moveByKeys, 3);
    expect([roundOf(game).turn, game.faulted()]).toEqual([3, false]);
    await game.close();

    const stub = loadAssignment(kitFolder, 'code-crusher', { variants: [variant] }).materials.starter[
      `src/${variant}.ts`
    ];
    await open('1', { variants: [variant], logic: { files: { [`${variant}.ts`]: stub } } });
    await playOn(game);
    expect(game.text()).toContain(`src/${variant}.ts:`);
  });
});

describe('the controls', () => {
  test('a swap slides, crushes with a pop-up and falls, and the score counts up', async () => {
    await open('1');
    const { score } = roundOf(game);
    await moveByKeys(game);
    const frames = [game.text()];
    await game.advance(66);
    frames.push(game.text());
    await advanceTo(game, (step) => step.kind === 'crush');
    expect(game.text()).toMatch(/ \+\d+ /);
    frames.push(game.text());
    await advanceTo(game, (step) => step.kind === 'fall');
    frames.push(game.text());
    await game.settle();
    expect(new Set([...frames, game.text()]).size).toBe(5);
    expect(roundOf(game).score).toBeGreaterThan(score);
    expect(game.text()).toContain(`${roundOf(game).score.toLocaleString('en-GB')} of 5,000`);
  });

  test('a turn with every variant plays out frame by frame, and ends as skipping it would', async () => {
    await open('1', { variants: VARIANTS, seed: 4 });
    await playOn(game, moveByKeys, 1);
    const skipped = game.text();
    await game.close();

    await open('1', { variants: VARIANTS, seed: 4 });
    await moveByKeys(game);
    while (game.text().includes('skip ahead')) await game.advance(100);
    await game.settle();
    expect(game.text()).toBe(skipped);
  });

  test('Enter during an animation skips it and picks nothing up', async () => {
    await open('1');
    await moveByKeys(game);
    await game.press('enter');
    expect(game.text()).toContain('enter pick up');
    expect(game.text()).toContain('34 turns left');
  });

  test('a refused swap is free, and R is refused while a swap remains', async () => {
    await open('1');
    const { board } = roundOf(game);
    await game.press('enter', 'left');
    expect(game.text()).toContain('That makes no line');
    await game.press('R');
    expect(game.text()).toContain('There is still a good swap');
    expect(roundOf(game)).toMatchObject({ board, turn: 0 });
  });

  test('a stuck board says so, and R replaces it for free', async () => {
    await open('1', { logic: stuckAtFirst });
    expect(game.text()).toContain('No good swap is left');
    await game.press('r');
    await game.settle();
    await game.press('h');
    expect(hintShown(game)).toBeDefined();
    expect(game.text()).toContain('35 turns left');
  });

  test('the cursor stops at the edge, and follows the mouse', async () => {
    await open('1');
    await game.press(...Array(9).fill('up'), ...Array(9).fill('d'));
    expect(game.text()).toContain('[0, 7]');
    const { x, y } = game.spot('5,2');
    await game.hover(x, y);
    expect(game.text()).toContain('[5, 2]');
  });

  test('Escape puts a piece down, then pauses, then goes back to the same game', async () => {
    await open('3');
    const before = game.text();
    await game.press('enter', 'escape');
    expect(game.text()).toBe(before);
    await game.press('escape');
    expect(game.text()).toContain('Your Hard game is paused');
    await game.press('escape');
    expect(game.text()).toBe(before);
  });

  test.each([
    ['1', '7,7'],
    ['2', '7,6'],
    ['3', '6,6'],
    ['4', '5,6'],
  ])('level %s fits 80×24 and grows with the terminal', async (level, lastSquare) => {
    await open(level);
    const span = () => game.spot(lastSquare).x - game.spot('0,0').x;
    const small = span();
    expect(game.text()).toMatch(/Levels +Esc/);
    await game.resize(140, 45);
    expect(span()).toBeGreaterThan(small);
  });

  test('the symbols grow with the tiles', async () => {
    await open('1');
    const inkedCells = () =>
      game
        .lines()
        .flatMap((line, y) => [...line].map((_, x) => game.cell(x, y)))
        .filter(({ character, fg }) => character !== ' ' && fg === 233).length;
    let before = inkedCells();
    expect(before).toBeGreaterThan(100);
    for (const [columns, rows] of [
      [114, 38],
      [132, 46],
      [150, 54],
    ]) {
      await game.resize(columns, rows);
      expect(inkedCells()).toBeGreaterThan(1.3 * before);
      before = inkedCells();
    }
  });
});

describe('wrong code', () => {
  test.each([[[]], [VARIANTS]])('the bare stubs open a panel, with variants %j', async (variants) => {
    await open('1', { logic: 'stubs', variants });
    expect(game.text()).toContain('is not written yet');
    await game.press('enter');
    expect(game.text()).toContain('1 Casual');
  });

  test('createBoard alone is enough to see a board', async () => {
    await open('1', {
      logic: spoilt('return isInRun(board[row], col);', "throw new Error('Not written yet: hLineAt');"),
    });
    expect(game.text()).toContain('Here is your board. To crush lines, write hLineAt.');
  });

  test('the game can be played without hint, until a hint is asked for', async () => {
    await open('1', {
      logic: spoilt(
        'for (let row = 0; row < board.length; row++) {',
        "throw new Error('Not written yet: hint');",
      ),
    });
    expect(game.faulted()).toBe(false);
    await game.press('h');
    expect(game.text()).toContain('hint is not written yet');
  });

  test.each(mutantNames('code-crusher', VARIANTS))(
    'the mutant %s does not crash the game',
    async (mutant) => {
      await open('1', { variants: VARIANTS, logic: { mutant } });
      await playOn(game, moveByKeys, 4);
      // These two break a contract that the game checks. The rest just play wrongly.
      const opensPanel = ['can-swap-changes-board', 'create-rounds-up'].includes(mutant);
      expect(game.faulted()).toBe(opensPanel);
      expect(game.text()).toMatch(opensPanel ? /Rule \d/ : /3[1-4] turns left|You win/);
    },
  );

  test.each([
    [
      'shares its rows',
      spoilt(START_OF_CREATE, 'return Array(rows).fill(Array(cols).fill(0));'),
      'separate rows',
    ],
    ['adds a row', spoilt(START_OF_SWAP, 'board.push([]);'), 'stay 8 rows'],
    [
      'hints off the board',
      spoilt('for (let row = 0; row < board.length; row++) {', 'return [7, 7, 7, 8];'),
      'two neighbours',
    ],
  ])('code that %s opens a panel with the rule', async (_, logic, complaint) => {
    await open('1', { logic });
    await playOn(game, moveByKeys, 1);
    expect(game.text()).toContain(complaint);
    expect(game.text()).toMatch(/Rule \d/);
  });

  test('a crush that never stops finding groups, or a fall that does nothing, cannot hang the game', async () => {
    const endless = spoilt(
      'const fives',
      'board[7].fill(-1); return [[[7, 0], [7, 1], [7, 2]]];',
      'crush.ts',
    );
    const credulous = spoilt('return isInRun(board[row], col);', 'return true;');
    const idle = spoilt('// Going from the bottom up', 'return;', 'gravity.ts');
    await open('1', {
      variants: ['crush', 'gravity'],
      logic: { edits: [endless, credulous, idle].flatMap(({ edits }) => edits) },
    });
    await playOn(game, moveByKeys, 1);
    expect([hasEnded(game), game.faulted()]).toEqual([true, false]);
  });
});

test.each(['crush', 'gravity'])('the %s variant takes its provided code out of the starter', (variant) => {
  const starterWith = (variants: string[]) =>
    Object.keys(loadAssignment(kitFolder, 'code-crusher', { variants }).materials.starter);
  const [provided, stub] = [`ui/provided/${variant}.ts`, `src/${variant}.ts`];
  expect(starterWith([]).filter((name) => name === provided || name === stub)).toEqual([provided]);
  expect(starterWith([variant]).filter((name) => name === provided || name === stub)).toEqual([stub]);
});
