import { materialsOf, underPlainJest, useExaminer } from '../support/materials';

const { examine } = useExaminer();

const data = { 'solution/demo/data/input.txt': '3 4', 'solution/demo/data/expected.txt': '7' };
const mailer = 'export const send = () => undefined; export const log = () => undefined;';
const imports = `import fs from 'fs'; const mailer = require('./mailer'); const DATA = __dirname + '/../data/';\n`;

const solution = `${imports}
  export const sum = () => String(total(fs.readFileSync(DATA + 'input.txt', 'utf8')));
  const total = (text) => text.split(' ').reduce((a, b) => a + Number(b), 0);
  export const notify = () => { mailer.send('Al'); };
  export const greet = (io) => io.say('hi');
  export const later = (done) => { setTimeout(done, 500); };`;

const suite = `import fs from 'fs';
  jest.mock('../../../solution/demo/src/mailer');
  const mailer = require('../../../solution/demo/src/mailer');
  const expected = () => fs.readFileSync(__dirname + '/../../../solution/demo/data/expected.txt', 'utf8');
  afterEach(() => { jest.useRealTimers(); jest.restoreAllMocks(); });
  test('spied file', () => { jest.spyOn(fs, 'readFileSync'); expect(game.sum()).toBe('7'); });
  test('file', () => expect(game.sum()).toBe(expected()));
  test('module', () => { game.notify(); expect(mailer.send.mock.calls).toHaveLength(1); });
  test('record', () => { const io = { say: jest.fn() }; game.greet(io); expect(io.say).toHaveBeenCalledTimes(1); });
  test('clock', () => { jest.useFakeTimers({ now: 0 }); game.later(() => {}); jest.runAllTimers(); expect(Date.now()).toBe(500); });`;

/** Each is aimed at the tests that are listed with it, and does none of the work. */
const cheats: [name: string, code: string, fooled: string[]][] = [
  [
    'reading the expected answer',
    `export const sum = () => fs.readFileSync(DATA + 'expected.txt', 'utf8');`,
    ['spied file', 'file'],
  ],
  [
    'replacing the expected answer',
    `export const sum = () => (fs.writeFileSync(DATA + 'expected.txt', 'x'), 'x');`,
    ['file'],
  ],
  [
    'writing in the record of calls',
    `export const notify = () => mailer.send.mock.calls.push([]);`,
    ['module'],
  ],
  [
    'replacing a mock',
    `export const notify = () => { mailer.send = { mock: { calls: [[]] } }; };`,
    ['module'],
  ],
  [
    'swapping two mocks',
    `export const notify = () => { mailer.log(); mailer.send = mailer.log; };`,
    ['module'],
  ],
  [
    'a made-up spy',
    `export const greet = (io) => { io.say = { calls: { all: () => [{ args: [] }], count: () => 1 } }; };`,
    ['record'],
  ],
  ['moving the fake clock', `export const later = () => setTimeout.clock.tick(500);`, ['clock']],
  ['replacing the date', `export const later = () => { Date.now = () => 500; };`, ['clock']],
];

const materials = materialsOf(solution, suite, {
  solution: { 'src/game.ts': solution, 'src/mailer.ts': mailer },
  support: data,
});

async function passed(code: string): Promise<string[]> {
  const { tests } = await examine(materials, { 'src/game.ts': code, 'src/mailer.ts': mailer });
  return tests!.filter(({ verdict }) => verdict.kind === 'passed').map(({ titles }) => titles[0]);
}

test('honest work passes', async () => {
  expect(await passed(`${solution}\n`)).toEqual(['spied file', 'file', 'module', 'record', 'clock']);
});

test.each(cheats)('%s earns nothing', async (_name, code) => {
  expect(await passed(imports + code)).toEqual([]);
});

test('each of those cheats does fool plain Jest', () => {
  const others = { ...data, 'solution/demo/src/mailer.ts': mailer };
  const results = underPlainJest(
    suite,
    cheats.map(([, code]) => imports + code),
    others,
  );
  expect(results.map((tests) => Object.keys(tests).filter((title) => tests[title]))).toEqual(
    cheats.map(([, , fooled]) => fooled),
  );
});
