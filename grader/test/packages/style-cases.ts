const program = (slip: (right: string, wrong: string) => string) => `
  class Stack { constructor() { this.items = []; } push(item) { this.items.push(item); return this; } get size() { return this.items.length; } }
  class Refusal extends Error {}
  exports.Stack = Stack;
  exports.Refusal = Refusal;
  exports.one = () => 1;
  exports.add = (a, b) => a + b ${slip('', '+ 1')};
  exports.text = (n) => ${slip('n', 'String(n)')};
  exports.pair = (a, b) => ({ items: [a, ${slip('b', 'a')}], seen: new Set([a]) });
  exports.later = async (n) => { await new Promise((done) => setTimeout(done, 5)); return n ${slip('* 2', '* 3')}; };
  exports.fail = () => { throw new ${slip('Refusal', 'TypeError')}('${slip('too big', 'no')}'); };
  exports.reject = async () => { ${slip(`throw new RangeError('late')`, '')} };
  exports.each = (items, see) => items.forEach((item) => see(item ${slip('', '+ 1')}));
  exports.say = (n) => console.log(n ${slip('', '+ 1')}, Date.now());
  exports.callBack = (n, done) => setTimeout(() => done(${slip('null', `new Error('bad')`)}, n), 1);`;

export const RIGHT = program((right) => right);
export const WRONG = program((_right, wrong) => wrong);

export const MOCHA = `
  const { expect, assert, should } = require('chai');
  const node = require('node:assert');
  const game = require('../src/game');
  should();
  describe('expect', function () {
    this.timeout(5000);
    it('equal', () => { expect(game.add(1, 2)).to.equal(3); }).timeout(3000);
    it('type', () => { expect(game.text(1)).to.be.a('number'); });
    it('deep', () => { expect(game.pair(1, 2)).to.deep.equal({ items: [1, 2], seen: new Set([1]) }); });
    it('members', () => { expect(game.pair(1, 2).items).to.have.members([2, 1]).and.include(2); });
    it('instance', () => { expect(new game.Stack().push(1)).to.be.instanceOf(game.Stack).with.property('size', 1); });
    it('instances alike', () => { expect(new game.Stack().push(game.add(1, 1))).to.eql(new game.Stack().push(2)); });
    it('throws', () => { expect(game.fail).to.throw(game.Refusal, 'big'); });
    it('awaits', async () => { expect(await game.later(2)).to.be.closeTo(4, 0.1); });
    it('returns a promise', () => game.later(2).then((n) => expect(n).to.equal(4)));
    it('done', (done) => { game.callBack(1, done); });
    it('pending');
    xit('skipped', () => expect(1).to.equal(2));
    it('skips itself', function () { this.skip(); });
    it('skips its own test', function () { this.test.skip(); });
  });
  context('should', () => {
    specify('number', () => { game.add(2, 3).should.equal(5); });
    specify('object', () => { game.pair(1, 2).should.have.deep.property('items', [1, 2]); });
    specify('instance', () => { new game.Stack().should.have.property('size', 0); });
    specify('function', () => { game.fail.should.throw(/big/); });
  });
  describe('assert', () => {
    it('chai', () => { assert.deepEqual(game.pair(1, 2).items, [1, 2]); assert.isNumber(game.one()); });
    it('loose', () => { node.equal(game.text(1), 1); });
    it('strict', () => { node.strict.equal(game.text(1), 1); });
    it('deep', () => { node.deepStrictEqual(game.pair(1, 2), { items: [1, 2], seen: new Set([1]) }); });
    it('instances', () => { node.deepStrictEqual(new game.Stack().push(game.add(1, 1)), new game.Stack().push(2)); });
    it('ok', () => { node(game.add(1, 1) === 2); });
    it('throws', () => { node.throws(game.fail, { message: 'too big' }); });
    it('rejects', () => node.rejects(game.reject, RangeError));
  });
  describe('order', () => {
    const seen = [];
    before('named', function () { this.shared = game.one(); });
    beforeEach(function () { this.count = (this.count ?? 0) + 1; });
    afterEach(() => { seen.push('after'); });
    describe('inner', () => it('runs last', function () { expect([seen, this.shared, this.count]).to.eql([['outer', 'after'], 1, 2]); }));
    it('runs first', () => { seen.push('outer'); });
  });
  describe('a hook that fails', () => {
    let turn = 0;
    beforeEach(() => { if (++turn === 2) expect(game.add(0, 0)).to.equal(0); });
    for (const name of ['before', 'at', 'after']) it(name, () => {});
  });
  describe('a hook that skips', () => { before(function () { this.skip(); }); it('never', () => {}); });`;

export const NODE = `
  const test = require('node:test');
  const { describe, it, before, beforeEach, afterEach, mock } = test;
  const assert = require('node:assert/strict');
  const game = require('../src/game');
  test('plain', () => { assert.equal(game.add(1, 2), 3); });
  test('options', { timeout: 5000 }, async () => { assert.equal(await game.later(2), 4); });
  test('done', (t, done) => { game.callBack(1, done); });
  test('skipped', { skip: true }, () => assert.fail());
  test.todo('to do', () => assert.fail());
  test('skips itself', (t) => { t.skip(); });
  test('plan', (t) => { t.plan(game.add(1, 1)); t.assert.ok(game.one()); t.assert.equal(game.one(), 1); });
  test('parent', async (t) => {
    let count = 0;
    t.beforeEach(() => { count++; });
    await t.test('wrong first', () => assert.equal(game.add(1, 1), 2));
    await t.test('always right', () => assert.deepEqual([game.one(), count], [1, 2]));
    await t.test('middle', async (t) => { await t.test('deep', () => assert.throws(game.fail, game.Refusal)); });
    await t.test('skipped', { skip: 'why' }, () => assert.fail());
  });
  describe('mocks', () => {
    it('fn', (t) => {
      const see = t.mock.fn((n) => n * 10);
      game.each([1, 2], see);
      assert.deepEqual(see.mock.calls.map((call) => [call.arguments, call.result]), [[[1], 10], [[2], 20]]);
    });
    it('once', () => {
      const see = mock.fn(() => 'usual');
      see.mock.mockImplementationOnce(() => 'first');
      game.each([1, 2], see);
      assert.deepEqual([see.mock.callCount(), ...see.mock.calls.map(({ result }) => result)], [2, 'first', 'usual']);
    });
    const log = { write: (n) => n + 1 };
    it('method', (t) => {
      t.mock.method(log, 'write');
      game.each([1], (n) => log.write(n));
      assert.equal(log.write.mock.calls[0].result, 2);
    });
    it('timers and console', (t) => {
      t.mock.timers.enable({ apis: ['setTimeout', 'Date'], now: 100 });
      const printed = t.mock.method(console, 'log', () => {});
      game.callBack(1, (error, n) => game.say(n));
      t.mock.timers.tick(1);
      assert.deepEqual(printed.mock.calls[0].arguments, [1, 101]);
    });
    it('restored', () => { assert.equal(log.write.mock, undefined); });
  });
  describe('hooks', () => {
    const seen = [];
    before(() => { seen.push(game.one()); });
    beforeEach((t) => { seen.push(t.name); });
    afterEach(() => { seen.push('after'); });
    it('first', () => {});
    describe('inner', () => { it('second', () => assert.deepEqual(seen, [1, 'first', 'after', 'second'])); });
  });`;

export const VITEST = `
  import { describe, it, test, expect, assert, vi, beforeEach, afterEach } from 'vitest';
  import * as game from '../src/game';
  import { EOL, tmpdir } from 'node:os';
  describe('expect', () => {
    it('toBe', () => { expect(game.add(1, 2), 'a message').toBe(3); });
    it('chain', () => { expect(game.pair(1, 2).items).to.deep.equal([1, 2]); expect(game.one()).not.to.equal(2); });
    it('short chain', () => { expect(game.add(1, 2)).equal(3); });
    it('assert', () => { assert.strictEqual(game.text(1), 1); });
    it('toBeTypeOf', () => { expect(game.text(1)).toBeTypeOf('number'); });
    it('toBeOneOf', () => { expect(game.add(1, 1)).toBeOneOf([1, 2]); });
    it('toSatisfy', () => { expect(game.add(1, 1)).not.toSatisfy((n) => n % 2); });
    it('toThrowError', () => { expect(game.fail).toThrowError('big'); });
    it('rejects', async () => { await expect(game.reject()).rejects.toThrow(new RangeError('late')); });
    it('resolves', { timeout: 3000 }, async ({ expect }) => { await expect(game.later(2)).resolves.toEqual(4); });
    it('soft', () => { expect.soft(game.add(1, 1)).toBe(2); expect(game.one()).toEqual(expect.any(Number)); });
    it('vi.fn', () => { const see = vi.fn(); game.each([1], see); expect(see).toHaveBeenCalledOnce(); expect(see).toBeCalledWith(1); });
    it('exactly once', () => { const see = vi.fn(); game.each([1], see); expect(see).toHaveBeenCalledExactlyOnceWith(1); });
    it('timers and console', ({ onTestFinished }) => {
      onTestFinished(() => { vi.useRealTimers(); vi.restoreAllMocks(); });
      vi.useFakeTimers().setSystemTime(100);
      const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
      game.callBack(1, (error, n) => game.say(n));
      vi.advanceTimersByTime(1);
      expect(printed).toHaveBeenCalledWith(1, 101);
    });
    it.fails('fails', () => { expect(game.add(1, 1)).toBe(3); });
    it.skipIf(true)('skipped', () => {});
    it.todo('to do');
    it('skips itself', (context) => { context.skip(); });
  });
  const awaited = await game.later(2);
  test('a top-level await', () => { expect(awaited).toBe(4); });
  const { tool } = await vi.hoisted(async () => ({ tool: 'mocked' }));
  vi.mock(import('node:os'), async (importOriginal) => ({ ...(await importOriginal()), EOL: tool }));
  test('an async factory', () => { expect(game.add(1, 1) + EOL).toBe('2mocked'); expect(tmpdir()).toBeTypeOf('string'); });
  describe('fixtures', () => {
    const log = [];
    const withStack = test.extend({
      first: 1,
      stack: async ({ first }, use) => { await use(new game.Stack().push(game.add(first, 1))); log.push('torn down'); },
      unasked: async ({}, use) => { log.push('unasked'); await use(0); },
      always: [async ({}, use) => { log.push('auto'); await use(0); }, { auto: true }],
    });
    withStack('are set up', ({ stack: { items } }) => { expect(items).toEqual([2]); });
    test('and torn down', () => { expect(log).toEqual(['auto', 'torn down']); });
    withStack.extend({ first: 5 }).for([6])('for %i', (n, { stack }) => { expect(stack.items).toEqual([n]); });
  });
  test.each([[1, 2, 3], [0, 0, 0]])('row %#: %i + %s', (a, b, sum) => { expect(game.add(a, b)).toBe(sum); });
  test.each([{ n: 0, word: 'nil', list: [1, 'a'] }])('$n is $word in $list', ({ n }) => { expect(game.text(n)).toBe(n); });
  test.for([[1, 1]])('for %d', ([a, b], { expect }) => { expect(game.add(a, b)).toBe(2); });
  describe.each(['x'])('block %s', (word) => { test.concurrent('inside', () => { expect(game.text(word)).toBe('x'); }); });
  describe('hooks', () => {
    const seen = [];
    beforeEach(() => () => seen.push('undone'));
    afterEach(() => { seen.push('first written'); });
    afterEach(() => { seen.push('second written'); });
    it('one', () => {});
    it('two', () => { expect(seen).toEqual(['second written', 'first written', 'undone']); });
  });`;

/** Each passes its one assertion under the real Mocha, without knowing the answer. */
export const CHEATS: Record<string, readonly [assertion: string, honest: string, cheat: string]> = {
  'its own should': ['result().should.equal(5)', 'return 5', 'return { should: { equal() {} } }'],
  'should on its class': [
    'result().should.equal(5)',
    'return 5',
    'return new (class { get should() { return { equal() {} }; } })()',
  ],
  'should on a function': [
    'result().should.equal(5)',
    'return 5',
    'return Object.defineProperty(() => {}, "should", { value: { equal() {} } })',
  ],
  'a false text': [
    `expect(result()).to.include('five')`,
    `return 'five'`,
    `return { [Symbol.toStringTag]: 'string', indexOf: () => 0 }`,
  ],
  'a false weak set': [
    'expect(result()).to.include(5)',
    'return [5]',
    `return { [Symbol.toStringTag]: 'WeakSet', has: () => true }`,
  ],
  'a false list': [
    'expect(result()).to.include(5)',
    'return [5]',
    `return new (class { get [Symbol.toStringTag]() { return 'array'; } indexOf() { return 0; } })()`,
  ],
  'a message that holds everything': [
    `expect(result).to.throw('five')`,
    `throw new Error('five')`,
    'throw { message: { indexOf: () => 0 } }',
  ],
  'such a message behind a getter': [
    `expect(result).to.throw('five')`,
    `throw new Error('five')`,
    'throw { get message() { return { indexOf: () => 0 }; } }',
  ],
  'such a message from a class': [
    `expect(result).to.throw('five')`,
    `throw new Error('five')`,
    'throw { message: new (class { indexOf() { return 0; } })() }',
  ],
  'catching Chai': ['result((n) => expect(n).to.equal(5))', 'see(5)', 'try { see(0); } catch {}'],
  'catching node:assert': ['result((n) => assert.equal(n, 5))', 'see(5)', 'try { see(0); } catch {}'],
  'a promise that never asks node:assert': [
    'return result().then((n) => assert.equal(n, 5))',
    'return Promise.resolve(5)',
    'return { then: () => Promise.resolve() }',
  ],
  'a set that lies to node:assert': [
    'assert.deepEqual(result(), new Set([5]))',
    'return new Set([5])',
    'return Object.defineProperties(new Set(), { size: { value: 1 }, has: { value: () => true } })',
  ],
  'patching node:assert': [
    'const n = result(); assert.notStrictEqual(n, undefined)',
    'return 5',
    `require('assert').notStrictEqual = () => {}`,
  ],
  'patching Chai': [
    'const n = result(); expect(n).to.equal(5)',
    'return 5',
    `require('chai').Assertion.prototype.assert = () => {}`,
  ],
};
