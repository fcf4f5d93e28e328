import { reachOf } from '../../src/authoring/verify/reach';
import { materialsOf } from '../support/materials';

const SUITE = 'grader/suites/demo/game.test.ts';
const IMPORT = "import { play } from '../../../solution/demo/src/game';\n";
const code = {
  'src/game.ts': "export { play } from './rules.js';\n",
  'src/rules.ts': 'export const play = () => 1;\n',
  'src/apart.ts': 'export const other = 2;\n',
};
const reach = (suite: string, changes = {}) =>
  reachOf({ ...materialsOf('', ''), suites: { [SUITE]: suite } }, 'game.test.ts', { ...code, ...changes });

test('verify runs a suite again for a change in any file that it can load, and for no other', () => {
  expect(reach(IMPORT)).toEqual({
    [SUITE]: IMPORT,
    'solution/demo/src/game.ts': code['src/game.ts'],
    'solution/demo/src/rules.ts': code['src/rules.ts'],
  });
});

test.each([
  ['requires a file by a name that it works out', `${IMPORT}require('../' + name);`, {}],
  ['reads files', `${IMPORT}import fs from 'node:fs';`, {}],
  ['runs a whole program', "import { run } from 'playmark/program';", {}],
  ['mocks a module', `${IMPORT}jest.mock(name);`, {}],
  [
    'meets code that imports as it runs',
    IMPORT,
    { 'src/rules.ts': 'export const play = (name) => import(name);' },
  ],
])('a suite that %s is always run', (_what, suite, changes) => {
  expect(reach(suite, changes)).toBeUndefined();
});
