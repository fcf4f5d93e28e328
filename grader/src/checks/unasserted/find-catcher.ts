import type { Files } from '../../basics/files';
import type { Materials } from '../../course/assignment';
import { suiteFolder } from '../../course/suite-names';
import { isRelative } from '../../runtimes/resolve';
import { SandboxSlot, type SandboxPool } from '../../runtimes/sandboxes';
import { testKey } from '../evidence';
import type { Plan } from '../job';
import { cpuMilliseconds } from '../shared/cpu-limit';
import { runFile, sourceProject } from '../tests/check-tests';
import type { Observer } from '../tests/observer';
import { SuiteModules } from '../tests/suite-modules';

const TURNS_BETWEEN_LOOKS = 10_000;
const NO_CODE = { programScripts: (): never[] => [] };

/** Loads the code beside the suite, as one of its helpers. Most of a run's time is the boundary's. */
class LocalModules extends SuiteModules {
  override subjectPath(): undefined {
    return undefined;
  }
}

/** Ends a run at the first test that fails, or that takes longer than the code alone may. */
class Patience implements Observer {
  isOver = false;
  private turns = 0;
  private startMs = cpuMilliseconds();

  constructor(private readonly limitMs: number) {}

  runsOf = (key: string): string[] => [key];
  wants = (): boolean => !this.isOver;
  onCall = (): void => undefined;
  beforeTest = (): void => void (this.startMs = cpuMilliseconds());
  afterTest = (_key: string, passed: boolean): void => void (this.isOver ||= !passed || this.isLate());

  onLoop = (): void => {
    this.isOver ||= ++this.turns % TURNS_BETWEEN_LOOKS === 0 && this.isLate();
    if (this.isOver) throw new Error('The run is over.');
  };

  private isLate(): boolean {
    return cpuMilliseconds() - this.startMs > this.limitMs;
  }
}

/** Code that imports anything of Node's would meet the real thing here, and not the sandbox's. */
function standsAlone(materials: Materials, files: Files): boolean {
  const project = sourceProject(materials, files);
  const paths = project.reachedFrom(project.dialect.roles.isSource);
  return !materials.shape.adopted && paths.every((path) => project.compiled(path).imports.every(isRelative));
}

/** If this code neither throws nor loops under any test of the plan, the suite that reaches a wrong answer soonest. */
export async function findCatcher(
  materials: Materials,
  files: Files,
  plan: Plan,
  sandboxes: SandboxPool,
): Promise<string | undefined> {
  if (!standsAlone(materials, files)) return undefined;
  const modules = new LocalModules({ ...materials, solution: { ...materials.starter, ...files } });
  const observer = new Patience(materials.limits.cpuSeconds * 1000);
  const settings = {
    materials,
    modules,
    observer,
    assertions: false,
    careful: false,
    isRequired: () => false,
  };
  const slot = new SandboxSlot(sandboxes, materials.limits.memoryMb);
  const catchers: { file: string; cost: number }[] = [];
  for (const file of new Set(plan.tests.map((test) => test.file))) {
    const record = await runFile(suiteFolder(materials) + file, NO_CODE, slot, settings, new Map());
    const ended = [...record.ended.values()];
    const planned = plan.tests.filter((test) => test.file === file);
    if (observer.isOver || ended.length < planned.length || ended.some(({ failure }) => failure))
      return undefined;
    const upToFailure = planned.slice(0, ended.findIndex(({ ignoredFailure }) => ignoredFailure) + 1);
    const cost = upToFailure.reduce((sum, test) => sum + plan.carryingMs[testKey(test)], 0);
    if (upToFailure.length > 0) catchers.push({ file, cost });
  }
  return catchers.sort((a, b) => a.cost - b.cost)[0]?.file;
}
