import path from 'node:path';
import { jestExpect } from '@jest/expect';
import type { Circus } from '@jest/types';
import * as circus from 'jest-circus';
import type { TestBody } from '../../runtimes/done-callback';
import { faultOf, faultOfTest, isAssertionError, TOO_BIG } from '../../boundary/fault';
import { keepExtensions } from '../../runtimes/lean-expect';
import type { Link } from '../../boundary/link';
import { seededRandom, seedFrom } from '../../runtimes/seeded-random';
import { defers, type SubjectProcess } from '../../runtimes/subject-process';
import { Clock } from '../../runtimes/clock/clock';
import type { Materials } from '../../course/assignment';
import type { Files } from '../../basics/files';
import type { Plan } from '../job';
import { CodeCalls } from './code-calls';
import { connect } from './connection';
import type { Observer } from './observer';
import { snapshotName, snapshotsOf } from './snapshots';
import { guardFor, type Guard } from './guard';
import { runStep, Thrown, untilSettled } from './steps';
import { showClock } from './suite-clock';
import { SuiteContext, type ContextParts } from './suite-context';
import { suiteGlobals } from './suite-globals';
import type { SuiteModules } from './suite-modules';
import type { Failure, SuiteRecord } from './suite-record';
import { adviseOnHandOver } from './hand-over';
import { StyledTests } from './styled-tests';

/** Jest's own wall timer is set beyond reach. */
const NEVER_MS = 2 ** 31 - 1;
const MAKE_IT_SMALLER =
  'Unless it never ends, make the test smaller, or pass plain data in place of functions and instances.';
const STRAY_EVENTS: readonly string[] = ['uncaughtException', 'unhandledRejection'];

export interface SuiteSettings {
  readonly materials: Materials;
  readonly modules: SuiteModules;
  readonly assertions: boolean;
  readonly careful: boolean;
  /** The student's files, for a suite or code that reads them as text. */
  readonly work?: Files;
  /** Which of the course's files the code may use. `all` is for the solution alone. */
  readonly fileUse?: Plan['fileUse'] | 'all';
  readonly observer?: Observer;
  isRequired(path: string, name: string): boolean;
}

/** Its type leaves out the parts that Jest's own runner sets. */
const setExpectState = jestExpect.setState as (state: object) => void;

function titlesOf(node: Circus.TestEntry | Circus.DescribeBlock): string[] {
  return node.parent === undefined ? [] : [...titlesOf(node.parent), node.name];
}

let current: SuiteRun | undefined;
circus.addEventHandler((event) => current?.handle(event));

/** One loading of one suite file, run by jest-circus against one context in the sandbox. */
export class SuiteRun {
  private readonly clock = new Clock();
  private readonly calls = new CodeCalls();
  private readonly link: Link;
  private readonly guard: Guard;
  private readonly styled: StyledTests;
  private readonly keys = new Map<Circus.TestEntry, string>();
  private random = seededRandom(0);
  private context?: SuiteContext;
  private carriedBeforeMs: number;
  private ignoredFailure = false;

  constructor(
    private readonly file: string,
    private readonly subject: SubjectProcess,
    private readonly code: Pick<ContextParts, 'scripts' | 'files'>,
    private readonly record: SuiteRecord,
    private readonly settings: SuiteSettings,
  ) {
    this.carriedBeforeMs = subject.carryingMs;
    this.link = connect(subject, {
      defers: defers(code.scripts),
      clock: this.clock,
      calls: this.calls,
      unloadable: record.unloadable,
      isRequired: settings.isRequired,
      onHandOver: settings.materials.packages && adviseOnHandOver(file, settings.modules, record.advice),
      onOuterCall: (name, args) => settings.observer?.onCall(name, args),
    });
    this.guard = guardFor(this.link, settings.materials.limits.cpuSeconds * 1000, settings.careful);
    this.styled = new StyledTests(
      this.link,
      record.ended,
      (error) => this.failure(error),
      settings.assertions,
    );
  }

  /** Whether the run ended because the code gave a value that could decide a test. */
  get refusedValue(): boolean {
    return this.link.lost?.cause === 'forged-value';
  }

  /** Runs the tests that have not ended. Says whether the subject lasted, or must be replaced for the rest. */
  async run(): Promise<boolean> {
    const realRandom = Math.random;
    circus.resetState();
    circus.getState().testTimeout = NEVER_MS;
    setExpectState({
      snapshotState: snapshotsOf(this.file, this.settings.materials),
      testPath: path.join(this.settings.materials.root, this.file),
      suppressedErrors: [],
    });
    const dropExtensions = keepExtensions();
    STRAY_EVENTS.forEach((event) => process.on(event, this.onStray));
    const hideClock = showClock(this.clock);
    const unguard = this.settings.modules.packages.guard();
    Math.random = (): number => this.random();
    setCurrent(this);
    try {
      if (await this.load()) await circus.run();
    } finally {
      setCurrent(undefined);
      this.context?.close();
      this.calls.close();
      unguard();
      hideClock();
      STRAY_EVENTS.forEach((event) => process.off(event, this.onStray));
      dropExtensions();
      Math.random = realRandom;
      circus.resetState();
    }
    if (this.link.graderError !== undefined) throw this.link.graderError;
    this.link.exportsSeen.forEach((names, module) => this.record.exportsSeen.set(module, names));
    const lasted = this.link.lost === undefined;
    this.link.abandon({ cause: 'crashed', message: 'The suite has ended.' });
    return lasted;
  }

  handle(event: Circus.Event): void {
    if (event.name === 'test_start' && (this.link.lost || !this.isWanted(event.test)))
      event.test.mode = 'skip';
    else if (event.name === 'test_started') this.beginTest(event.test);
    else if (event.name === 'test_done') this.endTest(event.test);
  }

  /** An observer may have a test run any number of times, each under a key of its own. */
  private runsOf(node: Circus.TestEntry | Circus.DescribeBlock): (typeof node)[] {
    const { observer } = this.settings;
    if (observer === undefined || node.type === 'describeBlock') return [node];
    const keys = observer.runsOf(this.keys.get(node) as string).filter((key) => !this.record.ended.has(key));
    return keys.map((key) => {
      const run = { ...node, errors: [] };
      this.keys.set(run, key);
      return run;
    });
  }

  private isWanted(test: Circus.TestEntry): boolean {
    return this.settings.observer?.wants(this.keys.get(test) as string) ?? true;
  }

  /** An error that nothing caught fails the running test, unless neither the suite nor the student raised it. */
  private readonly onStray = (error: unknown): void => {
    const { link, settings } = this;
    const { fault } = this.failure(error);
    const explained =
      link.fault || !(error instanceof Error) || link.isForeign(error) || isAssertionError(error);
    if (explained || settings.modules.locate(fault.stack ?? '', '') !== '') link.fault ??= fault;
    else link.graderError ??= error;
  };

  private refuse(advice: string): never {
    const error = new Error(advice);
    this.record.advice.add(`${this.settings.modules.locate(error.stack ?? '', this.file)}: ${advice}`);
    throw error;
  }

  private beginStep(name: string): void {
    this.subject.startClock(this.guard.budgetMs, this.guard.hostBudgetMs);
    this.random = seededRandom(seedFrom(`suite ${name}`));
    this.guard.beginStep(`${this.file} ${name}`);
    this.link.beginStep();
  }

  private failure(caught: unknown): Failure {
    const { link } = this;
    const error = caught instanceof Thrown ? caught.value : caught;
    let fault = link.fault ?? (link.isForeign(error) ? faultOf(error) : faultOfTest(error));
    // The suite's own code tripped over what it was given.
    if (fault.cause === 'threw' && !link.fault && !link.isForeign(error))
      fault = { ...fault, cause: 'wrong-result' };
    if (!link.fault && link.lastThrown?.fault.cause === 'not-written') fault = link.lastThrown.fault;
    return {
      fault: { lacks: link.lacks, ...fault },
      call: link.describeCall(),
      printed: link.printed || undefined,
    };
  }

  private async load(): Promise<boolean> {
    const { modules, assertions } = this.settings;
    const globals = suiteGlobals({
      onIgnoredFailure: assertions ? undefined : (): void => void (this.ignoredFailure = true),
      describeBody: (body) => this.declare(body),
    });
    const { file, link, clock, calls, styled } = this;
    const refuse = (advice: string): never => this.refuse(advice);
    const context = (this.context = new SuiteContext({
      file,
      link,
      clock,
      calls,
      modules,
      styled,
      refuse,
      ...this.code,
    }));
    this.beginStep(this.file);
    const endFile = this.beginBlock();
    try {
      const onLoop = this.guard.loops?.onTurn ?? this.settings.observer?.onLoop;
      const loading = endFile && this.guard.run(() => context.run(globals, onLoop));
      if (loading) await untilSettled(loading, link);
      endFile?.();
    } catch (error) {
      endFile?.({ error });
    }
    if (this.link.lost) return false;
    if (circus.getState().hasFocusedTests)
      this.record.advice.add(
        `${this.file}: .only switches off the file's other tests, so they would earn nothing. Remove it.`,
      );
    this.prepare(circus.getState().rootDescribeBlock, new Map());
    return true;
  }

  /** Runs the body of a `describe`, unless it is known to fail. */
  private declare(body: () => unknown): void {
    const endBlock = this.beginBlock();
    if (endBlock === undefined) return;
    try {
      body();
    } catch (error) {
      return endBlock({ error });
    }
    endBlock();
  }

  /** Gives the function that notes how the body of the file or of a `describe` ended. Nothing if it must not run. */
  private beginBlock(): ((thrown?: { error: unknown }) => void) | undefined {
    const { brokenBlocks, unloadable } = this.record;
    const block = circus.getState().currentDescribeBlock;
    const key = JSON.stringify(titlesOf(block));
    if (brokenBlocks.has(key) || this.link.lost) return undefined;
    const known = (): number => brokenBlocks.size + unloadable.size;
    const knownBefore = known();
    return (thrown) => {
      // A stop that an import or an inner block has already been blamed for is not this block's.
      if (this.link.lost ? known() > knownBefore : !thrown && !this.link.fault) return;
      brokenBlocks.set(key, this.failure(thrown?.error));
      block.children = [];
      if (!this.link.lost) this.link.fault = undefined;
    };
  }

  /** Drops the tests that have ended, and takes charge of how the rest are run. */
  private prepare(block: Circus.DescribeBlock, namesakes: Map<string, number>): void {
    if (this.styled.testsComeFirst)
      block.children.sort((a, b) => Number(a.type !== 'test') - Number(b.type !== 'test'));
    block.children = block.children.filter((child) => {
      if (child.type === 'describeBlock') return (this.prepare(child, namesakes), child.children.length > 0);
      const titles = JSON.stringify(titlesOf(child));
      namesakes.set(titles, (namesakes.get(titles) ?? 0) + 1);
      this.keys.set(child, `${titles} ${namesakes.get(titles)}`);
      Object.assign(child, { fn: this.step(child.fn as TestBody), timeout: NEVER_MS, concurrent: false });
      return !this.record.ended.has(this.keys.get(child) as string);
    });
    block.children = block.children.flatMap((child) => this.runsOf(child));
    for (const hook of block.hooks) {
      const step = this.step(hook.fn as TestBody);
      Object.assign(hook, {
        fn: hook.type.endsWith('All') ? this.once(hook, step) : step,
        timeout: NEVER_MS,
      });
    }
  }

  private step(body: TestBody): () => Promise<void> {
    const { link, guard } = this;
    return async function (this: unknown): Promise<void> {
      if (!link.lost) await runStep(body, this, link, guard);
    };
  }

  /** A `beforeAll` or an `afterAll`, with a time limit of its own. A failed `beforeAll` fails its block's tests. */
  private once(hook: Circus.Hook, step: () => Promise<void>): () => Promise<void> {
    return async () => {
      if (this.link.lost) return;
      this.beginStep(JSON.stringify(titlesOf(hook.parent)));
      const thrown = await step().then(
        () => undefined,
        (error) => ({ error }),
      );
      if (hook.type !== 'beforeAll' || (!thrown && !this.link.fault)) return;
      const failure = this.failure(thrown?.error);
      const doom = (node: Circus.TestEntry | Circus.DescribeBlock): void => {
        if (node.type === 'describeBlock') return node.children.forEach(doom);
        if (node.mode === 'skip' || node.mode === 'todo') return;
        this.end(node, failure);
        node.mode = 'skip';
      };
      doom(hook.parent);
    };
  }

  private beginTest(test: Circus.TestEntry): void {
    const titles = titlesOf(test);
    setExpectState({
      currentTestName: snapshotName(titles, this.settings.materials),
      // jest-circus sets this, and snapshots would take their name from it.
      currentConcurrentTestName: undefined,
      testFailing: test.failing,
      suppressedErrors: [],
    });
    jestExpect.extractExpectedAssertionsErrors();
    this.settings.observer?.beforeTest(this.keys.get(test) as string, this.link);
    this.beginStep(titles.join('\n'));
    this.styled.beginTest(titles);
    this.clock.beginTest();
    this.context?.mocking.beginTest();
    this.link.beginTest(seedFrom(titles.join('\n')));
  }

  private endTest(test: Circus.TestEntry): void {
    const { suppressedErrors, assertionCalls } = jestExpect.getState();
    const uncounted = jestExpect.extractExpectedAssertionsErrors().map(({ error }) => error);
    const errors: unknown[] = test.errors.map((error) => (Array.isArray(error) ? error[0] : error));
    if (this.settings.assertions) errors.push(...suppressedErrors, ...uncounted);
    if (this.link.usedForeignThen && assertionCalls + this.styled.assertions === 0)
      errors.push(new Error('A promise never called the test back.'));
    if (errors.length > 0 || this.link.fault) this.end(test, this.failure(errors[0]));
    else if (!this.styled.isSkipped) this.end(test, undefined);
    // Jest would go on to print these, with no limit on their size.
    test.errors = [];
    this.context?.mocking.endTest();
    this.clock.endTest();
    this.link.endTest();
    const key = this.keys.get(test) as string;
    const fault = this.record.ended.get(key)?.failure?.fault;
    this.settings.observer?.afterTest(key, fault === undefined, this.link, fault);
  }

  private end(test: Circus.TestEntry, failure: Failure | undefined): void {
    if (failure?.fault.cause === 'traffic' || failure?.fault.message === TOO_BIG.message) {
      const place = this.settings.modules.locate(test.asyncError?.stack ?? '', this.file);
      this.record.advice.add(
        `${place}: the suite's test "${test.name}" is too large for the sandbox. ${failure.fault.message} ${MAKE_IT_SMALLER}`,
      );
    }
    const carryingMs = this.subject.carryingMs - this.carriedBeforeMs;
    this.carriedBeforeMs = this.subject.carryingMs;
    const ending = { titles: titlesOf(test), failure, carryingMs, ignoredFailure: this.ignoredFailure };
    this.record.ended.set(this.keys.get(test) as string, ending);
    this.ignoredFailure = false;
  }
}

function setCurrent(run: SuiteRun | undefined): void {
  current = run;
}
