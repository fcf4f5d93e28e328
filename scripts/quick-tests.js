// Chooses the tests of `npm run test:quick`: those that start no program, play no game and generate no input.
const { existsSync, readFileSync } = require('node:fs');
const path = require('node:path');

/** A test is slow if it, or a helper of the tests that it imports, imports one of these. */
const SLOW =
  /child_process|playwright|@xterm|fast-check|\/(open-examiner|open-pool|do-job|pool|confined)$|\/src\/(app|cli)(\/|$)/;

function isQuick(testFile) {
  const files = new Set([testFile]);
  for (const file of files) {
    for (const [, specifier] of readFileSync(file, 'utf8').matchAll(
      /^(?:import (?!type )[^;]*?|\} )from '([^']+)'/gm,
    )) {
      if (SLOW.test(specifier)) return false;
      const helper = `${path.resolve(path.dirname(file), specifier)}.ts`;
      if (!specifier.includes('/src/') && existsSync(helper)) files.add(helper);
    }
  }
  return true;
}

module.exports = (testFiles) => ({ filtered: testFiles.filter(isQuick) });
