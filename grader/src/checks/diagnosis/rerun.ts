import type { Fault } from '../../boundary/fault';
import type { Link } from '../../boundary/link';
import { render } from '../../boundary/show';
import type { Files } from '../../basics/files';
import type { Materials } from '../../course/assignment';
import { suiteName } from '../../course/suite-names';
import type { SandboxSlot } from '../../runtimes/sandboxes';
import type { Script } from '../../runtimes/subject-process';
import { testKey, type TestName } from '../evidence';
import type { Plan } from '../job';
import { runFile } from '../tests/check-tests';
import type { Observer } from '../tests/observer';
import { SuiteModules } from '../tests/suite-modules';
import { MOST_STEPS, takeCounts, type Counts } from './counter';

/** What things cost, in units of a few tenths of a millisecond. They are counted, so a busy machine changes nothing. */
const COSTS = { suite: 80, test: 10, call: 2, step: 1 / 3000, lostProcess: 3000 };
const MOST_CALLS_KEPT = 40;
const LONGEST_CALL = 1200;

/** How one test went when it was run again. */
export interface Rerun extends Counts {
  readonly passed: boolean;
  readonly fault?: Fault;
  readonly ranOut: boolean;
  readonly cost: number;
  /** The probes that ran as its suite was loaded and set up. */
  readonly setUp: ReadonlySet<number>;
  readonly callCount: number;
  readonly calls: readonly string[];
}

export interface Request {
  readonly scripts: Script[];
  /** The most steps for each test that is to run, by its index in the evidence. */
  readonly limits: ReadonlyMap<number, number>;
  /** No test starts once this much has been spent in all. */
  readonly budget: number;
  /** With this, the probes that ran are noted, and so are these tests' calls. */
  readonly tracing?: ReadonlySet<number>;
  /** Each test runs once with each of these variants. 0 is the code as the scripts have it. */
  readonly variants: readonly number[];
  wants?(test: number, variant: number): boolean;
  /** A test whose process was stopped has no `rerun`. */
  onEnd(test: number, variant: number, rerun?: Rerun): void;
}

function callText(name: string, args: readonly unknown[]): string {
  const text = `${name}(${args
    .slice(0, 10)
    .map((arg) => render(arg).text)
    .join(', ')})`;
  return text.length > LONGEST_CALL ? `${text.slice(0, LONGEST_CALL)}…` : text;
}

/** Runs chosen hidden tests again, each suite in a fresh context, and keeps an account of the cost. */
export class Rerunner {
  spent = 0;
  private readonly suites: SuiteModules;
  /** For each suite that runs across the boundary, its tests' indices by their keys. */
  private readonly indices = new Map<string, Map<string, number>>();

  constructor(
    private readonly materials: Materials,
    private readonly work: Files,
    private readonly plan: Plan,
    tests: readonly TestName[],
    private readonly slot: SandboxSlot,
  ) {
    this.suites = new SuiteModules(materials);
    const files = new Map(Object.keys(materials.suites).map((file) => [suiteName(materials, file), file]));
    const namesakes = new Map<string, number>();
    for (const [index, test] of tests.entries()) {
      const file = files.get(test.file);
      if (file === undefined || materials.together?.includes(test.file)) continue;
      const turn = (namesakes.get(testKey(test)) ?? 0) + 1;
      namesakes.set(testKey(test), turn);
      const keys = this.indices.get(file) ?? new Map<string, number>();
      this.indices.set(file, keys.set(`${JSON.stringify(test.titles)} ${turn}`, index));
    }
  }

  async run(request: Request): Promise<void> {
    const { materials, work, plan, suites } = this;
    const isRequired = (path: string, name: string): boolean => plan.exports[path]?.includes(name) ?? false;
    for (const [file, keys] of this.indices) {
      const observer = this.observer(request, keys);
      if (![...keys.keys()].flatMap(observer.runsOf).some(observer.wants)) continue;
      this.spent += COSTS.suite;
      const settings = {
        materials,
        work,
        fileUse: plan.fileUse,
        modules: suites,
        assertions: true,
        careful: false,
        isRequired,
        observer,
      };
      const program = { programScripts: (): Script[] => request.scripts };
      const { ended } = await runFile(file, program, this.slot, settings, new Map());
      if ([...ended.values()].some(({ failure }) => failure?.fault.cause === 'wall-clock'))
        throw new Error('A sandbox stood still.');
    }
  }

  private observer(request: Request, keys: ReadonlyMap<string, number>): Observer {
    const { limits, budget, tracing, variants } = request;
    const setUp = new Set<number>();
    const runOf = (key: string): number[] => key.split(' ').map(Number);
    let running: { calls: string[]; count: number; isTraced: boolean } | undefined;
    let turns = 0;
    const take = (link: Link, limit: number, variant: number): Counts | undefined => {
      const counts = takeCounts(link, limit, tracing !== undefined, variant);
      this.spent += (Math.min(counts?.steps ?? 0, MOST_STEPS) + turns) * COSTS.step;
      turns = 0;
      return counts;
    };
    return {
      runsOf(key): string[] {
        const test = keys.get(key) ?? -1;
        return limits.has(test) ? variants.map((variant) => `${test} ${variant}`) : [];
      },
      wants: (key): boolean => {
        const [test, variant] = runOf(key);
        return this.spent < budget && (request.wants?.(test, variant) ?? true);
      },
      beforeTest(key, link): void {
        const [test, variant] = runOf(key);
        for (const id of take(link, limits.get(test) as number, variant)?.lastRun.keys() ?? []) setUp.add(id);
        running = { calls: [], count: 0, isTraced: tracing?.has(test) ?? false };
      },
      onLoop(): void {
        if (++turns > MOST_STEPS) throw new RangeError('Too many steps.');
      },
      onCall(name, args): void {
        if (running && ++running.count <= MOST_CALLS_KEPT && running.isTraced)
          running.calls.push(callText(name, args));
      },
      afterTest: (key, passed, link, fault): void => {
        const [test, variant] = runOf(key);
        const { calls = [], count = 0 } = running ?? {};
        running = undefined;
        const counts = take(link, MOST_STEPS, 0);
        const cost = COSTS.test + count * COSTS.call;
        this.spent += cost + (link.lost ? COSTS.lostProcess : 0);
        if (counts === undefined) return request.onEnd(test, variant);
        const ranOut = counts.steps > (limits.get(test) as number);
        if (calls.length > 0 && count > calls.length) calls.push(`… and ${count - calls.length} more`);
        const whole = cost + counts.steps * COSTS.step;
        request.onEnd(test, variant, {
          ...counts,
          passed: passed && !ranOut,
          fault,
          ranOut,
          cost: whole,
          setUp,
          callCount: count,
          calls,
        });
      },
    };
  }
}
