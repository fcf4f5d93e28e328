import { createHash } from 'node:crypto';
import type { Fault } from '../../boundary/fault';
import { SandboxSlot, type SandboxPool } from '../../runtimes/sandboxes';
import type { SandboxProject, Script, SubjectProcess } from '../../runtimes/subject-process';
import type { ListedTest } from '../../runtimes/tester/protocol';
import type { Materials } from '../../course/assignment';
import { filesWhere, type Files } from '../../basics/files';
import { SHAPE } from '../../course/project-shape';
import { dialectOf, type Dialect } from '../shared/compiling/dialect';
import { CompiledProject } from '../shared/compiling/compiled-project';
import { studentProject } from '../shared/project-files';
import { runTestFile } from '../shared/own-tests/test-file';
import { Tester, type Line } from '../shared/own-tests/tester';
import type { TestHost } from '../shared/own-tests/tracing';
import type { Turn } from '../../runtimes/subject/replay';
import { implementationsOf } from './implementations';
import { Recorder } from './recorder';
import { Replayer } from './replayer';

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

export type Wanted = (test: ListedTest, index: number) => boolean;

/** What each side said in one run of a test file against the reference. */
export interface Recording {
  readonly tests: readonly Turn[];
  readonly implementation: readonly Turn[];
}

/** Replayed steps have no limit of their own, so a run is recorded only if all of it took this share of one. */
const RECORDED_SHARE_OF_LIMIT = 1 / 4;

let keptSandbox:
  | { slot: SandboxSlot; sandboxes: SandboxPool; memoryMb: number; students: number; relayed: number }
  | undefined;

/**
 * Where a student's tests meet implementations that they cannot see. The tests have one process and the
 * implementations another, and both get a fresh context for every run, so no run can tell which it is.
 */
export class MutantRunner {
  /** Whether the wall clock ended anything, which makes the results unsafe to keep. */
  uncertain = false;
  /** The project without its implementation. */
  readonly testFiles: Files;
  private readonly dialect: Dialect;
  private readonly tests: CompiledProject;
  private readonly defers: boolean;
  private readonly project: SandboxProject;
  private readonly budgetMs: number;
  private readonly implementations: NonNullable<typeof keptSandbox>;

  constructor(
    private readonly materials: Materials,
    files: Files,
    sandboxes: SandboxPool,
    private readonly testSlot: SandboxSlot,
  ) {
    const { memoryMb } = materials.limits;
    this.budgetMs = materials.limits.cpuSeconds * 1000;
    this.dialect = dialectOf(materials);
    this.testFiles = filesWhere(
      { ...materials.starter, ...files },
      (path) => !this.dialect.roles.isSubject(path) || path.includes('/__mocks__/'),
    );
    this.tests = new CompiledProject(this.testFiles, this.dialect);
    this.project = studentProject(materials, this.testFiles);
    this.defers = implementationsOf(materials).defers;
    const worn = !keptSandbox || keptSandbox.students >= MOST_STUDENTS || keptSandbox.relayed > MOST_RELAYED;
    if (worn || keptSandbox?.sandboxes !== sandboxes || keptSandbox.memoryMb !== memoryMb) {
      keptSandbox?.slot.close();
      keptSandbox = {
        slot: new SandboxSlot(sandboxes, memoryMb, true),
        sandboxes,
        memoryMb,
        students: 0,
        relayed: 0,
      };
    }
    this.implementations = keptSandbox as NonNullable<typeof keptSandbox>;
    this.implementations.students++;
  }

  /** Runs a file's tests against the reference. The recording is absent if the run is not one to repeat. */
  record(
    file: string,
    modules: readonly Script[],
    wanted: Wanted,
  ): { trials: Trial[]; recording?: Recording } {
    const recorders: Recorder[] = [];
    const recorded = (line: Line): Line => recorders[recorders.push(new Recorder(line)) - 1];
    const trials = [
      ...this.run(file, wanted, () => [
        recorded(this.openTests(this.tests, file)),
        recorded(this.openImplementation(modules)),
      ]),
    ];
    const [tests, implementation] = recorders.map(({ turns }) => turns);
    const waitedMs = recorders.reduce((sum, recorder) => sum + recorder.waitedMs, 0);
    const isSound =
      waitedMs < this.budgetMs * RECORDED_SHARE_OF_LIMIT && !trials.some(({ stopped }) => stopped);
    return { trials, recording: isSound && tests && implementation ? { tests, implementation } : undefined };
  }

  /**
   * Runs a file's tests against another implementation. With a recording, the tests' context is opened only if
   * that implementation gives a reply that the reference did not.
   *
   * @throws Unrepeatable
   */
  trials(file: string, modules: readonly Script[], wanted: Wanted, recording?: Recording): Generator<Trial> {
    let unused = recording;
    return this.run(file, wanted, () => {
      const { tests = [], implementation = [] } = unused ?? {};
      // After a stop the file is loaded again, and goes on from a later test.
      unused = undefined;
      return [
        new Replayer(() => this.openTests(this.tests, file), tests),
        new Replayer(() => this.openImplementation(modules), implementation).lookAhead(
          this.budgetMs * RECORDED_SHARE_OF_LIMIT,
        ),
      ];
    });
  }

  private *run(
    file: string,
    wanted: Wanted,
    connect: () => [tests: Line, implementation: Line],
  ): Generator<Trial> {
    const digest = createHash('sha1');
    const open = (): Tester => this.tester(...connect(), (reply) => digest.update(reply));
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

  /** For tracing tests against one implementation. */
  hostFor(modules: readonly Script[]): TestHost {
    return {
      dialect: this.dialect,
      open: (project, file) => this.tester(this.openTests(project, file), this.openImplementation(modules)),
      stopped: (fault) => {
        this.uncertain ||= fault?.cause === 'wall-clock';
        this.abandon();
      },
    };
  }

  private tester(tests: Line, implementation: Line, hear?: (reply: string) => void): Tester {
    const onReply = (reply: string): void => {
      hear?.(reply);
      this.implementations.relayed += reply.length;
    };
    return new Tester(tests, this.budgetMs, { process: implementation, onReply });
  }

  private openImplementation(modules: readonly Script[]): SubjectProcess {
    const { project } = this;
    return this.implementations.slot.open({
      runtime: 'subject',
      modules,
      project,
      settings: { secret: true },
    });
  }

  private openTests(project: CompiledProject, file: string): SubjectProcess {
    const remote = Object.keys(this.materials.starter).filter(this.dialect.roles.isSubject);
    const sourceFolder = this.dialect.shape.adopted ? '' : `${SHAPE.sourceFolder}/`;
    const modules = project.scripts((path) => path === file);
    this.testSlot.closeIfItLent();
    return this.testSlot.open({
      runtime: 'tester',
      modules,
      project: this.project,
      settings: { remote, sourceFolder, runner: this.materials.shape.runner, defers: this.defers },
    });
  }

  close(): void {
    for (const slot of [this.testSlot, this.implementations.slot]) {
      slot.closeIfItLent();
      slot.rest();
    }
  }

  /** Ends both processes, since one may be in the middle of a call. */
  abandon(): void {
    this.testSlot.close();
    this.implementations.slot.close();
  }
}
