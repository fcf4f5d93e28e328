import type { Comparison } from '../boundary/fault';
import { render, show } from '../boundary/show';

type Matcher = (this: { isNot: boolean }, actual: unknown, ...args: unknown[]) => MatcherResult;
type MatcherResult = { pass: boolean; message?: unknown; comparison?: Comparison };
type Method = (...args: unknown[]) => unknown;
type Expectation = { readonly [name: string]: Expectation & Method };

interface Registry {
  matchers: Record<string, Matcher>;
  readonly customEqualityTesters: unknown[];
  readonly state: { assertionCalls: number; numPassingAsserts: number; readonly expand?: boolean };
}

const REGISTRY = Symbol.for('$$jest-matchers-object');

const COMPARING = new Set(['toBe', 'toEqual', 'toStrictEqual', 'toMatchObject', 'toBeCloseTo']);

const READS_CALLS = /^(toHave|toBe|to|last|nth)(Been|Last|Nth)*(Called|Return)/;

/** Where Jest's `expect` keeps its matchers, so that every copy of it shares them. */
function registry(): Registry {
  return Reflect.get(globalThis, REGISTRY);
}

/** Jest marks its own matchers with a symbol. They read little of `this`, and none is asynchronous. */
function isBuiltIn(matcher: Matcher): boolean {
  return Object.getOwnPropertySymbols(matcher).some(
    (mark) => mark.description === '$$jest-internal-matcher' && Reflect.get(matcher, mark) === true,
  );
}

/** Returns a function that undoes `expect.extend` and `expect.addEqualityTesters`, which last for one file. */
export function keepExtensions(): () => void {
  const { matchers, customEqualityTesters } = registry();
  Object.assign(registry(), { matchers: { ...matchers }, customEqualityTesters: [...customEqualityTesters] });
  return () => void Object.assign(registry(), { matchers, customEqualityTesters });
}

/** Jest prints both values in full when a matcher fails, which for a hostile value never ends. */
function withBoundedMessage(name: string, matcher: Matcher): Matcher {
  return function (actual, ...args) {
    // Jest also takes anything shaped like a Jasmine spy, which the code could make up.
    const isMadeUp = READS_CALLS.test(name) && Object(actual)._isMockFunction !== true;
    const result = matcher.call(this, isMadeUp ? undefined : actual, ...args);
    if (result?.pass !== this.isNot) return result;
    const printed = [
      typeof actual === 'function' ? Object.getOwnPropertyDescriptor(actual, 'mock')?.get?.().calls : actual,
      ...args,
    ];
    const call = `expect(received)${this.isNot ? '.not' : ''}.${name}(…)`;
    const message = printed.every((value) => render(value).whole)
      ? result.message
      : () =>
          `${call}\n\nExpected: ${args.map((arg) => render(arg).text).join(', ')}\nReceived: ${render(actual).text}`;
    const compared = COMPARING.has(name) && !this.isNot;
    return {
      ...result,
      message,
      comparison: compared ? { actual: show(actual), expected: show(args[0]) } : undefined,
    };
  };
}

/** A made-up `then` could skip the assertion that `.resolves` gives it. A real promise cannot. */
function realPromise(actual: unknown): unknown {
  const value = typeof actual === 'function' ? actual() : actual;
  return typeof value?.then === 'function' ? Promise.resolve(value) : value;
}

/**
 * Jest's own `expect` and matchers, several times cheaper. Jest prepares every matcher in six forms for each
 * call of `expect`; this shows it only the one that is then used, and not even that if one of its own has passed.
 *
 * @param onIgnoredFailure If given, a failed assertion calls this, and does not fail the test.
 */
export function leanExpect<Expect extends object>(jestExpect: Expect, onIgnoredFailure?: () => void): Expect {
  const known = new WeakMap<Matcher, { name: string; bounded: Matcher; isBuiltIn: boolean }>();

  function throughJest(actual: unknown, path: readonly string[], name: string, matcher: Matcher): Method {
    const all = registry().matchers;
    let expectation: Expectation;
    registry().matchers = { [name]: matcher };
    try {
      expectation = (jestExpect as (actual: unknown) => Expectation)(actual);
    } finally {
      registry().matchers = all;
    }
    for (const step of path) expectation = expectation[step];
    return expectation[name];
  }

  function check(actual: unknown, path: readonly string[], name: string, args: unknown[]): unknown {
    const { matchers, customEqualityTesters: customTesters, state } = registry();
    const matcher = matchers[name];
    let found = known.get(matcher);
    if (found?.name !== name) {
      found = { name, bounded: withBoundedMessage(name, matcher), isBuiltIn: isBuiltIn(matcher) };
      known.set(matcher, found);
    }
    const awaits = path[0] === 'resolves' || path[0] === 'rejects';
    if (awaits || !found.isBuiltIn) return throughJest(actual, path, name, found.bounded)(...args);
    const context = { isNot: path.length > 0, promise: '', customTesters, expand: state.expand };
    const result = found.bounded.call(context, actual, ...args);
    if (result.pass !== !context.isNot) return throughJest(actual, path, name, () => result)(...args);
    state.assertionCalls++;
    state.numPassingAsserts++;
    return undefined;
  }

  function assert(actual: unknown, path: readonly string[], name: string, args: unknown[]): unknown {
    const subject = path[0] === 'resolves' || path[0] === 'rejects' ? realPromise(actual) : actual;
    if (onIgnoredFailure === undefined) return check(subject, path, name, args);
    try {
      return (check(subject, path, name, args) as Promise<void> | undefined)?.catch(onIgnoredFailure);
    } catch {
      return onIgnoredFailure();
    }
  }

  const chain: ProxyHandler<{ actual: unknown; path: string[] }> = {
    get({ actual, path }, name) {
      if (typeof name !== 'string') return undefined;
      const modifies =
        name === 'not'
          ? !path.includes('not')
          : (name === 'resolves' || name === 'rejects') && path.length === 0;
      if (modifies) return new Proxy({ actual, path: [...path, name] }, chain);
      return Object.hasOwn(registry().matchers, name)
        ? (...args: unknown[]) => assert(actual, path, name, args)
        : undefined;
    },
  };

  return new Proxy(jestExpect, {
    apply: (real, _receiver, args) =>
      args.length > 1
        ? Reflect.apply(real as Method, undefined, args)
        : new Proxy({ actual: args[0], path: [] }, chain),
  });
}
