import { Faulted, FAILURE_CAUSES, stopOf, TOO_MANY_CALLS, type Fault } from '../../../boundary/fault';
import { MOST_OPERATIONS } from '../../../boundary/link';
import { seedFrom } from '../../../runtimes/seeded-random';
import { faultOfEnding, type SubjectProcess } from '../../../runtimes/subject-process';
import { RELAY_MARK } from '../../../runtimes/subject/bridge';
import type {
  Command,
  ListedTest,
  Trace,
  Tracing,
  Watched,
  Watching,
} from '../../../runtimes/tester/protocol';
import type { Call } from '../../evidence';
import { readReport } from './report';

export interface Answer {
  readonly tests?: readonly ListedTest[];
  readonly fault?: Fault;
  readonly call?: Call;
  readonly printed?: string;
  readonly trace?: Trace;
  readonly watched?: Watched;
}

/** The way to a context. */
export type Line = Pick<SubjectProcess, 'startClock' | 'exchange'>;

/** The module under test, when it is across the boundary from the tests. */
export interface Implementation {
  readonly process: Line;
  onReply(reply: string): void;
}

/** Drives one file of a student's tests, in a context that has just been opened for it. */
export class Tester {
  /** True once a process has been stopped. Both must then be replaced. */
  lost = false;
  /** Set for a run that is to say what each test does. Chance then depends on no name or title. */
  tracing?: Tracing;
  watching?: Watching;

  constructor(
    private readonly process: Line,
    protected readonly budgetMs: number,
    private readonly implementation?: Implementation,
  ) {}

  load(file: string): Answer {
    return this.ask({
      do: 'load',
      file,
      seed: this.seedFor(file),
      tracing: this.tracing,
      watching: this.watching,
    });
  }

  prepare(index: number): Answer {
    return this.ask({ do: 'prepare', index });
  }

  run(index: number, test: ListedTest): Answer {
    return this.ask({ do: 'run', index, seed: this.seedFor(test.titles.join('\n')) });
  }

  private seedFor(name: string): number {
    return seedFrom(this.tracing ? '' : name);
  }

  private ask(command: Command): Answer {
    this.process.startClock(this.budgetMs);
    this.implementation?.process.startClock(this.budgetMs);
    try {
      if (this.lost) throw new Faulted({ cause: 'crashed', message: 'The process had stopped.' });
      const report = readReport(this.converse(JSON.stringify(command)));
      if (report.op === 'done') return { ...report, fault: report.fault && believable(report.fault) };
      this.lost = true;
      return { fault: stopOf(report.values), printed: report.printed };
    } catch (error) {
      return { fault: this.giveUp(error) };
    }
  }

  protected giveUp(error: unknown): Fault {
    const fault = error instanceof Faulted ? error.fault : faultOfEnding(error);
    if (fault === undefined) throw error;
    this.lost = true;
    return fault;
  }

  private converse(command: string): string {
    const { implementation, process } = this;
    let reply = process.exchange(command);
    // Only a message is relayed, never an order for the implementation's process.
    for (let count = 0; implementation && reply.startsWith(`${RELAY_MARK}{`); count++) {
      if (count > MOST_OPERATIONS) throw new Faulted(TOO_MANY_CALLS);
      let answer = 'no reply, as from a mutant that loops';
      try {
        answer = implementation.process.exchange(reply.slice(RELAY_MARK.length));
      } finally {
        implementation.onReply(answer);
      }
      if (answer.startsWith('{"op":"stop"')) return answer;
      reply = process.exchange(answer);
    }
    return reply;
  }
}

/** Only the watchdog can say that the wall clock ran out. */
function believable(fault: Omit<Fault, 'cause'> & { cause: string }): Fault {
  const cause =
    fault.cause === 'memory' || fault.cause === 'traffic'
      ? fault.cause
      : FAILURE_CAUSES.find((known) => known === fault.cause);
  return { ...fault, cause: cause ?? 'threw' };
}
