import { jestExpect } from '@jest/expect';
import * as circus from 'jest-circus';
import { ModuleMocker } from 'jest-mock';
import { clone } from '../../boundary/clone';
import { leanExpect } from '../../runtimes/lean-expect';
import { jestObject } from '../../runtimes/mocking';

type Declare = ((title: unknown, body: () => unknown) => void) & Record<string, unknown>;

export interface GlobalsSettings {
  readonly assertions: boolean;
  /** Reports something that a suite cannot do across the boundary, to its author. */
  refuse(advice: string): never;
  /** Runs the body of a `describe`. */
  describeBody(body: () => unknown): void;
}

const APART = "The student's code runs in another process, so";
const PASS_IT_IN = 'Pass what it needs in as an argument, and use jest.fn() for that.';

function adviceOn(name: string): string {
  if (/mock|Modules|^require/i.test(name))
    return `${APART} jest.${name} cannot change or reload its imports. ${PASS_IT_IN}`;
  if (/Timer|Time$|Ticks/.test(name)) {
    return `${APART} jest.${name} cannot reach its timers. Await them instead: while grading, they take no real time.`;
  }
  return `jest.${name} is not available while grading.`;
}

export const SHARED_GLOBALS_ADVICE = `${APART} it has its own Math, Date, console and process, and a spy on the suite's would see nothing. ${PASS_IT_IN}`;

/** Lets a `describe` whose body throws cost only its own tests. */
function guardedDescribe(real: Declare, describeBody: GlobalsSettings['describeBody']): Declare {
  const guarded = (title: unknown, body: () => unknown): void => real(title, () => describeBody(body));
  const each =
    (...table: unknown[]) =>
    (title: string, body: (...row: unknown[]) => unknown): void =>
      Reflect.apply(
        real.each as () => Declare,
        real,
        table,
      )(title, ((...row: unknown[]) => describeBody(() => body(...row))) as () => void);
  return Object.assign(guarded, { each }) as unknown as Declare;
}

/** The globals that a hidden suite sees beside Node's. */
export function suiteGlobals({ assertions, refuse, describeBody }: GlobalsSettings): Record<string, unknown> {
  const real = circus.describe as unknown as Declare;
  const describe = Object.assign(guardedDescribe(real, describeBody), {
    only: guardedDescribe(real.only as Declare, describeBody),
    skip: real.skip,
  });
  const { test, beforeAll, beforeEach, afterEach, afterAll } = circus;
  const quietConsole = new Proxy(
    Object.fromEntries(Object.keys(console).map((name) => [name, (): void => undefined])),
    { set: () => refuse(SHARED_GLOBALS_ADVICE) },
  );
  const mocker = new ModuleMocker(globalThis);
  const apart: unknown[] = [
    globalThis,
    Math,
    Date,
    quietConsole,
    performance,
    process,
    process.stdout,
    process.stderr,
  ];
  const spyOn = (...args: Parameters<ModuleMocker['spyOn']>): unknown =>
    apart.includes(args[0]) ? refuse(SHARED_GLOBALS_ADVICE) : mocker.spyOn(...args);
  return {
    describe,
    fdescribe: describe.only,
    xdescribe: describe.skip,
    test,
    it: test,
    fit: test.only,
    xit: test.skip,
    xtest: test.skip,
    beforeAll,
    beforeEach,
    afterEach,
    afterAll,
    expect: leanExpect(jestExpect, () => assertions),
    jest: jestObject(mocker, (name) => refuse(adviceOn(name)), { spyOn }),
    console: quietConsole,
    structuredClone: clone,
  };
}
