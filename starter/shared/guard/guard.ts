import { types } from 'node:util';
import { createContext, Script } from 'node:vm';
import { PlayError } from '../play-error';
import type { Symptom } from '../slips/find-slip';
import { breachText, WatchedCall, type Terms } from './contract';
import { Fault, shown, type FaultDetails } from './fault';
import { Overrun, type Meter } from './meter';
import type { Program } from './program';
import type { Replay } from './replay';

interface Call {
  readonly subject: string;
  readonly args?: readonly unknown[];
  readonly rule?: string;
  readonly watched: WatchedCall;
  readonly replay?: Replay;
}

type Trouble = Pick<FaultDetails, 'kind' | 'problem' | 'at' | 'changedIndex'>;

const mostDrawn = 2000;
const backstop = { script: new Script('task()'), context: createContext({}), ms: 15_000 };

/** Calls the student's code, and turns whatever goes wrong into a `Fault`, with the arguments put back. */
export class Guard {
  private readonly calls: Call[] = [];
  private lastCall: Call | undefined;

  constructor(
    private readonly program: Program,
    private readonly meter: Meter,
    private readonly blamesResults: boolean,
  ) {}

  call<Result>(
    subject: string,
    terms: Terms,
    args: readonly unknown[] | undefined,
    body: () => Result,
    replay?: Replay,
  ): Result {
    const watched = new WatchedCall(terms, args ?? []);
    const call = { subject, args, rule: terms.rule, watched, replay };
    if (this.calls.length === 0) this.meter.restart();
    this.meter.entered = undefined;
    this.calls.push(call);
    if (args !== undefined) this.lastCall = call;
    const fail = (error: unknown): never => {
      throw error instanceof Fault || error instanceof PlayError
        ? error
        : this.fault(call, this.troubleOf(error));
    };
    try {
      const result = watched.run(body);
      if (!types.isPromise(result)) return this.checked(call, result);
      return result.then((value) => this.checked(call, value)).catch(fail) as Result;
    } catch (error) {
      return fail(error);
    } finally {
      this.calls.pop();
    }
  }

  /** Notes a number that the game's chance has given, for the calls that are under way. */
  noteDrawn(number: number): void {
    for (const { replay } of this.calls)
      if (replay && replay.drawn.length < mostDrawn) replay.drawn.push(number);
  }

  /** Runs a task that makes guarded calls, and ends it even where the meter cannot, as in a regular expression. */
  withBackstop<Result>(task: () => Result): Result {
    backstop.context.task = task;
    try {
      return backstop.script.runInContext(backstop.context, { timeout: backstop.ms, displayErrors: false });
    } catch (error) {
      // A timeout skips `finally`, so the calls that it cut short are still listed.
      const call = this.calls.splice(0).pop();
      if (call === undefined) throw this.strayFault(error) ?? this.knockOnFault(error) ?? error;
      const at = this.program.placeOfMark(this.meter.entered);
      throw this.fault(call, { kind: 'loop', problem: `It was stopped after ${backstop.ms / 1000} s.`, at });
    }
  }

  /** The fault behind an error from outside any guarded call, such as a timer's, if it is the student's. */
  strayFault(error: unknown): Fault | undefined {
    if (error instanceof Fault) return error;
    if (!(error instanceof Overrun) && this.program.placeOfError(error) === undefined) return undefined;
    const trouble = this.troubleOf(error);
    this.meter.restart();
    return new Fault({ subject: trouble.at?.file ?? 'The code', ...trouble });
  }

  /** No contract foresees every wrong result, so the interface may still trip over one, or go round for ever. */
  private knockOnFault(error: unknown): Fault | undefined {
    if (!this.blamesResults || this.lastCall === undefined || error instanceof PlayError) return undefined;
    const { subject, args, rule } = this.lastCall;
    const problem = `This was the last call before the game went wrong, so an earlier one may be the cause. (${String(error)})`;
    return new Fault({ kind: 'knock-on', subject, args: args?.map(shown), rule, problem });
  }

  private checked<Result>(call: Call, result: Result): Result {
    if (this.meter.overrun !== undefined) throw this.meter.overrun;
    const mark = this.meter.entered;
    const breach = call.watched.breach(result);
    if (breach === undefined) return result;
    const said = breachText(breach, shown(result).replaceAll('\n', ' '));
    const place = { kind: breach.kind, at: this.program.placeOfMark(mark) };
    if (breach.kind !== 'changed') throw this.fault(call, { ...place, problem: said }, result === undefined);
    throw this.fault(call, {
      ...place,
      problem: `${said} The change has been undone.`,
      changedIndex: breach.index,
    });
  }

  private troubleOf(error: unknown): Trouble {
    const { overrun, busiest, entered } = this.meter;
    if (overrun !== undefined) {
      return { kind: 'loop', problem: overrun.message, at: this.program.placeOfMark(busiest ?? entered) };
    }
    const at = this.program.placeOfError(error) ?? this.program.placeOfMark(entered);
    if (!types.isNativeError(error)) return { kind: 'threw', problem: `It threw ${shown(error)}.`, at };
    const message = String(error.message);
    if (message.startsWith('Not written yet')) return { kind: 'not-written', problem: message, at };
    return { kind: 'threw', problem: `${String(error.name)}: ${message}`, at };
  }

  private fault(
    { subject, args, rule, watched, replay }: Call,
    trouble: Trouble,
    gaveUndefined = false,
  ): Fault {
    watched.restore();
    const symptom = symptomOf(subject, trouble, gaveUndefined);
    const slip = symptom && this.program.slipBehind(symptom);
    return new Fault({ subject, args: args?.map(shown), rule, slip, replay, ...trouble });
  }
}

function symptomOf(
  subject: string,
  { kind, problem, at }: Trouble,
  gaveUndefined: boolean,
): Symptom | undefined {
  const called = subject.split(/[. ]/).at(-1);
  if (kind === 'threw')
    return { kind: subject.startsWith('src/') ? 'load-error' : 'error', message: problem, at, called };
  if (kind === 'loop') return { kind: 'endless', at, called };
  if (kind === 'random') return { kind: 'own-random', called };
  if (kind === 'changed') return { kind: 'changed-argument', called };
  return kind === 'shape' ? { kind: gaveUndefined ? 'gave-undefined' : 'wrong-result', called } : undefined;
}
