import { jestExpect } from '@jest/expect';
import * as circus from 'jest-circus';
import { clone } from '../../boundary/clone';
import { leanExpect } from '../../runtimes/lean-expect';

type Declare = ((title: unknown, body: () => unknown) => void) & Record<string, unknown>;

export interface GlobalsSettings {
  /** If given, a failed `expect` calls this, and does not fail its test. */
  readonly onIgnoredFailure?: () => void;
  /** Runs the body of a `describe`. */
  describeBody(body: () => unknown): void;
}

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

/** The globals that a hidden suite sees beside Node's and `jest`. */
export function suiteGlobals({ onIgnoredFailure, describeBody }: GlobalsSettings): Record<string, unknown> {
  const real = circus.describe as unknown as Declare;
  const describe = Object.assign(guardedDescribe(real, describeBody), {
    only: guardedDescribe(real.only as Declare, describeBody),
    skip: real.skip,
  });
  const { test, beforeAll, beforeEach, afterEach, afterAll } = circus;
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
    expect: leanExpect(jestExpect, onIgnoredFailure),
    structuredClone: clone,
  };
}
