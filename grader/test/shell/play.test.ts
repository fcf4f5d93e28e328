import { readFileSync } from 'node:fs';
import path from 'node:path';
import { create as createTar } from 'tar';
import { play, type PlayOptions } from '../../src/cli/playing/play';
import { checkout } from '../support/playmark';
import { describeWith } from '../support/programs';
import { scratchFolder } from '../support/scratch';
import { PlayedGame } from '../support/terminal';
import { openTmux } from '../support/tmux';

const solution = readFileSync(path.join(checkout, 'solution/hangman/src/hangman.ts'), 'utf8');

let game: PlayedGame | undefined;
afterEach(async () => {
  await game?.close();
  game = undefined;
});

function start(words: string[], options: PlayOptions = {}) {
  return (game = new PlayedGame((terminal) => play(words, options, terminal)));
}

/** An instructor's course, with no shared/, package.json or node_modules. */
function smallCourse() {
  const source = `export function greet() {
    // playmark:if loud
    return 'HELLO';
    // playmark:end
    return 'hello';
  }`;
  return scratchFolder({
    'specs/greet/assignment.yaml': 'title: Greet',
    'specs/greet/scheme.csv': 'id,title,kind,marks,variant\na,A,tests,1,\nb,B,types,1,loud',
    'starter/greet/src/greet.ts': 'export function greet() {}',
    'solution/greet/src/greet.ts': source,
    'grader/suites/greet/greet.test.ts': '',
    'starter/greet/ui/game.ts': `
      import { plain } from '../../shared';
      export const game = { title: 'Greet', blurb: 'Says hello.', async start(host) {
        host.text.write(plain(host.logic.module('greet').greet()));
        // playmark:if loud
        host.text.write('!');
        // playmark:end
        host.text.print(' ' + host.variants.length);
      } };`,
  });
}

describe('play', () => {
  test('opens a menu of the games, and a click starts one on the reference', async () => {
    const menu = start([], { seed: '7' });
    await menu.waitFor('Finish the word before the figure.');
    await menu.clickText('Hangman');
    await menu.waitFor('Choose a topic');
    expect(menu.lines()[0]).toContain('Running the reference solution · seed 7');
  });

  test.each([
    [undefined, 'hello 0'],
    ['loud', 'HELLO! 1'],
    ['all', 'HELLO! 1'],
  ])(
    'runs a game from another course, with --variants %s in its interface and logic',
    async (variants, said) => {
      const played = start([], { course: smallCourse(), variants });
      await played.waitFor('Says hello.');
      await played.press('enter');
      expect(await played.close()).toBe(0);
      expect(played.lines()).toContain(said);
    },
  );

  test('lists a game’s own flags', async () => {
    const played = start(['hangman'], { help: true });
    await played.close();
    expect(played.text()).toContain('--words FILE');
  });

  test.each([
    [['hangmn'], {}, 'Did you mean "hangman"?'],
    [['hangman'], { variants: 'loud' }, 'the variant "loud"'],
    [['hangman'], { from: 'no-such-folder' }, 'no-such-folder: there is no such folder or file.'],
    [['hangman'], { from: scratchFolder({ 'notes.txt': '' }) }, 'No source file was found'],
    [[], { from: scratchFolder({ 'a.ts': '' }) }, 'do not say which game it is'],
  ])('explains a wrong call: %j', async (words, options, message) => {
    const failure = { name: 'InputError', message: expect.stringContaining(message) };
    await expect(new PlayedGame((terminal) => play(words, options, terminal)).close()).rejects.toMatchObject(
      failure,
    );
  });
});

describeWith('tmux', 'in a real terminal', () => {
  const modes = '#{alternate_on} #{mouse_all_flag} #{mouse_sgr_flag} #{cursor_flag}';

  test('a student’s archive is tested first, survives its faults, and leaves the terminal as it was', async () => {
    const work = solution
      .replace(
        'return FIGURE.slice(0, misses);',
        `if (misses === 1) FIGURE.timer ??= setTimeout(() => { throw new Error('late'); });\n$&`,
      )
      .replace('const typed =', `while (text === 't');\n$&`);
    const cwd = scratchFolder({
      'ann/src/Hangman.ts': work.replace(`kind: 'invalid' };\n  }`, `kind: 'new' };\n  }`),
      'w.csv': 'word\nfig',
    });
    await createTar({ cwd, file: path.join(cwd, 'ann.tgz'), gzip: true }, ['ann']);
    const terminal = await openTmux(['play', '--from', 'ann.tgz', '--words', 'w.csv'], { cwd });
    try {
      expect(await terminal.waitFor('Not ready yet ─')).toMatch(/ann\.tgz[^]*readGuess +failing/);
      expect(terminal.ask(modes)).toBe('1 1 1 0');
      terminal.keys('Enter', 'Enter', 'z');
      await terminal.waitFor('Error: late');
      terminal.keys('Enter', 't');
      expect(await terminal.waitFor('readGuess did not finish')).toContain(`while (text === 't');`);
      terminal.keys('Enter', 'f', 'i', 'g');
      await terminal.waitFor('You got it!');
      terminal.keys('C-c');
      await terminal.waitFor('[exit 0]');
      expect(terminal.ask(modes)).toBe('0 0 0 1');
    } finally {
      terminal.close();
    }
  });

  test('a signal leaves the terminal as it was', async () => {
    const course = scratchFolder({
      'specs/wait/assignment.yaml': 'title: Wait',
      'specs/wait/scheme.csv': 'id,title,kind,marks\na,A,tests,1',
      'starter/wait/src/a.ts': '',
      'solution/wait/src/a.ts': '',
      'grader/suites/wait/a.test.ts': '',
      'starter/wait/ui/game.ts': `export const game = { title: 'Wait', start: (host) => host.show({
        help: [], keys: () => [], init: () => 0, update: () => 0,
        draw: (_, canvas) => canvas.text(0, 0, 'pid ' + process.pid + ' ' + canvas.width + ' wide'),
      }) };`,
    });
    const terminal = await openTmux(['play', 'wait', '--course', course]);
    try {
      await terminal.waitFor('80 wide');
      terminal.resize(100, 30);
      process.kill(Number(/pid ([1-9]\d*)/.exec(await terminal.waitFor('100 wide'))![1]), 'SIGTERM');
      await terminal.waitFor('[exit 143]');
      expect(terminal.ask(modes)).toBe('0 0 0 1');
    } finally {
      terminal.close();
    }
  });
});
