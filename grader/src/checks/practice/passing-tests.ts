import { contractsFile } from '../../../../starter/shared/guard/contract';
import type { Files } from '../../basics/files';
import type { Materials } from '../../course/assignment';
import type { Watching } from '../../runtimes/tester/protocol';
import type { Examination } from '../check';
import { isCopy } from './evidence';
import type { OwnTestResult, TestName, Verdict } from '../evidence';
import { CompiledProject } from '../shared/compiling/compiled-project';
import { dialectOf } from '../shared/compiling/dialect';
import { runTestFile } from '../shared/own-tests/test-file';
import { type Answer, Tester } from '../shared/own-tests/tester';
import { studentProject } from '../shared/project-files';

export interface Rerun {
  /** Absent for the loading of a file. */
  readonly result?: OwnTestResult;
  readonly test: TestName;
  readonly answer: Answer;
  readonly verdict: Verdict;
}

export interface RerunOptions {
  /** Files to lay over the work. */
  readonly changes?: Files;
  readonly watching?: Watching;
  readonly budgetMs?: number;
}

/** The tests that passed when coverage was measured, ready to be run again. */
export class PassingTests {
  readonly materials: Materials;
  /** The starter, with the student's files over it. */
  readonly work: Files;
  readonly all: readonly OwnTestResult[];
  /** Whether the wall clock ended anything. */
  uncertain = false;

  constructor(private readonly examination: Examination) {
    const { materials, files, evidence } = examination;
    this.materials = materials;
    this.work = { ...materials.starter, ...files };
    this.all = (evidence.coverage?.tests ?? []).filter(
      (test) => test.verdict.kind === 'passed' && !isCopy(test, materials),
    );
  }

  *run(
    wanted: readonly OwnTestResult[],
    { changes, watching, budgetMs }: RerunOptions = {},
  ): Generator<Rerun> {
    const { materials, ownTestsSlot: slot, evidence } = this.examination;
    const work = { ...this.work, ...changes };
    const project = new CompiledProject(work, dialectOf(materials), materials.rescue);
    for (const file of new Set(wanted.map((test) => test.file))) {
      const results = (evidence.coverage?.tests ?? []).filter((test) => test.file === file);
      const contracts = watching ? project.scripts((path) => path === contractsFile) : [];
      const open = (): Tester => {
        const process = slot.open({
          runtime: 'tester',
          modules: [...project.programScripts(file), ...contracts],
          project: studentProject(materials, work),
          settings: { runner: materials.shape.runner },
        });
        return Object.assign(new Tester(process, budgetMs ?? materials.limits.cpuSeconds * 1000), {
          watching,
        });
      };
      for (const step of runTestFile(file, open, (_test, index) => wanted.includes(results[index]))) {
        const { answer } = step;
        this.uncertain ||= answer.fault?.cause === 'wall-clock';
        if (step.tester.lost) slot.close();
        const result = step.kind === 'ran' ? results[step.index] : undefined;
        const verdict = answer.fault ? project.verdictOf(answer.fault) : ({ kind: 'passed' } as const);
        yield { result, test: { file, titles: result?.titles ?? [] }, answer, verdict };
      }
    }
  }
}
