import { withDone } from '../done-callback';
import { nodeMock } from './node-mock';
import { lastFunctionIn, running, type Call, type StyleHost } from './style-host';

/** A suite or a test. Its hooks run round each test inside it, however deep. */
interface Scope {
  readonly parent?: Scope;
  readonly beforeEach: Call[];
  readonly afterEach: Call[];
}

interface Declared {
  readonly name: string;
  readonly body: Call;
  /** A test that is still to do cannot fail, so it is left out too. */
  readonly isSkipped: boolean;
}

function declared(args: unknown[], isSkipped = false): Declared {
  const body = lastFunctionIn(args);
  const options = (args.find((arg) => typeof arg === 'object') ?? {}) as { skip?: unknown; todo?: unknown };
  return {
    name: typeof args[0] === 'string' ? args[0] : body?.name || '<anonymous>',
    body: body ?? ((): void => undefined),
    isSkipped: isSkipped || Boolean(options.skip || options.todo),
  };
}

function scopeIn(parent?: Scope): Scope {
  return { parent, beforeEach: [], afterEach: [] };
}

function outwardFrom(scope: Scope | undefined): Scope[] {
  return scope === undefined ? [] : [scope, ...outwardFrom(scope.parent)];
}

function call(body: Call, context: object): unknown {
  return body.length > 1
    ? withDone((done) => body.call(context, context, done), context)
    : body.call(context, context);
}

/** One run of a test or a subtest. */
class TestRun {
  isSkipped = false;
  private readonly scope: Scope;
  private readonly after: Call[] = [];
  private readonly errors: unknown[] = [];
  /** Subtests run one after another. */
  private queue = Promise.resolve();
  private planned?: number;
  private counted = 0;

  /** @param titles Its name and those of the tests round it, less the outermost. */
  constructor(
    private readonly host: StyleHost,
    private readonly runs: TestRun[],
    parent: Scope,
    private readonly titles: readonly string[],
  ) {
    this.scope = scopeIn(parent);
  }

  async run({ name, body }: Declared): Promise<void> {
    const mock = nodeMock(this.host.globals.jest);
    const context = this.context(name, mock);
    const scopes = outwardFrom(this.scope.parent);
    this.runs.push(this);
    await this.attempt(async () => {
      for (const hook of scopes.toReversed().flatMap(({ beforeEach }) => beforeEach))
        await call(hook, context);
      await call(body, context);
    });
    await this.queue;
    for (const hook of [...scopes.flatMap(({ afterEach }) => afterEach), ...this.after])
      await this.attempt(() => call(hook, context));
    this.runs.pop();
    mock.reset();
    if (this.errors.length > 0) throw this.errors[0];
    if (this.planned !== undefined && this.planned !== this.counted)
      throw new Error(`The test planned ${this.planned} assertions and made ${this.counted}.`);
  }

  subtest(test: Declared): Promise<void> {
    this.counted++;
    if (test.isSkipped) return Promise.resolve();
    const titles = [...this.titles, test.name];
    const run = new TestRun(this.host, this.runs, this.scope, titles);
    return this.enqueue(() =>
      this.host.runSubtest(titles, async () => {
        await run.run(test);
        if (run.isSkipped) this.host.skipRunningTest();
      }),
    );
  }

  private enqueue(work: () => unknown): Promise<void> {
    return (this.queue = this.queue.then(() => this.attempt(work)));
  }

  private async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.errors.push(error);
    }
  }

  /** The `t` that the test is given. */
  private context(name: string, mock: object): object {
    const skip = (): void => void (this.isSkipped = true);
    const counting =
      (_target: object, method: string): Call =>
      (...args) => {
        this.counted++;
        return (this.host.load('assert') as Record<string, Call>)[method](...args);
      };
    const context: object = {
      name,
      mock,
      assert: new Proxy({}, { get: counting }),
      test: (...args: unknown[]) => this.subtest(declared(args)),
      before: (hook: Call) => void this.attempt(() => call(hook, context)),
      beforeEach: (hook: Call) => void this.scope.beforeEach.push(hook),
      afterEach: (hook: Call) => void this.scope.afterEach.push(hook),
      after: (hook: Call) => void this.after.push(hook),
      plan: (count: number) => void (this.planned = count),
      skip,
      todo: skip,
      diagnostic: () => undefined,
      runOnly: () => undefined,
    };
    return context;
  }
}

/** What `node:test` exports. `only` does nothing, as without `--test-only`. */
export function nodeTest(host: StyleHost): object {
  const { globals } = host;
  /** The running test, and the subtests that are running inside it. */
  const runs: TestRun[] = [];
  let current = scopeIn();

  function declareTest(test: Declared): Promise<void> {
    const outer = runs.at(-1);
    if (outer !== undefined) return outer.subtest(test);
    const scope = current;
    const body = async (): Promise<void> => {
      const run = new TestRun(host, runs, scope, []);
      await run.run(test);
      if (run.isSkipped) host.skipRunningTest();
    };
    (test.isSkipped ? globals.test.skip : globals.test)(test.name, running(test.body, body));
    return Promise.resolve();
  }

  function declareSuite({ name, body, isSkipped }: Declared): Promise<void> {
    if (isSkipped) return Promise.resolve();
    globals.describe(name, () => {
      const outer = current;
      current = scopeIn(outer);
      try {
        body({ name });
      } finally {
        current = outer;
      }
    });
    return Promise.resolve();
  }

  function withVariants(declare: (one: Declared) => Promise<void>): object {
    const variant =
      (isSkipped: boolean) =>
      (...args: unknown[]) =>
        declare(declared(args, isSkipped));
    return Object.assign(variant(false), { only: variant(false), skip: variant(true), todo: variant(true) });
  }

  const test = withVariants(declareTest);
  const describe = withVariants(declareSuite);
  return Object.assign(test, {
    test,
    it: test,
    describe,
    suite: describe,
    before: (hook: Call) => void globals.beforeAll(async () => void (await call(hook, {}))),
    after: (hook: Call) => void globals.afterAll(async () => void (await call(hook, {}))),
    beforeEach: (hook: Call) => void current.beforeEach.push(hook),
    afterEach: (hook: Call) => void current.afterEach.push(hook),
    mock: nodeMock(globals.jest),
  });
}
