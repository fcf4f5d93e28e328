import { readFileSync } from 'node:fs';
import path from 'node:path';
import { checks } from '../../grader/src/checks/all-checks';
import type { Evidence, TestResult } from '../../grader/src/checks/evidence';
import type { Materials } from '../../grader/src/course/assignment';
import { kitFolder } from '../../grader/src/course/course-folder';
import { openExaminer } from '../../grader/src/runner/open-examiner';
import type { Student } from './invent-class';
import { measure, runNode, type Measured } from './measure';
import type { Verdicts } from './scripted-way';
import { writeFiles } from './workspace';

export function writeClass(folder: string, students: readonly Student[]): void {
  for (const { id, files } of students) writeFiles(path.join(folder, id), files);
}

/** The real command, from its start to its last report. */
export function timeGrade(
  course: string,
  submissions: string,
  out: string,
  flags: string[],
): Promise<Measured> {
  const args = [
    path.join(kitFolder, 'bin/playmark.js'),
    'grade',
    submissions,
    '--course',
    course,
    '--out',
    out,
    ...flags,
  ];
  return measure(async () => {
    const { status, stdout } = await runNode(args, course);
    if (status !== 0) throw new Error(`grade ended with status ${status}.\n${stdout}`);
  });
}

export function verdictsIn(out: string): Map<string, Verdicts> {
  const { students } = JSON.parse(readFileSync(path.join(out, 'results.json'), 'utf8'));
  const passed = (tests: readonly TestResult[] = []): string[] =>
    tests
      .filter(({ verdict }) => verdict.kind === 'passed')
      .map(({ titles }) => titles.join(' '))
      .sort();
  const verdicts = (evidence: Evidence): Verdicts => ({
    flawless:
      passed(evidence.tests).length === evidence.tests?.length && evidence.types?.findings.length === 0,
    hiddenPassed: passed(evidence.tests),
    typeErrors: evidence.types?.findings.length,
    lintFaults: evidence.lint?.findings.length,
    ownPassed: passed(evidence.coverage?.tests.filter(({ given }) => !given)),
    caught: evidence.mutants?.mutants.filter(({ caughtBy }) => caughtBy).map(({ name }) => name),
  });
  return new Map(
    (students as { id: string; evidence: Evidence }[]).map(({ id, evidence }) => [id, verdicts(evidence)]),
  );
}

/** The seconds of a warm worker's time that each check takes, over the whole class. */
export async function timeStages(
  materials: Materials,
  students: readonly Student[],
  jobs: number,
): Promise<Record<string, number>> {
  const examiner = await openExaminer({ jobs });
  const stages: Record<string, number> = {};
  await Promise.all(Array.from({ length: jobs }, () => examiner.examine(materials, materials.solution)));
  for (const check of materials.checks.filter((kind) => checks[kind].earnsMarks)) {
    const start = performance.now();
    await Promise.all(students.map(({ files }) => examiner.examine(materials, files, { checks: [check] })));
    stages[check] = ((performance.now() - start) / 1000) * jobs;
  }
  await examiner.close();
  return stages;
}
