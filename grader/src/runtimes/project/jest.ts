/** Hooks for Jest 26 to 30. They leave the project's configuration as it is. */
import { createRequire } from 'node:module';
import path from 'node:path';
import { placeCounter, type Status } from './protocol';
import { order, record, TestTree, textOf } from './record';

interface CircusItem {
  readonly name: string;
  readonly children?: CircusItem[];
  readonly errors?: unknown[];
  mode?: string;
  hooks?: unknown[];
}

interface CircusEvent {
  readonly name: string;
  readonly test: CircusItem;
  readonly describeBlock: CircusItem;
}

type EventHandler = (event: CircusEvent, state: { rootDescribeBlock: CircusItem }) => unknown;

interface JasmineItem {
  readonly id: string;
  readonly description: string;
  readonly children?: JasmineItem[];
  pend(): void;
}

interface JasmineResult {
  readonly id: string;
  readonly status: string;
  readonly failedExpectations: readonly unknown[];
}

interface Environment {
  handleTestEvent?: EventHandler;
  readonly global: {
    jasmine?: { getEnv(): { topSuite(): JasmineItem; addReporter(reporter: object): void } };
  };
}

interface JestTest {
  readonly path: string;
  readonly context: { readonly config: { readonly testRunner: string } };
}

interface FileResult {
  readonly testExecError?: unknown;
  readonly failureMessage?: string | null;
  readonly testResults: readonly {
    readonly ancestorTitles: readonly string[];
    readonly title: string;
    readonly status: string;
    readonly failureMessages: readonly string[];
  }[];
}

const load = createRequire(__filename);
let projectsRunner = '';

function statusOf(status: string): Status {
  return status === 'passed' || status === 'failed' ? status : 'skipped';
}

function followCircus(environment: Environment): void {
  const theirs = environment.handleTestEvent?.bind(environment);
  let tree: TestTree<CircusItem> | undefined;
  environment.handleTestEvent = (event, state) => {
    if (event.name === 'run_start') {
      tree = new TestTree(state.rootDescribeBlock, {
        childrenOf: (item) => item.children,
        titleOf: (item) => item.name,
        skip: (item) => Object.assign(item, { mode: 'skip' }, item.hooks && { hooks: [] }),
      }).declare();
    }
    if (event.name === 'run_describe_start') tree?.started(event.describeBlock);
    if (event.name === 'test_start') tree?.started(event.test);
    if (event.name === 'test_skip' || event.name === 'test_todo') tree?.ended(event.test, 'skipped');
    if (event.name === 'test_done') {
      // An error comes alone, or in a pair with one that has a better stack.
      const errors = event.test.errors ?? [];
      tree?.ended(event.test, errors.length > 0 ? 'failed' : 'passed', [errors[0]].flat()[0]);
    }
    return theirs?.(event, state);
  };
}

/** Jest 26 runs tests with Jasmine, which is there only once the suite is about to be loaded. */
function followJasmine(
  environment: Environment,
  runtime: { requireModule(...args: unknown[]): unknown },
): void {
  const requireModule = runtime.requireModule.bind(runtime);
  runtime.requireModule = (...args) => {
    const jasmine = args[0] === order.suite && !args[1] && environment.global.jasmine?.getEnv();
    if (!jasmine) return requireModule(...args);
    const loaded = requireModule(...args);
    const tree = new TestTree(jasmine.topSuite(), {
      childrenOf: (item) => item.children,
      titleOf: (item) => item.description,
      skip: (item) => item.pend(),
    }).declare();
    const byId = new Map([...tree.places.keys()].map((item) => [item.id, item]));
    const started = ({ id }: JasmineResult): void => tree.started(byId.get(id) as JasmineItem);
    jasmine.addReporter({
      suiteStarted: started,
      specStarted: started,
      specDone: ({ id, status, failedExpectations }: JasmineResult) =>
        tree.ended(byId.get(id) as JasmineItem, statusOf(status), failedExpectations[0]),
    });
    return loaded;
  };
}

/** Stands in for the project's `testRunner`, and hands over to it. */
export function testRunner(
  ...args: [unknown, unknown, Environment, Parameters<typeof followJasmine>[1]]
): unknown {
  const [, , environment, runtime] = args;
  if (projectsRunner.includes('jest-jasmine2')) followJasmine(environment, runtime);
  else followCircus(environment);
  const theirs = load(projectsRunner);
  return (theirs.default ?? theirs)(...args);
}

/** Keeps the one suite out of those that the project's settings choose. */
export class Sequencer {
  sort(tests: readonly JestTest[]): JestTest[] {
    const test = tests.find((each) => each.path === order.suite);
    if (test === undefined) {
      record({ kind: 'broke', message: "The project's Jest settings do not take this file as a suite." });
      return [];
    }
    projectsRunner = test.context.config.testRunner;
    const ours = path.join(__filename, '..', 'jest-runner.cjs');
    // Once it is loaded, Jest does not pass it through the project's compiler.
    load(ours);
    const config = { ...test.context.config, testRunner: ours };
    return [{ ...test, context: { ...test.context, config } }];
  }

  cacheResults(): void {}
}

/** Jest's own last word on each test replaces what was recorded on the way. */
export class Reporter {
  onTestResult(_test: unknown, { testResults, testExecError, failureMessage }: FileResult): void {
    const placeOf = placeCounter();
    for (const { ancestorTitles, title, status, failureMessages } of testResults) {
      const message = status === 'failed' ? textOf(failureMessages[0]) : undefined;
      record({
        kind: 'ended',
        place: placeOf([...ancestorTitles, title]),
        status: statusOf(status),
        message,
      });
    }
    if (testExecError) record({ kind: 'broke', message: textOf({ message: failureMessage }) });
  }

  onRunComplete(): void {
    record({ kind: 'finished' });
  }

  getLastError(): void {}
}
