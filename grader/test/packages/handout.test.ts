import { buildHandout } from '../../src/authoring/handout/build-handout';
import { loadAssignment } from '../../src/checks/load-assignment';
import { scratchFolder } from '../support/scratch';

const versions = { 'left-pad': '1.3.0', yaml: '1.10.2' };
const locked = Object.entries(versions).map(([name, version]) => [`node_modules/${name}`, { version }]);

test("a handout in the kit's layout lists the course's packages at their locked versions, and can run a whole program", () => {
  const course = scratchFolder({
    'specs/demo/assignment.yaml': 'title: Demo\n',
    'specs/demo/scheme.csv': 'id,title,kind,marks,select\nall,All,tests,100,all\n',
    'starter/demo/src/game.ts': `import 'yaml';\n`,
    'solution/demo/src/game.ts': 'export const one = 1;\n',
    'solution/demo/package.json': JSON.stringify({ dependencies: { 'left-pad': '^1.0.0', yaml: '^1.0.0' } }),
    'solution/demo/package-lock.json': JSON.stringify({ packages: Object.fromEntries(locked) }),
    'grader/suites/demo/game.test.ts': '',
  });
  const handout = buildHandout(loadAssignment(course, 'demo'));
  const text = (file: string) => String(handout.get(file));
  expect(JSON.parse(text('package.json')).dependencies).toMatchObject({
    'left-pad': '1.3.0',
    'yaml-of-course': 'npm:yaml@1.10.2',
  });
  expect(JSON.parse(text('.playmark/brief.json')).materials.packages.lock).toContain('left-pad');
  expect(text('jest.config.js')).toMatch(/playmark\/program.*yaml-of-course/);
  expect(text('.playmark/program.js')).toContain('exports.runProgram');
});
