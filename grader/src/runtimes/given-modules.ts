export const PROGRAM_MODULE = 'playmark/program';
/** How tests import `runProgram`: from Playmark, or from their own copy of its file. */
export const PROGRAM_HELPER = /^playmark\/program$|^\.(.*\/)playmark-program(\.c?js)?$/;

/** Whether marking gives tests its own module for this import, whatever is installed. */
export function isGivenToTests(specifier: string): boolean {
  return (
    ['@jest/globals', 'mocha', 'vitest', 'node:test'].includes(specifier) || PROGRAM_HELPER.test(specifier)
  );
}
