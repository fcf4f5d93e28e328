import type { Files } from '../../basics/files';
import type { Fault } from '../../boundary/fault';
import type { Materials } from '../../course/assignment';
import { suiteName } from '../../course/suite-names';
import { SandboxSlot, type SandboxPool } from '../../runtimes/sandboxes';
import type { Plan } from '../job';
import { runFile, sourceProject } from '../tests/check-tests';
import type { Observer } from '../tests/observer';
import { SuiteModules } from '../tests/suite-modules';

interface Warm {
  readonly materials: Materials;
  /** One process serves every change, each in a fresh context, since all of the code is the author's. */
  readonly slot: SandboxSlot;
  /** The suite that last failed comes first, as changes arrive in the order of the source. */
  suites: string[];
}

let warm: Warm | undefined;

function warmFor(materials: Materials, sandboxes: SandboxPool): Warm {
  if (warm?.materials === materials) return warm;
  warm?.slot.close();
  const isApart = (file: string): boolean => !materials.together?.includes(suiteName(materials, file));
  const slot = new SandboxSlot(sandboxes, materials.limits.memoryMb, true);
  return (warm = { materials, slot, suites: Object.keys(materials.suites).filter(isApart).sort() });
}

function untilFailure(): Observer {
  let hasFailed = false;
  return {
    runsOf: (key) => [key],
    wants: () => !hasFailed,
    onLoop: () => undefined,
    beforeTest: () => undefined,
    onCall: () => undefined,
    afterTest: (_key, passed) => void (hasFailed ||= !passed),
  };
}

/** The cause of one failure among the suites that run across the boundary, if there is any. */
export async function findFailure(
  materials: Materials,
  files: Files,
  plan: Plan,
  sandboxes: SandboxPool,
  careful: boolean,
): Promise<Fault['cause'] | undefined> {
  const state = warmFor(materials, sandboxes);
  const project = sourceProject(materials, files);
  const modules = new SuiteModules(materials);
  const isRequired = (path: string, name: string): boolean => plan.exports[path]?.includes(name) ?? false;
  try {
    for (const file of state.suites) {
      const planned = plan.tests.filter((test) => test.file === suiteName(materials, file));
      if (planned.length === 0) continue;
      const settings = {
        materials,
        modules,
        assertions: true,
        careful,
        work: files,
        fileUse: plan.fileUse,
        isRequired,
        observer: untilFailure(),
      };
      const { ended, brokenBlocks } = await runFile(file, project, state.slot, settings, new Map());
      const failure =
        [...ended.values()].find((test) => test.failure)?.failure ?? [...brokenBlocks.values()][0];
      if (failure === undefined && ended.size >= planned.length) continue;
      state.suites = [file, ...state.suites.filter((other) => other !== file)];
      return failure?.fault.cause ?? 'load-error';
    }
    return undefined;
  } finally {
    state.slot.closeIfItLent();
    state.slot.rest();
  }
}
