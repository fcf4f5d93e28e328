import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { Modules, resolveImport } from '../../../starter/shared/guard/modules';
import { sourceText } from '../../../starter/shared/guard/source-text';
import { launch } from '../../../starter/shared/launch';
import { compileInterface } from '../../../starter/shared/load-game';
import { requestFor } from '../support/game-logic';
import { scratchFolder } from '../support/scratch';
import { PlayedGame } from '../support/terminal';

/** Plays wrong code that is being worked on. `mend` saves the solution over it. */
async function playing(id: string, file: string, find: string, replace: string, args: string[] = []) {
  const right = requestFor(id, { args }).files;
  const request = requestFor(id, { logic: { edits: [{ file, find, replace }] }, args });
  const folder = scratchFolder();
  let { files } = request;
  const game = new PlayedGame((terminal) =>
    launch({ ...request, work: { folder, read: () => files } }, terminal),
  );
  await game.flush();
  const saved = () =>
    readFileSync(path.join(folder, 'test', readdirSync(path.join(folder, 'test'))[0]), 'utf8');
  return { game, saved, wrong: files, right, mend: () => (files = right) };
}

/** Runs a saved file's one test on some code. */
function run(text: string, project: Record<string, string>) {
  const files = { ...project, 'test/saved.test.ts': text };
  const modules = new Modules(files, (file) => ({
    code: compileInterface(files[file], file),
    url: file,
    scope: {
      expect,
      jest,
      test: (_, body) => body(),
      require: (name) => modules.load(resolveImport(files, file, name)),
    },
  }));
  modules.load('test/saved.test.ts');
}

const SHEEPDOG = ['--field', 'fixed', '--level', 'basic'];

test.each<[string, string, string, string, string, string[], string[]]>([
  ['a wrong result', 'hangman', 'hangman.ts', 'return masked;', "return masked + '!';", [], ['enter']],
  [
    'a changed argument',
    'hangman',
    'hangman.ts',
    'const isHit =',
    'round.tried.push(letter); const isHit =',
    [],
    ['enter', 'e'],
  ],
  ['Math.random', 'hangman', 'hangman.ts', 'floor(random()', 'floor(Math.random()', [], ['enter']],
  [
    'a throw that depends on chance',
    'hangman',
    'hangman.ts',
    'floor(random()',
    'floor((random() > 0 ? oops : 0)',
    [],
    ['enter'],
  ],
  [
    'a throw on the second move of a game',
    'sheepdog',
    'trial.ts',
    'this.moves += 1;',
    'if (++this.moves === 2) oops;',
    SHEEPDOG,
    ['up', 'down'],
  ],
])('%s is saved as a test that fails until it is mended', async (_, id, file, find, replace, args, keys) => {
  const { game, saved, wrong, right } = await playing(id, file, find, replace, args);
  await game.press(...keys);
  expect(game.text()).toContain('s save as a test');
  await game.press('s');
  expect(game.text()).toMatch(/Saved as test\/saved-\w+-1.test.ts/);
  await game.close();
  expect(() => run(saved(), wrong)).toThrow('expect(');
  run(saved(), right);
});

test('a save closes the fault, and the same round goes on with the new code', async () => {
  const { game, mend } = await playing('hangman', 'hangman.ts', 'const isHit =', 'oops; const isHit =');
  await game.press('enter', 'z');
  expect(game.text()).toContain('applyGuess threw an error');
  mend();
  await game.waitFor('Reloaded src/hangman.ts');
  await game.press('z');
  expect(game.text()).not.toContain('threw an error');
  expect(JSON.stringify(game.state())).toContain('"tried":["z"]');
  await game.close();
});

test('Sheepdog plays the moves so far again on the saved code', async () => {
  const { game, mend } = await playing(
    'sheepdog',
    'trial.ts',
    'this.moves += 1;',
    'this.moves += 10;',
    SHEEPDOG,
  );
  await game.press('up');
  mend();
  await game.waitFor('Reloaded src/trial.ts');
  await game.press('down');
  expect(game.state<any>().report.sight.moves).toBe(2);
  await game.close();
});

test('a fault in a rule of Birds can be saved, and the birds fly on when it is mended', async () => {
  const { game, mend, saved, wrong, right } = await playing(
    'birds',
    'rules/lead.ts',
    'bird.speed);',
    'NaN);',
  );
  await game.press('1');
  await game.advance(200);
  await game.press('s');
  expect(() => run(saved(), wrong)).toThrow('a vector of two finite numbers');
  run(saved(), right);
  mend();
  await game.waitFor('Reloaded src/rules/lead.ts');
  const { flight } = game.state<any>();
  const [before] = flight.birds;
  await game.press('space');
  await game.advance(200);
  expect(game.faulted()).toBe(false);
  expect(flight.birds[0].position).not.toEqual(before.position);
  await game.close();
});

test('any plain value is written as code that makes it again', () => {
  fc.assert(
    fc.property(
      fc.anything({ withSet: true, withMap: true, withBigInt: true, stringUnit: 'binary' }),
      (value) => {
        expect(new Function(`return (${sourceText(value, () => undefined)})`)()).toEqual(value);
      },
    ),
    { seed: 1 },
  );
});
