/** A title, code, the slip that makes it wrong, and a test's body. */
export type Case = [title: string, code: string, slip: [string, string], body: string];

export const timers: Case[] = [
  [
    'an interval',
    `export class Watch { n = 0; start() { this.id = setInterval(() => this.n++, 1000); } stop() { clearInterval(this.id); } }`,
    ['clearInterval(this.id);', ''],
    `jest.useFakeTimers(); const w = new game.Watch(); w.start(); jest.advanceTimersByTime(2999); expect(w.n).toBe(2); expect(jest.getTimerCount()).toBe(1); w.stop(); jest.advanceTimersByTime(5000); expect([w.n, jest.getTimerCount()]).toEqual([2, 0]);`,
  ],
  [
    'a debounce',
    `export const debounce = (f, ms) => { let t; return (x) => { clearTimeout(t); t = setTimeout(f, ms, x); }; };`,
    ['clearTimeout(t);', ''],
    `jest.useFakeTimers(); const f = jest.fn(); const d = game.debounce(f, 50); d(1); jest.advanceTimersByTime(49); d(2); jest.runAllTimers(); expect(f.mock.calls).toEqual([[2]]);`,
  ],
  [
    'only pending timers',
    `export const again = (f) => setTimeout(() => { f(); again(f); }, 10);`,
    ['again(f); }', '}'],
    `jest.useFakeTimers(); const f = jest.fn(); game.again(f); jest.runOnlyPendingTimers(); jest.advanceTimersToNextTimer(2); expect(f).toHaveBeenCalledTimes(3); jest.clearAllTimers(); expect(jest.getTimerCount()).toBe(0);`,
  ],
  [
    'timers between awaits',
    `export async function retry(f) { for (let wait = 100; ; wait *= 2) { try { return await f(); } catch { await new Promise((go) => setTimeout(go, wait)); } } }`,
    ['wait *= 2', 'wait *= 3'],
    `jest.useFakeTimers(); const f = jest.fn().mockRejectedValue(1); const p = game.retry(f); await jest.advanceTimersByTimeAsync(300); expect(f).toHaveBeenCalledTimes(3); f.mockResolvedValue(7); await jest.runAllTimersAsync(); expect(await p).toBe(7);`,
  ],
  [
    'the system time',
    `export const stamp = () => [new Date().toISOString(), Date.now(), performance.now(), new Date()];`,
    ['Date.now()', 'Date.now() + 1'],
    `jest.useFakeTimers({ now: 5 }).setSystemTime(new Date('2001-02-03')); jest.advanceTimersByTime(40); expect(game.stamp()).toEqual(['2001-02-03T00:00:00.040Z', Date.now(), 40, new Date()]); jest.useRealTimers(); expect(game.stamp()[1]).toBeGreaterThan(1.7e12);`,
  ],
  [
    'ticks',
    `export const soon = (f) => { process.nextTick(f, 'tick'); setImmediate(f, 'immediate'); };`,
    ['process.nextTick', 'setImmediate'],
    `jest.useFakeTimers(); const f = jest.fn(); game.soon(f); await null; expect(f).not.toHaveBeenCalled(); jest.runAllTicks(); expect(f.mock.calls).toEqual([['tick']]);`,
  ],
  [
    'legacy timers',
    `export const beat = (f) => setInterval(f, 250);`,
    ['250', '251'],
    `jest.useFakeTimers({ legacyFakeTimers: true }); const f = jest.fn(); game.beat(f); expect(setInterval).toHaveBeenLastCalledWith(f, 250); jest.advanceTimersByTime(1000); expect(f).toHaveBeenCalledTimes(4);`,
  ],
  [
    'a spy on a timer',
    `export const nap = () => new Promise((go) => setTimeout(go, 5));`,
    ['go, 5', 'go, 6'],
    `jest.spyOn(global, 'setTimeout'); await game.nap(); expect(setTimeout).toHaveBeenCalledWith(expect.any(Function), 5);`,
  ],
];

export const spies: Case[] = [
  [
    'console',
    `export const hello = (name) => { console.log('Hello', { name }); console.error('!'); };`,
    [`'Hello'`, `'Hullo'`],
    `const log = jest.spyOn(console, 'log').mockImplementation(() => {}); const { error } = console; const said = []; console.error = (x) => said.push(x); game.hello('Al'); console.error = error; expect(log.mock.calls).toEqual([['Hello', { name: 'Al' }]]); expect(said).toEqual(['!']);`,
  ],
  [
    'chance',
    `export const roll = () => 1 + Math.floor(Math.random() * 6);`,
    ['1 + ', ''],
    `jest.spyOn(Math, 'random').mockReturnValueOnce(0).mockReturnValueOnce(0.99); expect([game.roll(), game.roll()]).toEqual([1, 6]); jest.restoreAllMocks(); const { random } = Math; Math.random = () => 0.5; const n = game.roll(); Math.random = random; expect(n).toBe(4);`,
  ],
  [
    'the date',
    `export const age = (born) => Date.now() - born; export const year = () => new Date().getFullYear();`,
    ['- born', '+ born'],
    `jest.spyOn(Date, 'now').mockReturnValue(100); expect(game.age(1)).toBe(99); const day = new Date(1999, 5); jest.spyOn(global, 'Date').mockImplementation(() => day); expect(game.year()).toBe(1999);`,
  ],
  [
    'fetch',
    `export async function title(id) { const r = await fetch('https://example.invalid/' + id, { method: 'GET' }); if (!r.ok) throw new Error('no'); return (await r.json()).title; }`,
    ['!r.ok', 'false'],
    `jest.spyOn(global, 'fetch').mockResolvedValueOnce({ ok: true, json: async () => ({ title: 'T' }) }).mockResolvedValueOnce({ ok: false, json: async () => ({}) }); expect(await game.title(1)).toBe('T'); expect(fetch).toHaveBeenCalledWith('https://example.invalid/1', { method: 'GET' }); await expect(game.title(2)).rejects.toThrow('no');`,
  ],
  [
    'process',
    `export function main() { process.stdout.write(process.env.WORD + process.argv[2]); process.exit(3); }`,
    ['exit(3)', 'exit(1)'],
    `const write = jest.spyOn(process.stdout, 'write').mockReturnValue(true); jest.spyOn(process, 'exit').mockImplementation((n) => { throw new Error('exit ' + n); }); process.env.WORD = 'a'; jest.replaceProperty(process, 'argv', ['', '', 'b']); expect(() => game.main()).toThrow('exit 3'); expect(write).toHaveBeenCalledWith('ab');`,
  ],
  [
    'a new global',
    `export const save = (x) => notebook.setItem('k', x);`,
    [`'k'`, `'j'`],
    `global.notebook = { setItem: jest.fn() }; game.save(1); expect(notebook.setItem).toHaveBeenCalledWith('k', 1); delete global.notebook;`,
  ],
  [
    'a method of the language',
    `export function twice(list) { const out = []; for (const x of list) out.push(x * 2); return out; }`,
    ['return out;', 'return out.map((x) => x);'],
    `const map = jest.spyOn(Array.prototype, 'map'); const out = game.twice([1]); const calls = map.mock.calls.length; map.mockRestore(); expect([out, calls]).toEqual([[2], 0]);`,
  ],
  [
    'a prototype and an instance',
    `export class Till { tax() { return 1; } fee() { return 1; } total() { return 10 + this.tax() + this.fee(); } }`,
    ['this.tax()', '1'],
    `jest.spyOn(game.Till.prototype, 'tax').mockReturnValue(5); const till = new game.Till(); jest.spyOn(till, 'fee'); expect(till.total()).toBe(16); expect(till.fee).toHaveBeenCalledTimes(1); jest.restoreAllMocks(); expect(till.total()).toBe(12);`,
  ],
  [
    'an export',
    `export const rate = () => 2; export const price = (n) => n * rate();`,
    ['n * rate()', 'n * 2'],
    `const rate = jest.spyOn(game, 'rate'); expect(game.price(2)).toBe(4); rate.mockReturnValue(5); expect(game.price(2)).toBe(10); expect(game.rate).toHaveBeenCalledTimes(2); rate.mockRestore(); expect(game.price(2)).toBe(4); const real = game.rate; (game as any).rate = () => 0; expect(game.price(2)).toBe(0); (game as any).rate = real; expect(game.price(2)).toBe(4);`,
  ],
];

export const fileImports = `import fs from 'node:fs'; import * as fsp from 'fs/promises'; import os from 'os'; import path from 'path'; import * as readline from 'readline';\n`;

export const files: Case[] = [
  [
    'a fixture',
    `export const first = () => fs.readFileSync(path.join(__dirname, '../data/lines.txt'), 'utf8').split('\\r\\n')[0];`,
    ['[0]', '[1]'],
    `expect(game.first()).toBe('one');`,
  ],
  [
    'lines of a stream',
    `export async function lines(file) { const all = []; for await (const line of readline.createInterface({ input: fs.createReadStream(file, { highWaterMark: 4 }), crlfDelay: Infinity })) all.push(line); return all; }`,
    ['all.push', 'all.unshift'],
    `expect(await game.lines(path.join(DATA, 'lines.txt'))).toEqual(['one', 'twö', '', 'end']);`,
  ],
  [
    'bytes',
    `export const flip = async (from, to) => { const bytes = (await fsp.readFile(from)).reverse(); await fsp.writeFile(to, bytes); return bytes; };`,
    ['.reverse()', ''],
    `const dir = scratch(); fs.writeFileSync(dir + '/a', Buffer.from([0, 255, 128])); expect(await game.flip(dir + '/a', dir + '/b')).toEqual(Buffer.from([128, 255, 0])); expect(fs.readFileSync(dir + '/b')).toEqual(Buffer.from([128, 255, 0]));`,
  ],
  [
    'callbacks and errors',
    `export const size = (file, done) => fs.stat(file, (error, stats) => done(error?.code ?? stats.size));`,
    ['error?.code', 'error?.message'],
    `expect(await new Promise((done) => game.size(scratch() + '/none', done))).toBe('ENOENT');`,
  ],
  [
    'a piped stream',
    `export const copy = (from, to) => require('stream/promises').pipeline(fs.createReadStream(from), fs.createWriteStream(to, { flags: 'a' }));`,
    [`flags: 'a'`, `flags: 'w'`],
    `const to = scratch() + '/to'; await fsp.writeFile(to, '>'); await game.copy(DATA + '/lines.txt', to); expect(await fsp.readFile(to, 'utf8')).toMatch(/^>one/);`,
  ],
  [
    'folders',
    `export function tidy(dir) { fs.renameSync(dir + '/in', dir + '/out'); fs.rmSync(dir + '/old', { recursive: true }); }`,
    [`fs.rmSync(dir + '/old', { recursive: true });`, ''],
    `const dir = scratch(); for (const name of ['in', 'old']) { fs.mkdirSync(dir + '/' + name + '/deep', { recursive: true }); fs.writeFileSync(dir + '/' + name + '/deep/f', name); } game.tidy(dir); expect(fs.readdirSync(dir)).toEqual(['out']); expect(fs.readFileSync(dir + '/out/deep/f', 'utf8')).toBe('in');`,
  ],
  [
    'a listing',
    `export const names = (dir) => fs.readdirSync(dir).sort();`,
    ['.sort()', '.slice(1)'],
    `expect(game.names(DATA)).toEqual(['lines.txt', 'unread.txt']);`,
  ],
  [
    'a spy on fs',
    `export const setting = (file) => fs.readFileSync(file, 'utf8').trim();`,
    ['.trim()', ''],
    `const read = jest.spyOn(fs, 'readFileSync').mockReturnValueOnce(' on '); expect(game.setting('x')).toBe('on'); expect(game.setting(DATA + '/lines.txt')).toMatch(/^one/); expect(read).toHaveBeenCalledTimes(2);`,
  ],
];
