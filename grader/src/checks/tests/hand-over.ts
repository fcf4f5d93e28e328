import { classThatCannotCross } from '../../boundary/package-classes';
import type { SuiteModules } from './suite-modules';

/** The suite's own line is far below the boundary's. */
function wholeStack(): string {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 100;
  const { stack = '' } = new Error();
  Error.stackTraceLimit = stackTraceLimit;
  return stack;
}

/** Tells a suite's author of each value of a package that right code could not work with, across the boundary. */
export function adviseOnHandOver(
  file: string,
  modules: SuiteModules,
  advice: Set<string>,
): (value: object) => void {
  return (value) => {
    const name = classThatCannotCross(value);
    if (name === undefined) return;
    advice.add(
      `${modules.locate(wholeStack(), file)}: the suite hands over a ${name}, whose private fields the student's copy of its package cannot read. ` +
        'Pass plain data, or list the suite under together.',
    );
  };
}
