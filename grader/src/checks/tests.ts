import { Seat, type Nursery } from '../boundary/nursery';
import { defers } from '../boundary/subject-process';
import type { Materials } from '../course/assignment';
import { filesWhere, isSourcePath, type Files } from '../course/files';
import { testKey, type TestName, type TestResult } from './evidence';
import { SuiteModules } from './hidden/suite-modules';
import { SuiteRun, type Failure, type Progress, type SuiteSettings } from './hidden/suite-run';
import type { Plan, Surveyed } from './job';
import { Project } from './project';

const NEVER_DECLARED: Failure = {
  fault: { cause: 'load-error', message: 'The suite could not set this test up with your code.' },
};

/** Runs one suite file to its end, however often the subject has to be replaced on the way. */
async function runFile(
  file: string,
  project: Project,
  seat: Seat,
  settings: SuiteSettings,
  unloadable: Progress['unloadable'],
): Promise<Progress> {
  const progress: Progress = {
    ended: new Map(),
    brokenBlocks: new Map(),
    exportsSeen: new Map(),
    advice: new Set(),
    unloadable,
  };
  const known = (): number => progress.ended.size + progress.brokenBlocks.size + unloadable.size;
  const modules = project.scripts(isSourcePath);
  for (;;) {
    const knownBefore = known();
    const subject = seat.open({ runtime: 'subject', modules, settings: { fixed: false } });
    if (await new SuiteRun(file, subject, defers(modules), progress, settings).run()) return progress;
    seat.vacate();
    if (known() === knownBefore) return progress;
  }
}

function shortName(file: string, materials: Materials): string {
  return file.slice(`grader/suites/${materials.id}/`.length);
}

function resultOf(name: TestName, failure: Failure | undefined, project: Project): TestResult {
  const { file, titles } = name;
  if (failure === undefined) return { file, titles, verdict: { kind: 'passed' } };
  const verdict = project.verdictOf(failure.fault, failure.call);
  return { file, titles, verdict, ...(failure.printed && { output: failure.printed }) };
}

function sourceProject(materials: Materials, files: Files): Project {
  const laid = { ...materials.starter, ...filesWhere(files, isSourcePath) };
  return new Project(
    filesWhere(laid, (path) => !path.startsWith('test/')),
    materials.rescue,
  );
}

/** Runs the suites on the solution, to learn what tests there are. */
export async function surveyTests(
  materials: Materials,
  nursery: Nursery,
  careful: boolean,
): Promise<Surveyed> {
  const modules = new SuiteModules(materials);
  const settings = { materials, modules, assertions: true, careful, isRequired: () => false };
  const project = sourceProject(materials, materials.solution);
  const seat = new Seat(nursery, materials.limits.memoryMb);
  const survey = { tests: [] as TestResult[], exports: {}, faults: [] as string[] };
  for (const file of Object.keys(materials.suites).sort()) {
    const { ended, brokenBlocks, exportsSeen, advice } = await runFile(
      file,
      project,
      seat,
      settings,
      new Map(),
    );
    for (const { titles, failure } of ended.values()) {
      survey.tests.push(resultOf({ file: shortName(file, materials), titles }, failure, project));
    }
    const unloaded = [...brokenBlocks.values()].map(
      ({ fault }) => `${modules.locate(fault.stack ?? '', file)}: the suite does not load. ${fault.message}`,
    );
    survey.faults.push(...(advice.size > 0 ? advice : unloaded));
    Object.assign(survey.exports, Object.fromEntries(exportsSeen));
  }
  seat.vacate();
  return survey;
}

/** Runs the hidden suites on a submission. Every test in the plan gets a verdict, and only a real pass is one. */
export async function checkTests(
  materials: Materials,
  files: Files,
  plan: Plan,
  nursery: Nursery,
  how: Pick<SuiteSettings, 'assertions' | 'careful'>,
): Promise<TestResult[]> {
  const isRequired = (path: string, name: string): boolean => plan.exports[path]?.includes(name) ?? false;
  const settings = { materials, modules: new SuiteModules(materials), ...how, isRequired };
  const project = sourceProject(materials, files);
  const seat = new Seat(nursery, materials.limits.memoryMb);
  const unloadable: Progress['unloadable'] = new Map();
  const results: TestResult[] = [];
  for (const file of Object.keys(materials.suites).sort()) {
    const planned = plan.tests.filter((test) => test.file === shortName(file, materials));
    if (planned.length === 0) continue;
    const { ended, brokenBlocks } = await runFile(file, project, seat, settings, unloadable);
    const namesakes = new Map<string, number>();
    for (const test of planned) {
      const turn = (namesakes.get(testKey(test)) ?? 0) + 1;
      namesakes.set(testKey(test), turn);
      const blocks = test.titles.map((_, depth) =>
        brokenBlocks.get(JSON.stringify(test.titles.slice(0, depth))),
      );
      const outcome = ended.get(`${JSON.stringify(test.titles)} ${turn}`);
      results.push(
        resultOf(test, outcome ? outcome.failure : (blocks.find(Boolean) ?? NEVER_DECLARED), project),
      );
    }
  }
  seat.vacate();
  return results;
}
