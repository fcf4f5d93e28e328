import { materialsOf, useExaminer } from '../support/materials';

const { examine, outcomes } = useExaminer();

// This does next to nothing itself, so only the boundary's own cost could take it over the limit.
const source = `const zeros = Array(2000).fill(0);
export const grid = () => [0, 1, 2, 3, 4, 5, 6, 7].map(() => zeros.slice(0, 8));
export const list = () => zeros.slice();
export const count = (items) => items.length;
export const ticks = (left) => new Promise((done) => {
  const timer = setInterval(() => --left || (clearInterval(timer), done()), 1);
});
`;
const TRAFFIC = {
  'grids returned': 'for (let i = 0; i < 4000; i++) game.grid();',
  'long lists returned': 'for (let i = 0; i < 1500; i++) game.list();',
  'objects passed':
    'for (let i = 0; i < 300; i++) game.count(Array.from({ length: 200 }, (_, x) => ({ x, y: 1 })));',
  'timers awaited': 'await game.ticks(4900);',
};
const suite = Object.entries(TRAFFIC)
  .map(([title, body]) => `test('${title}', async () => { ${body} expect(game.count([1])).toBe(1); });`)
  .join('\n');
const materials = materialsOf(source, suite, { limits: { cpuSeconds: 0.5, memoryMb: 256 } });
const allPassed = Object.fromEntries(Object.keys(TRAFFIC).map((title) => [title, 'passed']));

test('carrying values for a hidden test is not charged to the student', async () => {
  expect(await outcomes(materials, source)).toEqual(allPassed);
});

test("nor is carrying them between the student's own tests and the reference", async () => {
  const files = {
    'src/game.ts': source,
    'test/own.test.ts': `import * as game from '../src/game';\n${suite}`,
  };
  const { mutants } = await examine(materials, files, { checks: ['mutants'] });
  expect(mutants).toMatchObject({ validTests: Object.keys(TRAFFIC).length, invalidTests: [] });
});
