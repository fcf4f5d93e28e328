import { expect as jestExpect } from 'expect';
import { withDone } from '../done-callback';
import { faultOf, faultOfTest, type Fault } from '../../boundary/fault';
import type { Link } from '../../boundary/link';
import type { Environment } from '../subject/environment';
import { blocksOf, type Body, type Test } from './tree';

/** Runs a student's tests one at a time, in Jest's order of hooks. */
export class Runner {
  /** The `this` that a test shares with its hooks. */
  private receiver = {};

  constructor(
    private readonly environment: Environment,
    private readonly link: Link | undefined,
  ) {}

  prepare(test: Test): void {
    for (const block of blocksOf(test.block)) {
      if (block.prepared) continue;
      block.prepared = true;
      this.link?.beginStep();
      for (const hook of block.hooks.beforeAll) block.fault ??= this.attempt(hook) ?? this.link?.fault;
    }
  }

  /** @param next The test that follows, which decides whose `afterAll` hooks are due. */
  run(test: Test, next: Test | undefined, seed: number): Fault | undefined {
    const blocks = blocksOf(test.block);
    const inward = blocks.toReversed();
    this.environment.beginTest(seed);
    this.link?.beginTest(seed + 1);
    this.receiver = {};
    jestExpect.setState({ currentTestName: test.titles.join(' ') });
    jestExpect.extractExpectedAssertionsErrors();

    let fault = blocks.find((block) => block.fault)?.fault;
    for (const hook of blocks.flatMap(({ hooks }) => hooks.beforeEach)) fault ??= this.attempt(hook);
    fault ??= test.failing ? inverted(this.attempt(test.body)) : this.attempt(test.body);
    for (const hook of inward.flatMap(({ hooks }) => hooks.afterEach)) fault = this.attempt(hook, fault);
    const [uncounted] = jestExpect.extractExpectedAssertionsErrors();
    fault ??= uncounted && { cause: 'wrong-result', message: uncounted.error.message };
    fault = this.link?.fault ?? fault;

    const staying = next === undefined ? [] : blocksOf(next.block);
    for (const block of inward)
      if (!staying.includes(block)) block.hooks.afterAll.forEach((hook) => this.attempt(hook));
    this.link?.endTest();
    return fault;
  }

  /** Runs a test's or a hook's function to its end. */
  private attempt(body: Body, earlier?: Fault): Fault | undefined {
    try {
      const result = body.length > 0 ? withDone(body, this.receiver) : body.call(this.receiver);
      if (typeof (result as Promise<unknown> | undefined)?.then === 'function') this.wait(result);
      else this.environment.bridge.drain();
      return earlier;
    } catch (error) {
      return earlier ?? (this.link?.isForeign(error) ? faultOf(error) : faultOfTest(error));
    }
  }

  private wait(promise: unknown): void {
    const { link } = this;
    this.environment.wait(promise, link && ((): boolean => link.turn()));
  }
}

function inverted(fault: Fault | undefined): Fault | undefined {
  return fault
    ? undefined
    : { cause: 'wrong-result', message: 'This test was meant to fail, and it passed.' };
}
