import type { Case } from './cases';

export const modules: Record<string, string> = {
  'src/mailer.ts': `export const LIMIT = 3; export function send() { throw new Error('real'); } export default class Outbox { static open() { return 1; } count() { return 1; } }`,
  'src/rates.ts': `export const rate = () => 1; export const round = (n) => Math.round(n);`,
  'src/db.ts': `export const find = () => 'real';`,
  'src/__mocks__/db.ts': `export const find = jest.fn(() => 'manual');`,
  'src/counter.ts': `let n = 0; export const next = () => ++n;`,
  'src/flag.ts': `export const on = false;`,
};

export const moduleImports = `import Outbox, * as mailer from './mailer'; import { rate, round } from './rates'; import { find } from './db'; import { execSync } from 'node:child_process'; import { EOL } from 'os';\n`;

/** `SRC` stands for the way from the tests to the source. */
export const mocking = `import Outbox, { send, LIMIT } from 'SRC/mailer'; import { find } from 'SRC/db'; import { execSync } from 'child_process';
  import { jest } from '@jest/globals';
  jest.mock('SRC/mailer');
  jest.mock('SRC/rates', () => ({ ...jest.requireActual('SRC/rates'), rate: jest.fn(() => 1.26) }));
  jest.mock('SRC/db').mock('child_process', () => ({ execSync: jest.fn(() => 'main ') }));
  jest.mock('os', () => ({ ...jest.requireActual('os'), EOL: '|' }));
  jest.mock('a-package', () => Object.assign(jest.fn(), { get: jest.fn(async () => ({ data: 4 })) }), { virtual: true });\n`;

export const mocks: Case[] = [
  [
    'an automatic mock',
    `export const notify = (to) => mailer.send(to, mailer.LIMIT);`,
    ['send(to,', 'send(null,'],
    `jest.mocked(send).mockReturnValue('sent'); expect(game.notify('Al')).toBe('sent'); expect(send).toHaveBeenCalledWith('Al', 3); expect(LIMIT).toBe(3);`,
  ],
  [
    'a mocked class',
    `export const waiting = () => new Outbox('box').count(Outbox.open());`,
    [`'box'`, `'bag'`],
    `Outbox.open.mockReturnValue(8); game.waiting(); expect(Outbox).toHaveBeenCalledWith('box'); expect(Outbox.mock.instances[0].count).toHaveBeenCalledWith(8);`,
  ],
  [
    'a factory with actual parts',
    `export const convert = (n) => round(n * rate());`,
    ['round(n * rate())', 'n * rate()'],
    `expect(game.convert(10)).toBe(13);`,
  ],
  [
    'a __mocks__ folder',
    `export const lookUp = (id) => find(id);`,
    ['find(id)', `'manual'`],
    `expect(game.lookUp(4)).toBe('manual'); expect(find).toHaveBeenCalledWith(4); expect(jest.requireActual('SRC/db').find()).toBe('real');`,
  ],
  [
    "Node's modules",
    `export const branch = () => execSync('git branch').trim() + EOL;`,
    ['.trim()', ''],
    `expect(game.branch()).toBe('main|'); expect(execSync).toHaveBeenCalledWith('git branch');`,
  ],
  [
    'a package',
    `export const load = async () => (await require('a-package').get('/x')).data;`,
    [`'/x'`, `'/y'`],
    `expect(await game.load()).toBe(4); expect(require('a-package').get).toHaveBeenCalledWith('/x');`,
  ],
  [
    'fresh modules',
    `export const ticket = () => require('./counter').next() + (require('./flag').on ? 100 : 0);`,
    ['100', '10'],
    `expect([game.ticket(), game.ticket()]).toEqual([1, 2]); jest.isolateModules(() => expect(require('SRC/counter').next()).toBe(1)); expect(game.ticket()).toBe(3); jest.resetModules(); jest.doMock('SRC/flag', () => ({ on: true })); expect(require('SRC/game').ticket()).toBe(101);`,
  ],
];
