import { SandboxSlot, type SandboxPool } from '../../../runtimes/sandboxes';
import type { ListedTest } from '../../../runtimes/tester/protocol';
import type { Materials } from '../../../course/assignment';
import { dialectOf } from '../compiling/dialect';
import { CompiledProject } from '../compiling/compiled-project';
import { Recent } from '../../../basics/recent';
import { studentProject } from '../project-files';
import { Tester } from './tester';

const known = new Recent<ReadonlySet<string>>(8);
/** A formatter changes spaces, quotes, brackets and separators, and the test is still the same. */
const keyOf = ({ titles, body }: ListedTest): string =>
  `${titles.at(-1)}\0${body.replace(/[\s'"`(),;]/g, '')}`;

function listPublicTests(materials: Materials, sandboxes: SandboxPool): Set<string> {
  const project = new CompiledProject(materials.starter, dialectOf(materials));
  const slot = new SandboxSlot(sandboxes, materials.limits.memoryMb);
  const keys = project.paths.filter(project.dialect.roles.isTestFile).flatMap((file) => {
    const modules = project.programScripts(file);
    const { tests, fault } = new Tester(
      slot.open({
        runtime: 'tester',
        modules,
        project: studentProject(materials, {}),
        settings: { runner: materials.shape.runner },
      }),
      20_000,
    ).load(file);
    if (fault?.cause === 'wall-clock') throw new Error('The public tests took too long to load.');
    return (tests ?? []).map(keyOf);
  });
  slot.close();
  return new Set(keys);
}

/** Tells by its text whether a test came with the starter, wherever it has been moved. `copiedTests` finds the rest. */
export function publicTests(materials: Materials, sandboxes: SandboxPool): (test: ListedTest) => boolean {
  const keys = known.get(JSON.stringify([materials.starter, materials.shape]), () =>
    listPublicTests(materials, sandboxes),
  );
  return (test) => keys.has(keyOf(test));
}
