import type { Case } from './data-cases';

export const objects: Case[] = [
  [
    'classes',
    `export class Point { static made = 0; constructor(public x = 0, public y = 0) { Point.made++; } plus(o) { return new Point(this.x + o.x, this.y + o.y); } }`,
    ['this.y + o.y', 'this.y'],
    `const p = new game.Point(1, 2).plus(new game.Point(1, 1)); expect(p).toEqual({ x: 2, y: 3 }); expect(p).toStrictEqual(new game.Point(2, 3)); expect(p).not.toStrictEqual({ x: 2, y: 3 }); expect(p).toBeInstanceOf(game.Point); expect(p).toEqual(expect.any(game.Point)); expect({ ...p }).toEqual(JSON.parse(JSON.stringify(p))); expect(structuredClone(p)).toEqual({ x: 2, y: 3 }); expect(p.constructor.name).toBe('Point');`,
  ],
  [
    'statics',
    `export class Base { static made = 0; static make() { this.made++; return new this(); } } export class Derived extends Base {}`,
    ['new this()', 'new Base()'],
    `expect(game.Derived.make()).toBeInstanceOf(game.Derived); expect([game.Base.made, game.Derived.made]).toEqual([0, 1]);`,
  ],
  [
    'private state',
    `export class Purse { #n = 0; get n() { return this.#n; } set n(v) { if (v < 0) throw new RangeError('low'); this.#n = v; } }`,
    ['v < 0', 'v < -9'],
    `const p = new game.Purse(); p.n = 3; expect(() => { p.n = -1; }).toThrow(RangeError); expect(p).toMatchObject({ n: 3 }); expect(Object.keys(p)).toEqual([]);`,
  ],
  [
    'fields set by the test',
    `export class Box { items = []; label = 'a'; size() { return this.items.length + this.label.length; } }`,
    ['this.items.length +', ''],
    `const b = new game.Box(); b.items.push(1); b.label = 'abc'; expect(b.size()).toBe(4); delete b.label; expect('label' in b).toBe(false);`,
  ],
  [
    'frozen instances',
    `export class Card { list = [1]; constructor() { Object.freeze(this); } }`,
    ['Object.freeze(this);', ''],
    `const c = new game.Card(); expect(Object.isFrozen(c)).toBe(true); expect(() => { c.list = 1; }).toThrow(TypeError); expect(c).toEqual({ list: [1] });`,
  ],
  [
    'a subclass in the test',
    `export abstract class Shape { constructor(public name) {} abstract area(); text() { return this.name + this.area(); } }`,
    ['this.area()', '0'],
    `class Square extends game.Shape { #side = 3; area() { return this.#side ** 2; } } const s = new Square('s'); expect(s.text()).toBe('s9'); expect(s).toBeInstanceOf(Square); expect(s).toBeInstanceOf(game.Shape);`,
  ],
  [
    'an instance from the test',
    `export const greet = (io) => { io.say('hi ' + io.name); io.done = true; return io; };`,
    [`'hi '`, `'ho '`],
    `class Io { lines = []; get name() { return 'Al'; } say(t) { this.lines.push(t); } } const io = new Io(); expect(game.greet(io)).toBe(io); expect(io).toEqual({ lines: ['hi Al'], done: true });`,
  ],
  [
    'a class from the test',
    `export const build = (C, x) => [new C(1), x instanceof C];`,
    ['C(1)', 'C(2)'],
    `class A { constructor(public n) {} } expect(game.build(A, new A(0))).toStrictEqual([new A(1), true]);`,
  ],
  [
    'built-in classes as arguments',
    `export const isA = (x, C) => x instanceof C;`,
    ['x instanceof C', 'false'],
    `expect([game.isA([], Array), game.isA(new Map(), Map)]).toEqual([true, true]);`,
  ],
  [
    'subclasses of built-ins',
    `export class Stack extends Array { top() { return this.at(-1); } }`,
    ['-1', '0'],
    `const s = new game.Stack(); s.push(1, 2); expect([s.top(), Array.isArray(s), s.length]).toEqual([2, true, 2]);`,
  ],
  [
    'a map with a default',
    `export class Tally extends Map { get(k) { return super.get(k) ?? 0; } }`,
    ['?? 0', ''],
    `expect(new game.Tally().get('a')).toBe(0);`,
  ],
  [
    'classes that name and print themselves',
    `export class Named { get [Symbol.toStringTag]() { return 'Card'; } [Symbol.for('nodejs.util.inspect.custom')]() { return 'c'; } }`,
    [`'Card'`, `'Cart'`],
    `expect(String(new game.Named())).toBe('[object Card]');`,
  ],
  [
    "a test that reads a function's text",
    `export const top = (list) => Math.max(...list); export class Holder {} export class Pile extends Holder { peek() {} }`,
    ['Math.max(...list)', 'list.sort().pop()'],
    `expect(game.top.toString()).not.toMatch(/sort/); expect(String(game.Pile)).toMatch(/peek/);`,
  ],
  [
    'random bytes, as the packages that make ids ask for them',
    `export const ids = () => { const { randomBytes, randomFillSync } = require('node:crypto'); return [randomBytes(8).toString('hex'), [...randomFillSync(Buffer.alloc(18), 2)]]; };`,
    ['(18), 2)', '(18), 18)'],
    `const [id, bytes] = game.ids(); expect(id).toMatch(/^[0-9a-f]{16}$/); expect([bytes[0], bytes[1], bytes.some(Boolean)]).toEqual([0, 0, true]);`,
  ],
  [
    'tidying up at the exit, as packages do when they load',
    `export const tidies = () => { const tidy = () => {}; return process.addListener('exit', tidy).removeListener('exit', tidy) === process; };`,
    ['=== process', '!== process'],
    `expect(game.tidies()).toBe(true);`,
  ],
  [
    'the console as an argument',
    `export const tell = (out) => { out.info(''); return 1; };`,
    ['info', 'inform'],
    `expect(game.tell(console)).toBe(1);`,
  ],
  [
    'closures',
    `export const counter = () => { let n = 0; return { next: () => ++n, get now() { return n; } }; };`,
    ['++n', 'n++'],
    `const c = game.counter(); expect([c.next(), c.next(), c.now]).toEqual([1, 2, 2]); expect(c.next).toBe(c.next);`,
  ],
  [
    'this',
    `export const stack = () => ({ items: [], add(x) { this.items.push(x); return this; } });`,
    ['return this', 'return { ...this }'],
    `const s = game.stack(); expect(s.add(1).add(2)).toBe(s); expect(s.items).toEqual([1, 2]);`,
  ],
  [
    'generators',
    `export function* echo() { try { let got = yield 1; while (got) got = yield got * 2; } finally { yield 'end'; } }`,
    ['got * 2', 'got'],
    `const g = game.echo(); expect([g.next().value, g.next(4).value, g.return(0).value]).toEqual([1, 8, 'end']); expect([...game.echo()]).toEqual([1, 'end']);`,
  ],
  [
    'iterators',
    `export class Range { constructor(private n) {} *[Symbol.iterator]() { for (let i = 0; i < this.n; i++) yield i; } keys() { return new Set(this).keys(); } }`,
    ['i < this.n', 'i <= this.n'],
    `expect([...new game.Range(2)]).toEqual([0, 1]); expect(Array.from(new game.Range(1).keys())).toEqual([0]); expect(new game.Range(3)).toContain(2);`,
  ],
  [
    'a generator from the test',
    `export const sum = (xs) => { let t = 0; for (const x of xs) t += x; return t; };`,
    ['t += x', 't = x'],
    `function* g() { yield 1; yield 2; } expect([game.sum(g()), game.sum(new Set([1, 2]).values())]).toEqual([3, 3]);`,
  ],
  [
    'functions',
    `export function add(a, b) { return a + b; }`,
    ['a + b', 'a - b'],
    `expect([game.add.length, game.add.name, game.add.call(null, 1, 2), game.add.bind(null, 1)(1), [1, 2].reduce(game.add)]).toEqual([2, 'add', 3, 2, 3]);`,
  ],
];

export const errors: Case[] = [
  [
    'built-in errors',
    `export const bad = () => { throw new TypeError('bad move'); };`,
    ['TypeError', 'Error'],
    `expect(game.bad).toThrow(TypeError); expect(game.bad).toThrow(/bad/); expect(game.bad).toThrow(new Error('bad move'));`,
  ],
  [
    'own errors',
    `export class Illegal extends RangeError { name = 'Illegal'; constructor(public at) { super('no', { cause: 7 }); } where() { return this.at; } } export const illegal = () => { throw new Illegal([1]); };`,
    ['Illegal([1])', 'RangeError("no")'],
    `expect.assertions(3); expect(game.illegal).toThrow(game.Illegal); try { game.illegal(); } catch (e) { expect(e).toBeInstanceOf(RangeError); expect([e.name, e.where(), e.cause, String(e)]).toEqual(['Illegal', [1], 7, 'Illegal: no']); }`,
  ],
  [
    'node:assert on both sides',
    `export const positive = (n) => require('node:assert')(n > 0, 'too low');`,
    ['n > 0', 'n >= 0'],
    `require('node:assert').throws(() => game.positive(0), { message: 'too low' });`,
  ],
  [
    'thrown values',
    `export const shout = () => { throw 'text'; };`,
    ['throw', 'return'],
    `expect(game.shout).toThrow('text');`,
  ],
  [
    'errors from a callback',
    `export const attempt = (f) => { try { f(); } catch (e) { return e; } };`,
    ['return e', 'return new Error(e.message)'],
    `const e = new SyntaxError('x'); expect(game.attempt(() => { throw e; })).toBe(e);`,
  ],
  [
    'counted assertions',
    `export const each = (a, f) => a.forEach((x) => f(x));`,
    ['a.forEach', 'a.slice(1).forEach'],
    `expect.assertions(2); game.each([1, 1], (x) => expect(x).toBe(1));`,
  ],
];

export const mocks: Case[] = [
  [
    'mock functions',
    `export const roll = (random, log) => { const n = random() + random(); log({ n }); return n; };`,
    ['log({ n });', ''],
    `const random = jest.fn().mockReturnValueOnce(1).mockReturnValue(2); const log = jest.fn(); expect(game.roll(random, log)).toBe(3); expect(random).toHaveBeenCalledTimes(2); expect(log).toHaveBeenCalledWith({ n: 3 });`,
  ],
  [
    'observers',
    `export class Model { fs = []; on(o) { this.fs.push(o); } off(o) { this.fs = this.fs.filter((f) => f !== o); } fire() { this.fs.forEach((o) => o.update(this)); } }`,
    ['f !== o', 'f'],
    `const m = new game.Model(); const o = { update: jest.fn() }; m.on(o); m.fire(); m.off(o); m.fire(); expect(o.update.mock.calls).toHaveLength(1); expect(o.update.mock.calls[0][0]).toBe(m);`,
  ],
  [
    'spies on an instance',
    `export class Dog { bark() { return 1; } twice() { return this.bark() + this.bark(); } }`,
    ['this.bark() + this.bark()', '2'],
    `const d = new game.Dog(); const spy = jest.spyOn(d, 'bark'); expect(d.twice()).toBe(2); expect(spy).toHaveBeenCalledTimes(2); spy.mockRestore(); d.twice(); expect(spy).not.toHaveBeenCalled();`,
  ],
  [
    'spies on a prototype',
    `export class Cat { purr() { return 1; } twice() { return this.purr() * 2; } }`,
    ['this.purr() * 2', '2'],
    `const spy = jest.spyOn(game.Cat.prototype, 'purr').mockReturnValue(5); expect(new game.Cat().twice()).toBe(10); spy.mockRestore(); expect(new game.Cat().twice()).toBe(2);`,
  ],
  [
    'event emitters',
    `import { EventEmitter } from 'node:events'; export class Bell extends EventEmitter { ring() { this.emit('ring', 1); } }`,
    [`'ring', 1`, `'ring', 2`],
    `const b = new game.Bell(); const f = jest.fn(); b.on('ring', f); b.ring(); expect(f).toHaveBeenCalledWith(1);`,
  ],
];

export const promises: Case[] = [
  [
    'promises',
    `export const later = async (x) => { await null; if (x < 0) throw new RangeError('low'); return [x]; };`,
    ['x < 0', 'x < -5'],
    `await expect(game.later(1)).resolves.toEqual([1]); await expect(game.later(-1)).rejects.toThrow(RangeError); expect(game.later(1)).toBeInstanceOf(Promise);`,
  ],
  [
    'promises from the test',
    `export const ask = async (io) => (await io.read()) + (await io.read().catch(() => '!'));`,
    [`'!'`, `'?'`],
    `const read = jest.fn().mockResolvedValueOnce('a').mockRejectedValue(new Error('end')); expect(await game.ask({ read })).toBe('a!');`,
  ],
  [
    'timers on both sides',
    `export const after = (ms, log) => new Promise((r) => setTimeout(() => r(log.push(ms)), ms));`,
    ['), ms)', '), 300 - ms)'],
    `const log = []; const mine = new Promise((r) => setTimeout(() => r(log.push('mine')), 150)); await Promise.all([game.after(290, log), mine, game.after(10, log)]); expect(log).toEqual([10, 'mine', 290]);`,
  ],
  [
    'work that is not awaited',
    `export const soon = (f) => { Promise.resolve().then(f); };`,
    ['Promise.resolve().then(f)', 'f()'],
    `const f = jest.fn(); game.soon(f); expect(f).not.toHaveBeenCalled(); await Promise.resolve(); expect(f).toHaveBeenCalled();`,
  ],
  [
    'async generators',
    `export async function* ticks() { yield 1; await new Promise((r) => setImmediate(r)); yield 2; }`,
    ['yield 2;', ''],
    `const got = []; for await (const t of game.ticks()) got.push(t); expect(got).toEqual([1, 2]);`,
  ],
  [
    'a change after a wait',
    `export const slowPush = async (a) => { await new Promise((r) => setTimeout(r, 5)); a.push(1); };`,
    ['a.push(1)', '[...a].push(1)'],
    `const a = []; const p = game.slowPush(a); expect(a).toEqual([]); await p; expect(a).toEqual([1]);`,
  ],
  [
    "Node's timers as promises",
    `export const nap = async (log) => { await require('util').promisify(setTimeout)(5); log.push(new AbortController().signal.aborted); };`,
    ['log.push', 'log.includes'],
    `const log = []; game.nap(log); await require('node:timers/promises').setTimeout(50); expect(log).toEqual([false]);`,
  ],
  [
    "Node's ways to make a promise",
    `export const relay = async (bell) => [await require('events').once(bell, 'ring'), await require('util').promisify((n, back) => back(null, n))(3)];`,
    ['(3)', '(4)'],
    `const bell = new game.Bell(); const heard = game.relay(bell); bell.emit('ring', 1); expect(await heard).toEqual([[1], 3]);`,
  ],
  [
    'thenables',
    `export const thenable = () => ({ then(r) { r(4); } });`,
    ['r(4)', 'r(5)'],
    `expect(await game.thenable()).toBe(4); await expect(game.thenable()).resolves.toBe(4);`,
  ],
];
