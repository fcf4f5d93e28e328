import type { TestResult } from '../evidence';
import type { ProbedProgram, Unit } from './probed-program';
import type { Rerun } from './rerun';

/** One test, with the code that it ran. */
export interface Traced {
  readonly index: number;
  readonly result: TestResult;
  readonly rerun: Rerun;
  /** The ids of the probes. */
  readonly ran: ReadonlySet<number>;
}

/** `place` for `Board.place`. */
export function shortName({ name }: Pick<Unit, 'name'>): string {
  return name.slice(name.lastIndexOf('.') + 1);
}

/** Every test runs a constant's declaration. So it counts as run only where code that names it is. */
export function trace(program: ProbedProgram, index: number, result: TestResult, rerun: Rerun): Traced {
  const ran = new Set([...rerun.setUp, ...rerun.lastRun.keys()].filter((id) => id < program.probes.length));
  const constants = new Map<string, number[]>();
  for (const unit of program.units.filter(({ isConstant }) => isConstant)) {
    const ids = unit.probes.map(({ id }) => id).filter((id) => ran.delete(id));
    constants.set(shortName(unit), [...(constants.get(shortName(unit)) ?? []), ...ids]);
  }
  for (const id of ran)
    for (const name of program.probes[id].names) constants.get(name)?.forEach((other) => ran.add(other));
  return { index, result, rerun, ran };
}

/** Whether a test is in a `describe` block that is named for this function. */
export function isAbout({ titles }: TestResult, name: string): boolean {
  return titles.slice(0, -1).some((title) => title.split(/[^\w$]+/).includes(name));
}

/** The same text for the tests of one `describe` block. */
export function blockOf({ result }: Traced): string {
  return JSON.stringify([result.file, ...result.titles.slice(0, -1)]);
}
