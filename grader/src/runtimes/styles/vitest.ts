import { lastFunctionIn, running, Skipped, unlessSkipped, type Call, type StyleHost } from './style-host';
import { vitestExpect } from './vitest-expect';
import { extended, setUpFixtures, type Fixtures } from './vitest-fixtures';
import { rowsOf, rowTitle } from './vitest-tables';
import { viOver } from './vitest-vi';

interface Flags extends Readonly<Partial<Record<'skip' | 'only' | 'todo' | 'fails', boolean>>> {
  readonly fixtures?: Fixtures;
}
type Declarer = (title: string, flags: Flags, body: Call | undefined, written?: Call) => void;

/** What one `describe` is to undo after each test, and after all. Each list runs backwards. */
interface CleanUps {
  readonly afterEach: Call[];
  readonly afterAll: Call[];
}

const FLAGS = ['skip', 'only', 'todo', 'fails', 'concurrent', 'sequential'];

/** Types are not checked as tests run, so every chain of these is accepted. */
const anyTypeAssertion: Call = new Proxy(() => anyTypeAssertion, {
  get: (_target, key) => (key === 'then' ? undefined : anyTypeAssertion),
});

/** `test` or `describe`, with the flags that can be chained on it in any order. */
function chainable(declare: Declarer, flags: Flags = {}): Call {
  const titleOf = (title: unknown): string => (typeof title === 'function' ? title.name : String(title));
  const flagsIn = (args: unknown[]): Flags => ({
    ...flags,
    ...(args.find((arg) => typeof arg === 'object') as Flags),
  });
  const tabled =
    (spreads: boolean) =>
    (table: unknown[], ...cells: unknown[]) =>
    (title: unknown, ...args: unknown[]) => {
      const rows = rowsOf(table, cells);
      const body = lastFunctionIn(args);
      const isSpread = spreads && rows.every(Array.isArray);
      rows.forEach((row, index) => {
        const run: Call = (context) =>
          isSpread ? body?.(...(row as unknown[])) : spreads ? body?.(row) : body?.(row, context);
        declare(rowTitle(titleOf(title), Array.isArray(row) ? row : [row], index), flagsIn(args), run, body);
      });
    };
  const declarer: Call = (title, ...args) => declare(titleOf(title), flagsIn(args), lastFunctionIn(args));
  for (const flag of FLAGS)
    Object.defineProperty(declarer, flag, { get: () => chainable(declare, { ...flags, [flag]: true }) });
  return Object.assign(declarer, {
    extend: (more: unknown) =>
      chainable(declare, { ...flags, fixtures: extended(flags.fixtures ?? {}, more) }),
    each: tabled(true),
    for: tabled(false),
    skipIf: (condition: unknown) => chainable(declare, condition ? { ...flags, skip: true } : flags),
    runIf: (condition: unknown) => chainable(declare, condition ? flags : { ...flags, skip: true }),
  });
}

async function runBackwards(hooks: readonly Call[], context?: object): Promise<void> {
  for (const hook of hooks.toReversed()) await hook(context);
}

async function inverted(body: () => Promise<void>): Promise<void> {
  try {
    await body();
  } catch (error) {
    if (error instanceof Skipped) throw error;
    return;
  }
  throw new Error('This test was meant to fail, and it passed.');
}

/** What `vitest` exports, which are also its globals. */
export function vitest(host: StyleHost): Record<string, unknown> {
  const { globals } = host;
  let pending: Promise<unknown>[] = [];
  let whenFinished: Call[] = [];
  let context = {};
  const expect = vitestExpect(
    host,
    (assertion) => (assertion.catch(() => undefined), pending.push(assertion)),
  );
  const onTestFinished = (hook: Call): void => void whenFinished.push(hook);

  function skip(...args: unknown[]): void {
    if (args[0] !== false) throw new Skipped();
  }

  function newCleanUps(): CleanUps {
    const made: CleanUps = { afterEach: [], afterAll: [] };
    globals.afterEach(() => runBackwards(made.afterEach, context));
    globals.afterAll(() => runBackwards(made.afterAll));
    return made;
  }

  globals.beforeEach(() => {
    [pending, whenFinished, context] = [
      [],
      [],
      { expect, skip, onTestFinished, onTestFailed: () => undefined },
    ];
  });
  let cleanUps = newCleanUps();
  globals.afterEach(() => runBackwards(whenFinished, context));

  const declareSuite: Declarer = (title, flags, body) => {
    const { describe } = globals;
    if (flags.todo || body === undefined) return;
    (flags.skip ? describe.skip : flags.only ? describe.only : describe)(title, () => {
      const outer = cleanUps;
      cleanUps = newCleanUps();
      try {
        body(test);
      } finally {
        cleanUps = outer;
      }
    });
  };

  const declareTest: Declarer = (title, flags, body, written = body) => {
    if (flags.skip || flags.todo || body === undefined) return void globals.test.skip(title, () => undefined);
    const run = async (): Promise<void> => {
      Object.assign(context, { task: { name: title } });
      const asker = { body: written as Call, contextAt: Number(written !== body) };
      if (flags.fixtures) await setUpFixtures(flags.fixtures, asker, context, onTestFinished);
      await body(context);
      await Promise.all(pending);
    };
    const guarded = (): Promise<void> =>
      unlessSkipped(host, flags.fails ? (): Promise<void> => inverted(run) : run);
    (flags.only ? globals.test.only : globals.test)(title, running(written as Call, guarded));
  };

  /** A hook that sets up may give back the function that undoes it. */
  const setUp = (hook: Call, keep: (undo: Call) => void) => async (): Promise<void> => {
    const undo = await hook(context);
    if (typeof undo === 'function') keep(() => undo());
  };
  const [describe, test, vi] = [chainable(declareSuite), chainable(declareTest), viOver(globals.jest)];
  const fromChai = (name: string): object =>
    new Proxy(() => undefined, {
      get: (_target, key) => Reflect.get(Reflect.get(host.load('chai') as object, name), key),
      apply: (_target, _receiver, args) => Reflect.get(host.load('chai') as object, name)(...args),
    });
  return {
    describe,
    suite: describe,
    test,
    it: test,
    expect,
    assert: fromChai('assert'),
    should: fromChai('should'),
    vi,
    vitest: vi,
    expectTypeOf: anyTypeAssertion,
    assertType: () => undefined,
    beforeAll(hook: Call): void {
      const { afterAll } = cleanUps;
      globals.beforeAll(setUp(hook, (undo) => afterAll.unshift(undo)));
    },
    beforeEach: (hook: Call) => void globals.beforeEach(setUp(hook, onTestFinished)),
    afterEach: (hook: Call) => void cleanUps.afterEach.push(hook),
    afterAll: (hook: Call) => void cleanUps.afterAll.push(hook),
    onTestFinished,
    onTestFailed: () => undefined,
  };
}
