import { Seat, type Nursery } from '../../boundary/nursery';
import type { ListedTest } from '../../boundary/tester/protocol';
import type { Materials } from '../../course/assignment';
import { isSourcePath, isTestFile } from '../../course/files';
import { Project } from '../project';
import { Recent } from '../recent';
import { Tester } from './tester';

const known = new Recent<ReadonlySet<string>>(8);
const keyOf = ({ titles, body }: ListedTest): string => `${titles.at(-1)}\0${body}`;

function listPublicTests({ starter, limits }: Materials, nursery: Nursery): Set<string> {
  const project = new Project(starter);
  const seat = new Seat(nursery, limits.memoryMb);
  const keys = project.paths.filter(isTestFile).flatMap((file) => {
    const modules = project.scripts((path) => path === file || isSourcePath(path));
    const { tests, fault } = new Tester(
      seat.open({ runtime: 'tester', modules, settings: { fixed: true } }),
      20_000,
    ).load(file);
    if (fault?.cause === 'wall-clock') throw new Error('The public tests took too long to load.');
    return (tests ?? []).map(keyOf);
  });
  seat.vacate();
  return new Set(keys);
}

/** Tells whether a test came with the starter, wherever it has been moved. Those earn no marks. */
export function publicTests(materials: Materials, nursery: Nursery): (test: ListedTest) => boolean {
  const keys = known.get(JSON.stringify(materials.starter), () => listPublicTests(materials, nursery));
  return (test) => keys.has(keyOf(test));
}
