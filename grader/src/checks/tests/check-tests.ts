import { SandboxSlot, type SandboxPool } from '../../runtimes/sandboxes';
import type { Materials } from '../../course/assignment';
import { filesWhere, type Files } from '../../basics/files';
import { suiteName } from '../../course/suite-names';
import { dialectOf } from '../shared/compiling/dialect';
import { testKey, type TestName, type TestResult, type Verdict } from '../evidence';
import { sourceRunFault } from './runs-source';
import { SuiteFiles } from './suite-files';
import { SuiteModules } from './suite-modules';
import type { Failure, SuiteRecord } from './suite-record';
import { SuiteRun, type SuiteSettings } from './suite-run';
import type { FileUse, Plan, Surveyed } from '../job';
import { CompiledProject } from '../shared/compiling/compiled-project';

const NEVER_DECLARED: Failure = {
  fault: { cause: 'load-error', message: 'The suite could not set this test up with your code.' },
};

const NO_USE: FileUse = { read: [], named: [], changed: [] };

/** Runs one suite file to its end, however often the subject has to be replaced on the way. */
export async function runFile(
  file: string,
  project: Pick<CompiledProject, 'programScripts'>,
  slot: SandboxSlot,
  settings: SuiteSettings,
  unloadable: SuiteRecord['unloadable'],
): Promise<SuiteRecord> {
  const record: SuiteRecord = {
    ended: new Map(),
    brokenBlocks: new Map(),
    exportsSeen: new Map(),
    advice: new Set(),
    unloadable,
  };
  const known = (): number => record.ended.size + record.brokenBlocks.size + unloadable.size;
  const modules = project.programScripts();
  const { materials, work = {}, fileUse } = settings;
  const files = new SuiteFiles(materials, work, fileUse === 'all' ? undefined : (fileUse?.[file] ?? NO_USE));
  for (;;) {
    const knownBefore = known();
    const subject = slot.open({ runtime: 'subject', modules, project: files.forCode() });
    const run = new SuiteRun(file, subject, { scripts: modules, files }, record, settings);
    const lasted = await run.run();
    record.fileUse = files.used();
    const unsafe = sourceRunFault(materials, file, [...files.sourceRead]);
    if (unsafe !== undefined) record.advice.add(unsafe);
    if (lasted) return record;
    // A refused value spoils only its context. A process that is in the middle of a call ends itself when it is given an order.
    if (run.refusedValue) slot.closeIfItLent();
    else slot.close();
    if (known() === knownBefore) return record;
  }
}

function resultOf(name: TestName, failure: Failure | undefined, project: CompiledProject): TestResult {
  const { file, titles } = name;
  if (failure === undefined) return { file, titles, verdict: { kind: 'passed' } };
  const verdict = project.verdictOf(failure.fault, failure.call);
  return { file, titles, verdict, ...(failure.printed && { output: failure.printed }) };
}

/** The time limit grows with what crosses the boundary. Past this, it has grown more than any right answer needs. */
function mostCarryingMs(test: TestName, plan: Plan, { limits }: Materials): number {
  return 3 * plan.carryingMs[testKey(test)] + (limits.cpuSeconds * 1000) / 2;
}

export function sourceProject(materials: Materials, files: Files): CompiledProject {
  const dialect = dialectOf(materials);
  const { isProgram, isForTests, isTestFile } = dialect.roles;
  // An adopted project's aliases may put a helper of its tests in a stylesheet's place.
  const isLeftOut = dialect.shape.adopted ? isTestFile : isForTests;
  const laid = { ...materials.starter, ...filesWhere(files, isProgram) };
  return new CompiledProject(
    filesWhere(laid, (path) => !isLeftOut(path)),
    dialect,
    materials.rescue,
  );
}

/** A suite that cannot load because the solution cannot is not to blame. */
function solutionLoadFault(id: string, verdict: Verdict): string | undefined {
  if (verdict.kind !== 'failed' || verdict.at === undefined) return undefined;
  if (!['load-error', 'syntax-error', 'refused-import'].includes(verdict.cause)) return undefined;
  return `solution/${id}/${verdict.at.file}:${verdict.at.line}: the solution does not load. ${verdict.message}`;
}

/** Runs the suites on the solution, to learn what tests there are. */
export async function surveyTests(
  materials: Materials,
  sandboxes: SandboxPool,
  careful: boolean,
): Promise<Surveyed> {
  const modules = new SuiteModules(materials);
  const settings: SuiteSettings = {
    materials,
    modules,
    assertions: true,
    careful,
    work: materials.solution,
    fileUse: 'all',
    isRequired: () => false,
  };
  const project = sourceProject(materials, materials.solution);
  const slot = new SandboxSlot(sandboxes, materials.limits.memoryMb);
  const survey = {
    tests: [] as TestResult[],
    exports: {},
    carryingMs: {} as Record<string, number>,
    fileUse: {} as Record<string, FileUse>,
    faults: [] as string[],
  };
  for (const file of Object.keys(materials.suites).sort()) {
    if (materials.together?.includes(suiteName(materials, file))) continue;
    const { ended, brokenBlocks, exportsSeen, advice, fileUse } = await runFile(
      file,
      project,
      slot,
      settings,
      new Map(),
    );
    for (const { titles, failure, carryingMs } of ended.values()) {
      const name = { file: suiteName(materials, file), titles };
      survey.tests.push(resultOf(name, failure, project));
      survey.carryingMs[testKey(name)] = Math.max(
        Math.ceil(carryingMs),
        survey.carryingMs[testKey(name)] ?? 0,
      );
    }
    const unloaded = [...brokenBlocks.values()].map(
      ({ fault }) =>
        solutionLoadFault(materials.id, project.verdictOf(fault)) ??
        `${modules.locate(fault.stack ?? '', file)}: the suite does not load. ${fault.message}`,
    );
    const faults = advice.size > 0 ? advice : new Set(unloaded);
    survey.faults.push(...[...faults].filter((fault) => !survey.faults.includes(fault)));
    if (fileUse !== undefined) survey.fileUse[file] = fileUse;
    Object.assign(survey.exports, Object.fromEntries(exportsSeen));
  }
  slot.close();
  return survey;
}

/** Runs the hidden suites on a submission. Every test in the plan gets a verdict, and only a real pass is one. */
export async function checkTests(
  materials: Materials,
  files: Files,
  plan: Plan,
  sandboxes: SandboxPool,
  how: Pick<SuiteSettings, 'assertions' | 'careful'>,
): Promise<TestResult[]> {
  const isRequired = (path: string, name: string): boolean => plan.exports[path]?.includes(name) ?? false;
  const settings = {
    materials,
    modules: new SuiteModules(materials),
    ...how,
    work: files,
    fileUse: plan.fileUse,
    isRequired,
  };
  const project = sourceProject(materials, files);
  const slot = new SandboxSlot(sandboxes, materials.limits.memoryMb);
  const unloadable: SuiteRecord['unloadable'] = new Map();
  const results: TestResult[] = [];
  for (const file of Object.keys(materials.suites).sort()) {
    const planned = plan.tests.filter((test) => test.file === suiteName(materials, file));
    if (planned.length === 0) continue;
    const { ended, brokenBlocks } = await runFile(file, project, slot, settings, unloadable);
    const namesakes = new Map<string, number>();
    for (const test of planned) {
      const turn = (namesakes.get(testKey(test)) ?? 0) + 1;
      namesakes.set(testKey(test), turn);
      // A subtest that never began fails as its parent did.
      const blocks = test.titles
        .map((_, depth) => JSON.stringify(test.titles.slice(0, depth)))
        .map((key) => brokenBlocks.get(key) ?? ended.get(`${key} 1`)?.failure);
      const outcome = ended.get(`${JSON.stringify(test.titles)} ${turn}`);
      const result = resultOf(
        test,
        outcome ? outcome.failure : (blocks.find(Boolean) ?? NEVER_DECLARED),
        project,
      );
      const boughtTime =
        outcome && !outcome.failure && outcome.carryingMs > mostCarryingMs(test, plan, materials);
      const ignoredFailure = outcome?.ignoredFailure;
      results.push({
        ...result,
        ...(boughtTime && { boughtTime }),
        ...(ignoredFailure && { ignoredFailure }),
      });
    }
  }
  slot.close();
  return results;
}
