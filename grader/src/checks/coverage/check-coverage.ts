import type { SandboxPool, SandboxSlot } from '../../runtimes/sandboxes';
import type { Materials } from '../../course/assignment';
import type { Files } from '../../basics/files';
import { dialectOf } from '../shared/compiling/dialect';
import type { CheckResult } from '../check';
import { hitWallClock, type OwnTestResult } from '../evidence';
import type { Coverage, Tally } from './evidence';
import { CountingTester } from './counting-tester';
import { countedFiles } from './counted-files';
import { probed, type Probe } from './probes';
import { changedTestFiles } from '../shared/own-tests/changed-files';
import { copiedTests, tracePublicTests } from '../shared/own-tests/copied-tests';
import type { TestHost } from '../shared/own-tests/tracing';
import { publicTests } from '../shared/own-tests/public-tests';
import { readCounts, type Counts } from '../shared/own-tests/report';
import { studentProject } from '../shared/project-files';
import { runTestFile } from '../shared/own-tests/test-file';
import { RewrittenProject } from '../shared/own-tests/rewriting';
import { Tester, type Answer } from '../shared/own-tests/tester';
import { CompiledProject } from '../shared/compiling/compiled-project';

/** Counting every block slows code down, and that is not the student's doing. */
const COUNTING_SLOWDOWN = 2;

/** For each test file that the student wrote or changed, which of its tests are copies of public ones. */
function findCopies(
  materials: Materials,
  work: Files,
  slot: SandboxSlot,
): { copies: Map<string, Set<number>>; uncertain: boolean } {
  const { starter, limits, rescue } = materials;
  let uncertain = false;
  const host: TestHost = {
    dialect: dialectOf(materials),
    open(project, file) {
      const modules = project.programScripts(file);
      return new Tester(
        slot.open({
          runtime: 'tester',
          modules,
          project: studentProject(materials, work),
          settings: { runner: materials.shape.runner },
        }),
        limits.cpuSeconds * 1000,
      );
    },
    stopped(fault) {
      uncertain ||= fault?.cause === 'wall-clock';
      slot.close();
    },
  };
  const changed = changedTestFiles(materials, work);
  const originals = changed.length > 0 ? tracePublicTests(starter, work, host, rescue) : [];
  const copies = new Map(changed.map((file) => [file, copiedTests(work, file, originals, host, rescue)]));
  slot.closeIfItLent();
  return { copies, uncertain };
}

/** Runs the student's tests on the student's code, and keeps V8's counts from those that earn coverage. */
function runOwnTests(
  materials: Materials,
  project: CompiledProject,
  copies: ReadonlyMap<string, ReadonlySet<number>>,
  sandboxes: SandboxPool,
  slot: SandboxSlot,
): { tests: OwnTestResult[]; runs: Counts[] } {
  const { cpuSeconds } = materials.limits;
  // `copies` has an entry for each test file that is not just as the starter had it.
  const isGiven = copies.size > 0 ? publicTests(materials, sandboxes) : undefined;
  const tests: OwnTestResult[] = [];
  const earning = new Set<string>();
  const files = studentProject(
    materials,
    Object.fromEntries(project.paths.map((path) => [path, project.textOf(path)])),
  );

  for (const file of project.paths.filter(project.dialect.roles.isTestFile)) {
    const isCourses = [materials.starter[file], materials.solution[file]].includes(project.textOf(file));
    if (isCourses && materials.together?.includes(file)) continue;
    const modules = project.programScripts(file);
    const isUnchanged = project.textOf(file) === materials.starter[file];
    // Public tests earn nothing, and `check` must not pass code that the hidden tests would stop.
    const slowdown = isUnchanged ? 1 : COUNTING_SLOWDOWN;
    const open = (): CountingTester => {
      const process = slot.open({
        runtime: 'tester',
        modules,
        project: files,
        settings: { runner: materials.shape.runner },
        coverage: copies.size > 0,
      });
      return new CountingTester(process, cpuSeconds * 1000 * slowdown);
    };
    const record = (titles: readonly string[], given: boolean, { fault, printed }: Answer): void => {
      const verdict = fault ? project.verdictOf(fault) : ({ kind: 'passed' } as const);
      tests.push({ file, titles, given, verdict, ...(fault && printed && { output: printed }) });
    };
    // Loading and set-up count once a test that they served has passed.
    let setUp: string[] = [];
    let last: CountingTester | undefined;
    for (const step of runTestFile(file, open)) {
      last = step.tester;
      const counts = isUnchanged ? '[]' : step.tester.takeCounts();
      if (step.tester.lost) slot.close();
      if (step.kind !== 'ran') setUp.push(counts);
      if (step.kind === 'loaded' && step.answer.fault) record([], isUnchanged, step.answer);
      if (step.kind !== 'ran') continue;
      const given =
        isUnchanged || isGiven?.(step.test) === true || copies.get(file)?.has(step.index) === true;
      record(step.test.titles, given, step.answer);
      if (step.answer.fault || given) continue;
      [...setUp, counts].forEach((one) => earning.add(one));
      setUp = [];
    }
    // Taking the counts clears them, so that the next file does not earn these.
    if (isUnchanged) last?.takeCounts();
    if (last?.lost) slot.close();
  }
  slot.closeIfItLent();
  slot.rest();
  return { tests, runs: [...earning].map(readCounts) };
}

/** How much of the source the student's own passing tests run, counted in statements and branches. */
export async function checkCoverage(
  materials: Materials,
  files: Files,
  sandboxes: SandboxPool,
  slot: SandboxSlot,
): Promise<CheckResult<Coverage>> {
  const work = { ...materials.starter, ...files };
  const { copies, uncertain } = findCopies(materials, work, slot);
  const dialect = dialectOf(materials);
  const project = new CompiledProject(work, dialect, materials.rescue);
  const counted = countedFiles(materials, work, project);
  const marked = new RewrittenProject(work, dialect, materials.rescue, (compiled) =>
    counted.has(compiled.path) ? probed(compiled).compiled : compiled,
  );
  const { tests, runs } = runOwnTests(materials, marked, copies, sandboxes, slot);
  const probes = new Map([...counted].map((path) => [path, probed(project.compiled(path)).probes]));
  const reached =
    runs.length > 0 ? await (await import('./c8-report')).timesReached(probes, runs) : undefined;
  const all = [...probes].flatMap(([file, inFile]) =>
    inFile.map((probe, index) => ({ ...probe, file, covered: (reached?.get(file)?.[index] ?? 0) > 0 })),
  );
  const tally = (kind: Probe['kind']): Tally => {
    const ofKind = all.filter((probe) => probe.kind === kind);
    return { covered: ofKind.filter(({ covered }) => covered).length, total: ofKind.length };
  };
  const uncoveredIn = (file: string): number[] => {
    const lines = all
      .filter((probe) => probe.file === file && !probe.covered)
      .map(({ sourceLine }) => sourceLine);
    return [...new Set(lines)].sort((a, b) => a - b);
  };
  const uncovered = Object.fromEntries([...probes.keys()].map((file) => [file, uncoveredIn(file)]));
  const evidence = { tests, statements: tally('statement'), branches: tally('branch'), uncovered };
  return { evidence, uncertain: uncertain || hitWallClock(tests) };
}
