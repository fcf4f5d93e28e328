// The order of the test files. The longest start first, so that no core is idle while the last of them ends.
const Sequencer = require('@jest/test-sequencer').default;
const quickTests = require('./quick-tests');

/** Jest orders by the times of an earlier run, and a fresh clone has none. */
const LONGEST = [
  'authoring/kit',
  'term/term',
  'build/install',
  'adopt/every-need',
  'runner/pauses',
  'sandbox/misbehaviour',
  'runner/queue',
  'together/class',
  'sandbox/cheats',
  'checks/coverage-and-istanbul',
  'boundary/differential',
  'mocks/differential',
  'runner/trust',
];

module.exports = class extends Sequencer {
  sort(tests) {
    const quick = new Set(quickTests(tests.map(({ path }) => path)).filtered);
    const rank = ({ path }) => {
      const place = LONGEST.findIndex((name) => path.replaceAll('\\', '/').endsWith(`/${name}.test.ts`));
      return place >= 0 ? place : LONGEST.length + Number(quick.has(path));
    };
    return super.sort(tests).sort((a, b) => rank(a) - rank(b));
  }
};
