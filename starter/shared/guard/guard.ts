import { types } from 'node:util';
import { createContext, Script } from 'node:vm';
import { PlayError } from '../play-error';
import type { Symptom } from '../slips/find-slip';
import { Fault, shown, type FaultDetails } from './fault';
import { Overrun, type Meter } from './meter';
import type { Program } from './program';
import { Snapshot } from './snapshot';

/** What a game expects of one function, constructor, method or getter. */
export interface Contract<Args extends readonly unknown[] = never> {
  /** The rule of the spec that it serves, for the panel. */
  readonly rule?: string;
  /** The positions, from 0, of the arguments that it may change. Plain data in any other must stay as it is. */
  readonly mayChange?: readonly number[];
  /** Looks at the result. Returns nothing if the game can use it, or else what was expected: `a list of moves`. */
  readonly expects?: (result: unknown, ...args: Args) => string | undefined;
}

/** A contract for any of the members of a module or an object. */
export type Contracts<T> = {
  readonly [Name in keyof T]?: T[Name] extends (...args: infer Args) => unknown
    ? Contract<Args>
    : T[Name] extends new (...args: infer Args) => infer Instance
      ? Contract<Args> & { readonly members?: Contracts<Instance> }
      : Contract<[]>;
};

interface Call {
  readonly subject: string;
  readonly args?: readonly unknown[];
  readonly rule?: string;
  readonly snapshots: readonly Snapshot[];
}

type Trouble = Pick<FaultDetails, 'kind' | 'problem' | 'at'>;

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
    contract: Contract,
    args: readonly unknown[] | undefined,
    body: () => Result,
  ): Result {
    const snapshots = args?.map((arg) => new Snapshot(arg)) ?? [];
    const call = { subject, args, rule: contract.rule, snapshots };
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
      const result = body();
      if (!types.isPromise(result)) return this.checked(call, contract, result);
      return result.then((value) => this.checked(call, contract, value)).catch(fail) as Result;
    } catch (error) {
      return fail(error);
    } finally {
      this.calls.pop();
    }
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

  private checked<Result>(call: Call, contract: Contract, result: Result): Result {
    if (this.meter.overrun !== undefined) throw this.meter.overrun;
    const mark = this.meter.entered;
    const changed = call.snapshots.findIndex(
      (snapshot, index) => !contract.mayChange?.includes(index) && snapshot.changed(),
    );
    if (changed >= 0) {
      const problem = `It changed argument ${changed + 1}. The change has been undone.`;
      throw this.fault(call, { kind: 'changed', problem, at: this.program.placeOfMark(mark) });
    }
    const expected = contract.expects?.(result, ...((call.args ?? []) as never));
    if (expected === undefined) return result;
    const problem = `Expected ${expected}. It returned ${shown(result).replaceAll('\n', ' ')}.`;
    throw this.fault(
      call,
      { kind: 'shape', problem, at: this.program.placeOfMark(mark) },
      result === undefined,
    );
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

  private fault({ subject, args, rule, snapshots }: Call, trouble: Trouble, gaveUndefined = false): Fault {
    snapshots.forEach((snapshot) => snapshot.restore());
    const symptom = symptomOf(subject, trouble, gaveUndefined);
    const slip = symptom && this.program.slipBehind(symptom);
    return new Fault({ subject, args: args?.map(shown), rule, slip, ...trouble });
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
  if (kind === 'changed') return { kind: 'changed-argument', called };
  return kind === 'shape' ? { kind: gaveUndefined ? 'gave-undefined' : 'wrong-result', called } : undefined;
}
