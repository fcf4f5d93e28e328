import { createHash } from 'node:crypto';
import type { Fault } from '../../boundary/fault';
import { Seat, type Nursery } from '../../boundary/nursery';
import { defers, type Script } from '../../boundary/subject-process';
import type { ListedTest } from '../../boundary/tester/protocol';
import type { Materials } from '../../course/assignment';
import { filesWhere, isSourcePath, isTestPath, type Files } from '../../course/files';
import { Project } from '../project';
import { runTestFile } from './test-file';
import { Tester } from './tester';

/** The process that holds the reference and its mutants is replaced after this many students, or bytes. */
const MOST_STUDENTS = 25;
const MOST_RELAYED = 50_000_000;

/** One step of a test file against one implementation. Loading the file has the index -1. */
export interface Trial {
  readonly index: number;
  readonly test?: ListedTest;
  readonly fault?: Fault;
  /** Whether the processes had to be replaced after it. */
  readonly stopped: boolean;
  /** A digest of every reply that the file has received so far. */
  readonly replies: string;
}

let standing:
  { seat: Seat; nursery: Nursery; memoryMb: number; students: number; relayed: number } | undefined;

/**
 * Where a student's tests meet implementations that they cannot see. The tests have one process and the
 * implementations another, and both get a fresh context for every run, so no run can tell which it is.
 */
export class Arena {
  /** Whether the wall clock ended anything, which makes the results unsafe to keep. */
  uncertain = false;
  private readonly tests: Project;
  private readonly defers: boolean;
  private readonly house: NonNullable<typeof standing>;

  constructor(
    private readonly materials: Materials,
    files: Files,
    nursery: Nursery,
    private readonly testSeat: Seat,
  ) {
    const { memoryMb } = materials.limits;
    this.tests = new Project(filesWhere({ ...materials.starter, ...files }, (path) => !isSourcePath(path)));
    const variations = [{ files: {} }, ...materials.alternatives, ...materials.mutants];
    this.defers = variations.some((one) => defers(this.implementation(one.files)));
    const worn = !standing || standing.students >= MOST_STUDENTS || standing.relayed > MOST_RELAYED;
    if (worn || standing?.nursery !== nursery || standing.memoryMb !== memoryMb) {
      standing?.seat.vacate();
      standing = { seat: new Seat(nursery, memoryMb, true), nursery, memoryMb, students: 0, relayed: 0 };
    }
    this.house = standing as NonNullable<typeof standing>;
    this.house.students++;
  }

  /** The solution, with these files laid over it. */
  implementation(changes: Files): Script[] {
    const { starter, solution } = this.materials;
    return new Project(
      filesWhere({ ...starter, ...solution, ...changes }, (path) => !isTestPath(path)),
    ).scripts(isSourcePath);
  }

  *trials(
    file: string,
    modules: readonly Script[],
    wanted: (test: ListedTest, index: number) => boolean,
  ): Generator<Trial> {
    const digest = createHash('sha1');
    const onReply = (reply: string): void => {
      digest.update(reply);
      this.house.relayed += reply.length;
    };
    const open = (): Tester => {
      const remote = Object.keys(this.materials.starter).filter(isSourcePath);
      const scripts = this.tests.scripts((path) => path === file);
      const process = this.house.seat.open({
        runtime: 'subject',
        modules,
        settings: { fixed: true, secret: true },
      });
      this.testSeat.vacateIfItLent();
      const tests = this.testSeat.open({
        runtime: 'tester',
        modules: scripts,
        settings: { fixed: true, remote, defers: this.defers },
      });
      return new Tester(tests, this.materials.limits.cpuSeconds * 1000, { process, onReply });
    };
    for (const step of runTestFile(file, open, wanted)) {
      const { fault } = step.answer;
      const stopped = step.tester.lost;
      this.uncertain ||= fault?.cause === 'wall-clock';
      if (stopped) this.abandon();
      if (step.kind === 'prepared') continue;
      const which = step.kind === 'ran' ? { index: step.index, test: step.test } : { index: -1 };
      yield { ...which, fault, stopped, replies: digest.copy().digest('base64') };
    }
  }

  close(): void {
    for (const seat of [this.testSeat, this.house.seat]) {
      seat.vacateIfItLent();
      seat.rest();
    }
  }

  /** Ends both processes, since one may be in the middle of a call. */
  abandon(): void {
    this.testSeat.vacate();
    this.house.seat.vacate();
  }
}
