import { createHash } from 'node:crypto';
import type { Fault } from '../../boundary/fault';
import { SandboxSlot, type SandboxPool } from '../../runtimes/sandboxes';
import { defers, type SandboxProject, type Script } from '../../runtimes/subject-process';
import type { ListedTest } from '../../runtimes/tester/protocol';
import type { Materials } from '../../course/assignment';
import { filesWhere, type Files } from '../../basics/files';
import { SHAPE } from '../../course/project-shape';
import { dialectOf, type Dialect } from '../shared/compiling/dialect';
import { CompiledProject } from '../shared/compiling/compiled-project';
import { studentProject } from '../shared/project-files';
import { runTestFile } from '../shared/own-tests/test-file';
import { Tester } from '../shared/own-tests/tester';
import type { TestHost } from '../shared/own-tests/tracing';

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
  private readonly implementations: NonNullable<typeof keptSandbox>;

  constructor(
    private readonly materials: Materials,
    files: Files,
    sandboxes: SandboxPool,
    private readonly testSlot: SandboxSlot,
  ) {
    const { memoryMb } = materials.limits;
    this.dialect = dialectOf(materials);
    this.testFiles = filesWhere(
      { ...materials.starter, ...files },
      (path) => !this.dialect.roles.isSubject(path) || path.includes('/__mocks__/'),
    );
    this.tests = new CompiledProject(this.testFiles, this.dialect);
    this.project = studentProject(materials, this.testFiles);
    const variations = [{ files: {} }, ...materials.alternatives, ...materials.mutants];
    this.defers = variations.some((one) => defers(this.implementation(one.files)));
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

  /** The solution, with these files laid over it. */
  implementation(changes: Files): Script[] {
    const { starter, solution } = this.materials;
    return new CompiledProject(
      filesWhere({ ...starter, ...solution, ...changes }, (path) => !this.dialect.roles.isTestCode(path)),
      this.dialect,
    ).programScripts();
  }

  *trials(
    file: string,
    modules: readonly Script[],
    wanted: (test: ListedTest, index: number) => boolean,
  ): Generator<Trial> {
    const digest = createHash('sha1');
    const onReply = (reply: string): void => {
      digest.update(reply);
      this.implementations.relayed += reply.length;
    };
    const open = (): Tester => this.open(this.tests, file, modules, onReply);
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
      open: (project, file) =>
        this.open(project, file, modules, (reply) => (this.implementations.relayed += reply.length)),
      stopped: (fault) => {
        this.uncertain ||= fault?.cause === 'wall-clock';
        this.abandon();
      },
    };
  }

  private open(
    project: CompiledProject,
    file: string,
    modules: readonly Script[],
    onReply: (reply: string) => void,
  ): Tester {
    const remote = Object.keys(this.materials.starter).filter(this.dialect.roles.isSubject);
    const sourceFolder = this.dialect.shape.adopted ? '' : `${SHAPE.sourceFolder}/`;
    const scripts = project.scripts((path) => path === file);
    const process = this.implementations.slot.open({
      runtime: 'subject',
      modules,
      project: this.project,
      settings: { secret: true },
    });
    this.testSlot.closeIfItLent();
    const tests = this.testSlot.open({
      runtime: 'tester',
      modules: scripts,
      project: this.project,
      settings: { remote, sourceFolder, runner: this.materials.shape.runner, defers: this.defers },
    });
    return new Tester(tests, this.materials.limits.cpuSeconds * 1000, { process, onReply });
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
