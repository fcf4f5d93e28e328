import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { storyOfEnding, storyOfNight } from '../../../../solution/koala-rescue/src/story';
import { launch } from '../../../../starter/shared/launch';
import { requestFor } from '../../support/game-logic';
import { scratchFolder } from '../../support/scratch';
import { mutantNames, PlayedGame, playText, type GameOptions } from '../../support/terminal';

const WHOLE_GAME = `Ada\n150\n${'A\nB\nC\nD\n'.repeat(10)}`;
const TREES = '2,4,5,0,6\n'.repeat(10);

async function mission(
  options: GameOptions & { input?: string } = {},
  files: Record<string, string | Buffer> = {},
) {
  const cwd = options.cwd ?? scratchFolder(files);
  const run = await playText('koala-rescue', { input: WHOLE_GAME, cwd, ...options });
  const read = (name: string) => readFileSync(path.join(cwd, name), 'utf8');
  return { ...run, files: readdirSync(cwd).sort(), read };
}

const rescueThat = (body: string) => ({
  files: { 'rescue.ts': `export function runRescue(io: any) {\n${body}\n}` },
});

test('a mission runs from the welcome to updatedTrees.txt, in 80 columns, and its seed repeats it', async () => {
  const { status, stdout, files, read } = await mission();
  expect([status, files]).toEqual([0, ['updatedTrees.txt']]);
  expect(stdout).toMatch(/Welcome[^]*Point 10 of 10[^]*Thank you, Ada[^]*Mission (over|accomplished)/);
  expect(read('updatedTrees.txt')).toMatch(/^(\d+(,\d+){4}\n){10}$/);
  expect(Math.max(...stdout.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
  expect((await mission()).stdout).toBe(stdout);
  expect((await mission({ seed: 2 })).stdout).not.toBe(stdout);
});

test('the end of input ends the mission politely', async () => {
  const { status, stdout, files } = await mission({ input: 'Ada\n150\nA' });
  expect([status, files]).toEqual([0, []]);
  expect(stdout).toMatch(/Goodbye!\n$/);
});

describe('the story', () => {
  test('tells of each cause of death, and of the ending, before the figures', async () => {
    const { stdout } = await mission({ input: `Ada\n100\n${'D\n'.repeat(10)}` });
    expect(stdout).toMatch(/night falls\.\n.*injured koalas? will not wake\.\n[^=]*Deaths here: +\d+\n/);
    expect(stdout).toMatch(/Ada leads the team out[^]*the eight koalas it has lost[^]*Koalas lost: 8/);
  });

  test('fits 80 columns at its longest', () => {
    const lines = [0, 1, 2, 3, 5, 7, 110].flatMap((count) => [
      ...storyOfNight(count, { injury: count, hunger: count, exposure: count, predators: count }, count),
      ...storyOfNight(count, { injury: 0, hunger: 0, exposure: 0, predators: 0 }, count),
      ...storyOfEnding('A'.repeat(15), count, count, count),
    ]);
    expect(lines.filter((line) => line.length >= 80)).toEqual([]);
  });
});

describe('another go', () => {
  test('is offered at a keyboard, until the player says no', async () => {
    const request = requestFor('koala-rescue', { cwd: scratchFolder() });
    const game = new PlayedGame(
      (terminal) => {
        terminal.input.push(`${WHOLE_GAME}y\n${WHOLE_GAME.replace('Ada', 'Bo')}\n${WHOLE_GAME}`);
        return launch(request, terminal);
      },
      { rows: 2000 },
    );
    expect(await game.close()).toBe(0);
    expect(game.text().match(/Thank you, \w+|Go again/g)).toEqual([
      'Thank you, Ada',
      'Go again',
      'Thank you, Bo',
      'Go again',
    ]);
  });

  test('is not offered to a pipe, whatever is left in it', async () => {
    const { status, stdout } = await mission({ input: `${WHOLE_GAME}y\n${WHOLE_GAME}` });
    expect([status, stdout]).toEqual([0, (await mission()).stdout]);
    expect(stdout).toMatch(/saved in updatedTrees.txt.\n$/);
  });
});

describe('--trees', () => {
  const args = ['--trees', 'mine.txt'];

  test('reads a file that was saved as UTF-16 the same, and leaves it alone', async () => {
    const clean = await mission({ args }, { 'mine.txt': TREES });
    const saved = Buffer.from(`\uFEFF${TREES.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect((await mission({ args }, { 'mine.txt': saved })).stdout).toBe(clean.stdout);
    expect([clean.status, clean.read('mine.txt')]).toEqual([0, TREES]);
  });

  test('names the file, the line and the cause of a fault', async () => {
    const { status, stdout, stderr } = await mission({ args }, { 'mine.txt': `\n1,2,3\n${TREES}` });
    expect(stdout).toContain('line 2: there must be 5 counts, not 3');
    expect([status, stderr]).toEqual([2, expect.stringContaining('mine.txt')]);
  });

  test('explains a file that is not there', async () => {
    expect(await mission({ args })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no such file'),
    });
  });

  test('never overwrites its input', async () => {
    const run = await mission({ args: ['--trees', './updatedTrees.txt'] }, { 'updatedTrees.txt': TREES });
    expect([run.status, run.read('updatedTrees.txt')]).toEqual([2, TREES]);
    expect(run.stderr).toContain('Copy it to another name');
  });
});

test('a file that cannot be saved is explained, after the summary, and leaves no draft', async () => {
  const cwd = scratchFolder();
  mkdirSync(path.join(cwd, 'updatedTrees.txt'));
  const { status, stdout, files } = await mission({ cwd });
  expect(stdout).toMatch(/Amount spent[^]*Sorry, updatedTrees.txt could not be written/);
  expect([status, files]).toEqual([2, ['updatedTrees.txt']]);
});

describe('wrong code', () => {
  test.each([...mutantNames('koala-rescue').map((mutant) => ({ mutant })), { alternative: 'state-machine' }])(
    'a mission with %j runs to its summary',
    async (logic) => {
      expect(await mission({ logic })).toMatchObject({
        status: 0,
        stdout: expect.stringContaining('Mission '),
      });
    },
  );

  test('the bare stubs say what is not written', async () => {
    const { status, stderr } = await mission({ logic: 'stubs' });
    expect([status, stderr]).toEqual([1, expect.stringContaining('runRescue is not written yet')]);
  });

  test.each([
    ['a silent loop', 'for (;;) {}', /did not finish[^]*rescue.ts:2/],
    ['a loop that prints', 'for (;;) io.say("Invalid choice");', /kept printing/],
    ['asking for ever', 'for (;;) io.ask("Name? ");', /asked again after the input had ended/],
    ['a write to the input', 'try { io.writeFile("trees.txt", ""); } catch {}', /tried to write "trees.txt"/],
    ['a read of another file', 'io.readFile("data/trees.txt");', /Rule 5: read trees.txt/],
  ])('%s is stopped and explained', async (_, body, explanation) => {
    const { status, stdout, stderr, files } = await mission({ logic: rescueThat(body), limitMs: 200 });
    expect([status, stderr, files]).toEqual([1, expect.stringMatching(explanation), []]);
    expect(stdout.length).toBeLessThan(30_000);
  });
});
