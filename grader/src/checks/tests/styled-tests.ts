import type { Link } from '../../boundary/link';
import type { StyleHost } from '../../runtimes/styles/style-host';
import type { Failure, SuiteRecord } from './suite-record';

interface Running {
  readonly titles: readonly string[];
  isSkipped: boolean;
}

/** What other runners' styles add to a run of a suite: subtests, late skips, and assertions that are not Jest's. */
export class StyledTests implements Omit<StyleHost, 'globals' | 'load'> {
  testsComeFirst = false;
  /** How many assertions the running test has made with Chai or `node:assert`. */
  assertions = 0;
  /** The running test, and then the subtests that are running inside it. */
  private running: Running[] = [];
  private readonly namesakes = new Map<string, number>();

  constructor(
    private readonly link: Link,
    private readonly ended: SuiteRecord['ended'],
    private readonly failure: (error: unknown) => Failure,
    private readonly assertionsCount: boolean,
  ) {}

  get isSkipped(): boolean {
    return this.running[0]?.isSkipped ?? false;
  }

  beginTest(titles: readonly string[]): void {
    this.running = [{ titles, isSkipped: false }];
    this.assertions = 0;
  }

  readonly onAssertion = (): boolean => {
    this.assertions++;
    return this.assertionsCount;
  };

  readonly runTestsBeforeBlocks = (): void => {
    this.testsComeFirst = true;
  };

  readonly skipRunningTest = (): void => {
    const innermost = this.running.at(-1);
    if (innermost !== undefined) innermost.isSkipped = true;
  };

  readonly runSubtest = async (ownTitles: readonly string[], body: () => Promise<void>): Promise<void> => {
    const { link, running } = this;
    const titles = [...running[0].titles, ...ownTitles];
    const subtest = { titles, isSkipped: false };
    const [faultBefore, assertionsBefore] = [link.fault, this.assertions];
    // What failed the subtest before this one fails their parent, and not this one.
    if (!link.lost) link.fault = link.lastThrown = undefined;
    link.usedForeignThen = false;
    running.push(subtest);
    let thrown = await body().then(
      () => undefined,
      (error: unknown) => ({ error }),
    );
    running.pop();
    if (running !== this.running) return;
    if (link.usedForeignThen && this.assertions === assertionsBefore)
      thrown ??= { error: new Error('A promise never called the test back.') };
    const failure = thrown || link.fault ? this.failure(thrown?.error) : undefined;
    link.fault = faultBefore ?? link.fault;
    const name = JSON.stringify(titles);
    this.namesakes.set(name, (this.namesakes.get(name) ?? 0) + 1);
    if (failure || !subtest.isSkipped)
      this.ended.set(`${name} ${this.namesakes.get(name)}`, { titles, failure, carryingMs: 0 });
    if (thrown) throw thrown.error;
  };
}
