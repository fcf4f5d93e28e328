import { withDone, type TestBody } from '../done-callback';
import {
  lastFunctionIn,
  running,
  Skipped,
  unlessSkipped,
  type Call,
  type Declare,
  type StyleHost,
} from './style-host';

interface Suite {
  readonly parent?: Suite;
  /** The `this` of its tests and hooks, which inherits from its parent's. */
  readonly context: Record<string, unknown>;
  /** What a hook threw. It stops the rest of the suite. */
  stop?: { readonly error: unknown };
}

/** Marking has its own limits and runs each test once, so these settings are accepted and do nothing. */
function withSettings<Owner extends object>(owner: Owner): Owner {
  for (const name of ['timeout', 'slow', 'retries', 'bail']) {
    Reflect.set(owner, name, function (this: unknown, ...args: unknown[]): unknown {
      return args.length > 0 ? this : 0;
    });
  }
  return owner;
}

function stopOf(suite: Suite | undefined): Suite['stop'] {
  return suite && (suite.stop ?? stopOf(suite.parent));
}

function call(body: TestBody, { context }: Suite): unknown {
  return body.length > 0 ? withDone(body, context) : body.call(context);
}

/** Mocha's globals, of its BDD and TDD interfaces. */
export function mochaGlobals(host: StyleHost): Record<string, unknown> {
  const { globals } = host;
  const skip = (): never => {
    throw new Skipped();
  };
  const root: Suite = { context: withSettings({ skip }) };
  let current = root;
  /** Whether a `beforeEach` has skipped the running test. */
  let isSkipped = false;

  const describer = (declare: Declare) => (title: string, body?: Call) => {
    const suite: Suite = { parent: current, context: Object.create(current.context) };
    const described = withSettings({ title, ctx: suite.context });
    declare(title, () => {
      current = suite;
      try {
        body?.call(described);
      } finally {
        current = suite.parent as Suite;
      }
    });
    return described;
  };

  const tester = (declare: Declare) => (title: string, body?: TestBody) => {
    const suite = current;
    const test = withSettings({ title, skip });
    const run = (): unknown => {
      if (isSkipped) skip();
      const stop = stopOf(suite);
      if (stop) throw stop.error;
      root.context.test = test;
      return call(body as TestBody, suite);
    };
    if (body === undefined) globals.test.skip(title, () => undefined);
    else
      declare(
        title,
        running(body, () => unlessSkipped(host, run)),
      );
    return test;
  };

  const hook =
    (kind: 'beforeAll' | 'beforeEach' | 'afterEach' | 'afterAll') =>
    (...args: unknown[]) => {
      const suite = current;
      const isCleanUp = kind.startsWith('after');
      globals[kind](async () => {
        if (!isCleanUp && (stopOf(suite) || (kind === 'beforeEach' && isSkipped))) return;
        try {
          await call(lastFunctionIn(args) as TestBody, suite);
        } catch (error) {
          if (error instanceof Skipped && kind === 'beforeEach') isSkipped = true;
          else suite.stop ??= { error };
          if (!(error instanceof Skipped)) throw error;
        }
      });
      return withSettings({});
    };

  host.runTestsBeforeBlocks();
  globals.beforeEach(() => void (isSkipped = false));
  const describe = Object.assign(describer(globals.describe), {
    only: describer(globals.describe.only),
    skip: describer(globals.describe.skip),
  });
  const it = Object.assign(tester(globals.test), {
    only: tester(globals.test.only),
    skip: tester(globals.test.skip),
  });
  return {
    describe,
    context: describe,
    suite: describe,
    xdescribe: describe.skip,
    xcontext: describe.skip,
    it,
    specify: it,
    test: it,
    xit: it.skip,
    xspecify: it.skip,
    before: hook('beforeAll'),
    suiteSetup: hook('beforeAll'),
    beforeEach: hook('beforeEach'),
    setup: hook('beforeEach'),
    afterEach: hook('afterEach'),
    teardown: hook('afterEach'),
    after: hook('afterAll'),
    suiteTeardown: hook('afterAll'),
  };
}
