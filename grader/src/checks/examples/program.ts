import type { Files } from '../../basics/files';
import { clone } from '../../boundary/clone';
import { faultOf, type Fault } from '../../boundary/fault';
import type { Link } from '../../boundary/link';
import type { Materials } from '../../course/assignment';
import { Clock } from '../../runtimes/clock/clock';
import type { SandboxSlot } from '../../runtimes/sandboxes';
import { seededRandom } from '../../runtimes/seeded-random';
import { defers, type Script, type SubjectProcess } from '../../runtimes/subject-process';
import { connect } from '../tests/connection';
import { guardFor } from '../tests/guard';
import { runStep, Thrown } from '../tests/steps';
import { SuiteFiles } from '../tests/suite-files';
import type { Generator } from './generator';
import { LIMITER } from './loop-limit';

/** How a call ended. Values are copies, so nothing can change them later. */
export type Outcome =
  | { readonly kind: 'returned'; readonly result: unknown; readonly after: unknown[] }
  /** `broke` is an end that no `catch` would see, such as a limit. `absent` says nothing of this input. */
  | { readonly kind: 'threw' | 'broke' | 'absent'; readonly fault: Fault };

type Callable = (...args: unknown[]) => unknown;

/** Feedback already says all that there is to say of these. */
const NOT_ABOUT_THE_INPUT: readonly Fault['cause'][] = [
  'not-written',
  'missing-export',
  'syntax-error',
  'load-error',
  'refused-import',
  'forged-value',
];

function givingInTurn(items: readonly unknown[]): () => unknown {
  let calls = 0;
  return () => items[calls++ % items.length];
}

/** One version of the code, in a sandbox of its own, to which single calls are made. */
export class Program {
  /** How often its process has been stopped. */
  stops = 0;
  private opened?: { readonly subject: SubjectProcess; readonly link: Link; readonly clock: Clock };
  private readonly unloadable = new Map<string, Fault>();

  /** @param seed Decides what `Math.random` gives in each call. */
  constructor(
    private readonly materials: Materials,
    private readonly slot: SandboxSlot,
    private readonly code: { readonly files: Files; readonly scripts: readonly Script[] },
    private readonly seed = 1,
  ) {}

  /** Makes the next call in a fresh context, so that it sees nothing that earlier ones left. */
  forget(): void {
    this.opened?.link.abandon({ cause: 'crashed', message: 'The calls have ended.' });
    this.opened = undefined;
  }

  /**
   * Runs code that may use the program's exports, within the limits of one test.
   *
   * @returns What went wrong, if anything did, and whether that is beyond any `catch`.
   */
  async step(body: (link: Link) => unknown): Promise<{ fault: Fault; isFatal: boolean } | undefined> {
    const { subject, link, clock } = (this.opened ??= this.open());
    const guard = guardFor(link, this.materials.limits.cpuSeconds * 1000, false);
    const realRandom = Math.random;
    let thrown: Fault | undefined;
    subject.startClock(guard.budgetMs, guard.hostBudgetMs);
    Math.random = seededRandom(this.seed);
    clock.beginTest();
    link.beginTest(this.seed);
    try {
      await runStep(() => body(link), undefined, link, guard);
    } catch (error) {
      thrown = faultOf(error instanceof Thrown ? error.value : error);
    }
    const fault = link.fault ?? thrown;
    const ending = fault && { fault, isFatal: link.fault !== undefined || fault.cause === 'never-settled' };
    clock.endTest();
    link.endTest();
    Math.random = realRandom;
    this.slot.rest();
    if (link.graderError !== undefined) throw link.graderError;
    if (link.lost?.cause === 'wall-clock') throw new Error('A sandbox stood still.');
    if (link.lost) {
      this.stops++;
      this.opened = undefined;
      this.slot.close();
    }
    return ending;
  }

  async call({ file, name, inTurn }: Generator, args: readonly unknown[]): Promise<Outcome> {
    const copies = clone(args) as unknown[];
    const given = copies.map((arg, position) =>
      inTurn.includes(position) ? givingInTurn(arg as unknown[]) : arg,
    );
    let returned: Outcome | undefined;
    let isCalling = false;
    const ending = await this.step((link) => {
      const callee = Reflect.get(link.module(file), name) as unknown;
      if (typeof callee !== 'function') throw new Error(`${file} exports no function called ${name}.`);
      const limiter =
        this.code.scripts[0]?.name === LIMITER && (link.module(LIMITER) as { limited: Callable });
      const keep = (result: unknown): void => {
        isCalling = false;
        returned = { kind: 'returned', result: clone(result), after: clone(copies) as unknown[] };
      };
      isCalling = true;
      const result = limiter ? limiter.limited(callee, ...given) : (callee as Callable)(...given);
      return result instanceof Promise ? result.then(keep) : keep(result);
    });
    if (ending === undefined) return returned as Outcome;
    const { fault, isFatal } = ending;
    if (!isCalling || NOT_ABOUT_THE_INPUT.includes(fault.cause)) return { kind: 'absent', fault };
    return { kind: isFatal ? 'broke' : 'threw', fault };
  }

  private open(): NonNullable<Program['opened']> {
    const { files, scripts } = this.code;
    // The code may read what students were given, and no file that only a hidden suite uses.
    const project = new SuiteFiles(this.materials, files, { read: [], named: [], changed: [] }).forCode();
    const subject = this.slot.open({ runtime: 'subject', modules: scripts, project });
    const clock = new Clock();
    const link = connect(subject, {
      clock,
      defers: defers(scripts),
      unloadable: this.unloadable,
      isRequired: () => false,
    });
    return { subject, link, clock };
  }
}
