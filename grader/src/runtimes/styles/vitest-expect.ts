import type { Mock } from 'jest-mock';
import { render } from '../../boundary/show';
import type { Call, Declare, StyleHost } from './style-host';

type Equals = (a: unknown, b: unknown) => boolean;

/** Vitest keeps the short names that Jest has dropped. */
const ALIASES: Readonly<Record<string, string>> = {
  toThrowError: 'toThrow',
  toBeCalled: 'toHaveBeenCalled',
  toBeCalledTimes: 'toHaveBeenCalledTimes',
  toBeCalledWith: 'toHaveBeenCalledWith',
  lastCalledWith: 'toHaveBeenLastCalledWith',
  nthCalledWith: 'toHaveBeenNthCalledWith',
  toReturn: 'toHaveReturned',
  toReturnTimes: 'toHaveReturnedTimes',
  toReturnWith: 'toHaveReturnedWith',
  lastReturnedWith: 'toHaveLastReturnedWith',
  nthReturnedWith: 'toHaveNthReturnedWith',
};

const callsOf = (mock: unknown): unknown[][] => (mock as Mock).mock.calls;
const firstCallOf = (mock: unknown): number => (mock as Mock).mock.invocationCallOrder[0];

/** The matchers that only Vitest has. */
const TESTS: Readonly<Record<string, (actual: unknown, args: unknown[], equals: Equals) => boolean>> = {
  toBeTypeOf: (actual, [type]) => typeof actual === type,
  toBeNullable: (actual) => actual === null || actual === undefined,
  toBeOneOf: (actual, [choices], equals) => [...(choices as unknown[])].some((one) => equals(actual, one)),
  toSatisfy: (actual, [isRight]) => Boolean((isRight as Call)(actual)),
  toHaveBeenCalledOnce: (mock) => callsOf(mock).length === 1,
  toHaveBeenCalledExactlyOnceWith: (mock, args, equals) => equals(callsOf(mock), [args]),
  toHaveBeenCalledBefore: (mock, [other]) => firstCallOf(mock) < (firstCallOf(other) ?? Infinity),
  toHaveBeenCalledAfter: (mock, [other]) => firstCallOf(mock) > firstCallOf(other),
};

function asMatcher(name: string): Call {
  return function (
    this: { isNot: boolean; equals: Call; utils: { iterableEquality: Call } },
    actual,
    ...args
  ): object {
    const equals: Equals = (a, b) => this.equals(a, b, [this.utils.iterableEquality]) === true;
    const call = (): string =>
      `${this.isNot ? '.not' : ''}.${name}(${args.map((arg) => render(arg).text).join(', ')})`;
    return {
      pass: TESTS[name](actual, args, equals),
      message: () => `expect(received)${call()}\n\nReceived: ${render(actual).text}`,
    };
  };
}

function follow(start: unknown, path: readonly string[]): Declare {
  return path.reduce((owner, step) => owner[step], start as Declare);
}

/**
 * Vitest's `expect`: Jest's matchers, a few more, and Chai's chains.
 *
 * @param onPending Is given each assertion that has yet to settle, since Vitest waits for those that a test does not.
 */
export function vitestExpect(host: StyleHost, onPending: (assertion: Promise<unknown>) => void): Declare {
  const { expect } = host.globals;
  expect.extend(Object.fromEntries(Object.keys(TESTS).map((name) => [name, asMatcher(name)])));

  /** Jest compares only the message of an error that is expected. */
  const inFull = (arg: unknown): unknown =>
    arg instanceof Error ? expect.objectContaining({ name: arg.name, message: arg.message }) : arg;

  function inChai(actual: unknown, path: readonly string[], name: string): unknown {
    if (path.some((step) => step !== 'not'))
      throw new Error(`.${path[0]}.${name} is not available while grading.`);
    const assertion = follow((host.load('chai') as Declare).expect(actual), path);
    const member = assertion[name];
    return typeof member === 'function'
      ? new Proxy(member, { apply: (method, _receiver, args) => Reflect.apply(method, assertion, args) })
      : member;
  }

  function chain(actual: unknown, path: readonly string[]): object {
    function get(_target: object, key: string | symbol): unknown {
      if (typeof key !== 'string' || key === 'then') return undefined;
      if (['not', 'resolves', 'rejects'].includes(key)) return chain(actual, [...path, key]);
      const name = Object.hasOwn(ALIASES, key) ? ALIASES[key] : key;
      const matcher = follow(expect(actual), path)[name];
      if (matcher === undefined) return inChai(actual, path, name);
      return (...args: unknown[]): unknown => {
        const outcome = matcher(...(name === 'toThrow' ? args.map(inFull) : args));
        if (outcome instanceof Promise) onPending(outcome);
        return outcome;
      };
    }
    return new Proxy({}, { get });
  }

  const start = (actual: unknown): object => chain(actual, []);
  const own: Record<PropertyKey, unknown> = {
    // A soft assertion that fails also fails its test, so the verdict is the same.
    soft: start,
    unreachable: (message = 'This line should not be reached.') =>
      (host.load('chai') as Declare).assert.fail(message),
  };
  return new Proxy(start, {
    get: (_target, key) => (Object.hasOwn(own, key) ? own[key] : Reflect.get(expect, key)),
  }) as Declare;
}
