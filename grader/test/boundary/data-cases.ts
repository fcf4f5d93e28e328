/** Each case is correct code, a mistake in it (what to find, and what to put there), and a test. */
export type Case = [title: string, code: string, mistake: [string, string], test: string];

export const values: Case[] = [
  [
    'odd numbers',
    `export const odd = () => [NaN, -0, Infinity, 10n ** 30n];`,
    ['-0', '0'],
    `expect(game.odd()).toStrictEqual([NaN, -0, Infinity, 10n ** 30n]);`,
  ],
  [
    'holes',
    `export const holes = () => [1, , 3];`,
    [', ,', ', undefined,'],
    `expect(game.holes()).toStrictEqual([1, , 3]);`,
  ],
  [
    'undefined properties',
    `export const sparse = () => ({ a: undefined });`,
    ['a: undefined', ''],
    `expect(game.sparse()).toStrictEqual({ a: undefined });`,
  ],
  [
    'collections',
    `export const bag = () => new Map([[{ k: 1 }, new Set([1, 2])]]);`,
    ['1, 2', '1'],
    `expect(game.bag()).toStrictEqual(new Map([[{ k: 1 }, new Set([2, 1])]]));`,
  ],
  [
    'dates and patterns',
    `export const when = () => [new Date(5), /a+/gi];`,
    ['gi', 'g'],
    `expect(game.when()).toStrictEqual([new Date(5), /a+/gi]); expect(game.when()[0]).toBeInstanceOf(Date);`,
  ],
  [
    'typed arrays',
    `export const twice = (a) => { a[0] *= 2; return a; };`,
    ['*= 2', '*= 3'],
    `const a = Float64Array.of(1.5); expect(game.twice(a)).toBe(a); expect(a).toEqual(Float64Array.of(3));`,
  ],
  [
    'cycles',
    `export const ring = () => { const a: any = {}; a.next = a; return a; };`,
    ['= a;', '= { ...a };'],
    `const a = game.ring(); expect(a.next).toBe(a);`,
  ],
  [
    'aliased rows',
    `export const rows = () => Array.from({ length: 2 }, () => [0]);`,
    ['Array.from({ length: 2 }, () => [0])', 'Array(2).fill([0])'],
    `const b = game.rows(); b[0][0] = 1; expect(b).toEqual([[1], [0]]);`,
  ],
  [
    'frozen arguments',
    `export const sorted = (a) => [...a].sort();`,
    ['[...a]', 'a'],
    `expect(game.sorted(Object.freeze([2, 1]))).toEqual([1, 2]);`,
  ],
  [
    'frozen results',
    `export const fixed = () => Object.freeze({ a: 1 });`,
    ['freeze', 'seal'],
    `expect(Object.isFrozen(game.fixed())).toBe(true);`,
  ],
  [
    'freezing in place',
    `export const lock = (a) => { Object.freeze(a); };`,
    ['freeze', 'keys'],
    `const a = [1]; game.lock(a); expect(Object.isFrozen(a)).toBe(true);`,
  ],
  [
    'names on arrays',
    `export const found = (s) => /(?<d>\\d)/.exec(s);`,
    ['\\d', '\\w'],
    `const m = game.found('a1'); expect([m.index, m.groups.d]).toEqual([1, '1']);`,
  ],
  [
    'symbols',
    `export const KEY = Symbol('k'); export const tagged = () => ({ [KEY]: Symbol.for('v') });`,
    ['[KEY]', '[Symbol()]'],
    `expect(game.tagged()[game.KEY]).toBe(Symbol.for('v'));`,
  ],
  [
    'awkward keys',
    `export const parse = () => JSON.parse('{"__proto__":{"x":1},"constructor":2}');`,
    ['"x":1', '"x":2'],
    `const o = game.parse(); expect(Object.entries(o)).toEqual([['__proto__', { x: 1 }], ['constructor', 2]]); expect(o.x).toBeUndefined();`,
  ],
  [
    'no prototype',
    `export const bare = () => Object.create(null);`,
    ['null', 'Object.prototype'],
    `expect(Object.getPrototypeOf(game.bare())).toBeNull();`,
  ],
  [
    'key order',
    `export const touch = (o) => { const { a } = o; delete o.a; o.a = a; };`,
    ['delete o.a;', ''],
    `const o = { a: 1, b: 2 }; game.touch(o); expect(Object.keys(o)).toEqual(['b', 'a']);`,
  ],
  [
    'broken text',
    `export const half = (s) => s.slice(0, 1);`,
    ['0, 1', '0, 2'],
    `expect(game.half('😀')).toBe('\\ud83d');`,
  ],
  [
    'long lists',
    `export const chain = (n) => { let l = null; while (n--) l = { l }; return l; };`,
    ['n--', '--n'],
    `let n = 0; for (let l = game.chain(20000); l; l = l.l) n++; expect(n).toBe(20000);`,
  ],
  [
    'cells that know their neighbours',
    `export const maze = (n) => { const all = Array.from({ length: n * n }, () => ({ near: [] })); all.forEach((c, i) => c.near.push(...[all[i - 1], all[i + 1], all[i - n], all[i + n]].filter(Boolean))); return all; };`,
    ['all[i - n], ', ''],
    `expect(game.maze(12)[20].near).toHaveLength(4);`,
  ],
  [
    'namespaces and default exports',
    `export namespace Dice { export let rolls = 0; export const roll = () => ++rolls; } export default () => Dice.roll();`,
    ['++rolls', 'rolls'],
    `require('../../../solution/demo/src/game').default(); expect(game.Dice.rolls).toBe(1);`,
  ],
  [
    'enums',
    `export enum Suit { Hearts, Spades }`,
    ['Hearts,', 'Hearts = 1,'],
    `expect(game.Suit.Spades).toBe(1); expect(game.Suit[0]).toBe('Hearts');`,
  ],
];

export const changes: Case[] = [
  [
    'changes in place',
    `export const swap = (b) => { b[0].reverse(); b.push([9]); };`,
    ['reverse', 'toReversed'],
    `const b = [[1, 2]]; const row = b[0]; game.swap(b); expect(row).toEqual([2, 1]); expect(b[0]).toBe(row); expect(b).toHaveLength(2);`,
  ],
  [
    'changes before a throw',
    `export const half2 = (a) => { a.length = 1; throw new Error('no'); };`,
    ['= 1', '= 2'],
    `const a = [1, 2]; expect(() => game.half2(a)).toThrow('no'); expect(a).toEqual([1]);`,
  ],
  [
    'kept arguments',
    `let kept; export const keep = (a) => { kept = a; }; export const grow = () => kept.push(kept.length);`,
    ['kept = a', 'kept = [...a]'],
    `const a = []; game.keep(a); a.push('x'); game.grow(); expect(a).toEqual(['x', 1]);`,
  ],
  [
    'defensive copies',
    `const secret = [1]; export const peek = () => [...secret];`,
    ['[...secret]', 'secret'],
    `game.peek().push(2); expect(game.peek()).toEqual([1]);`,
  ],
  [
    'live variables',
    `export let count = 0; export const bump = () => { count++; };`,
    ['count++', ''],
    `const before = game.count; game.bump(); expect(game.count).toBe(before + 1);`,
  ],
  [
    'kept through many calls',
    `let held; export const hold = (a) => { held = a; }; export const copy = (b) => b.map((r) => [...r]); export const poke = () => { held[0][0]++; };`,
    ['held = a', 'held = copy(a)'],
    `const first = [[0]]; game.hold(first); const all = []; for (let i = 0; i < 1500; i++) all.push(game.copy([[i], [i], [i]])); game.poke(); expect(first).toEqual([[1]]); expect(game.copy(all[3])[0]).toEqual([3]);`,
  ],
  [
    'weak keys',
    `const seen = new WeakSet(); export const see = (o) => { const had = seen.has(o); seen.add(o); return had; };`,
    ['seen.add(o);', ''],
    `const o = {}; game.see(o); for (let i = 0; i < 1500; i++) game.copy([[i], [i], [i]]); expect(game.see(o)).toBe(true);`,
  ],
  [
    'changes seen by a callback',
    `export const fill = (a, f) => { a.push(1); f(); return a.length; };`,
    ['a.push(1); f();', 'f(); a.push(1);'],
    `const a = []; expect(game.fill(a, () => a.push(a.length))).toBe(2); expect(a).toEqual([1, 1]);`,
  ],
];
