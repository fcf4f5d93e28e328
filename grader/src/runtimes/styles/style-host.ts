export type Call = (...args: unknown[]) => unknown;
/** A function with functions as its members, such as `test` with `test.skip`. */
export type Declare = Call & { readonly [member: string]: Declare };

/** The part of Jest's globals that the other styles are written in. */
export interface JestGlobals {
  readonly describe: Declare;
  readonly test: Declare;
  readonly beforeAll: Call;
  readonly beforeEach: Call;
  readonly afterEach: Call;
  readonly afterAll: Call;
  readonly expect: Declare;
  readonly jest: Readonly<Record<string, Call>>;
}

/** What a style needs of the runner beneath it. */
export interface StyleHost {
  readonly globals: JestGlobals;
  /** Loads `assert` or `chai`, as a test would. */
  load(specifier: string): unknown;
  /** The running test is to have no verdict, unless it fails. */
  skipRunningTest(): void;
  /** Runs a part of the running test that has a verdict of its own. It rejects if the part fails. */
  runSubtest(titles: readonly string[], body: () => Promise<void>): Promise<void>;
  /** Each block's own tests are to run before the blocks inside it. */
  runTestsBeforeBlocks(): void;
}

/** Thrown to leave a test that skips itself. */
export class Skipped extends Error {}

/** Runs a test's function, and tells the runner if it skips itself. */
export async function unlessSkipped(host: StyleHost, body: () => unknown): Promise<void> {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof Skipped)) throw error;
    host.skipRunningTest();
  }
}

const written = new WeakMap<object, object>();

/** Notes which function of a test file a style's own function runs, since a public test is known by its text. */
export function running<Wrapper extends object>(body: object, wrapper: Wrapper): Wrapper {
  written.set(wrapper, body);
  return wrapper;
}

export function asWritten(body: object): object {
  return written.get(body) ?? body;
}

export function lastFunctionIn(args: readonly unknown[]): Call | undefined {
  return args.findLast((arg) => typeof arg === 'function') as Call | undefined;
}
