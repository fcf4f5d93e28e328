import { loadAssignment } from '../../src/checks/load-assignment';
import { real } from '../grade/class-of';
import { scratchFolder } from '../support/scratch';

const robot = {
  'src/ground.ts': `export const SIDE = 12;
export const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];
export const FARES = { near: 3, far: 20 };
`,
  'src/meter.ts': `export class Meter {
  #paid = 0;
  pay(fare: number) {
    this.#paid += fare;
  }
  read() {
    return this.#paid;
  }
}
`,
  'src/robot.ts': `import { FARES, SIDE, STEPS } from './ground';
import { Meter } from './meter';

const LAST = SIDE - 1;

class Name {
  #letters = 'robot';
  say() {
    return this.#letters;
  }
}

export class Robot {
  #meter = new Meter();
  #trips = 0;
  #x: number;
  constructor(x: number) {
    this.#x = x;
  }
  go(steps: number) {
    this.#x = Math.min(LAST, this.#x + steps);
    this.#meter.pay(steps > 4 ? FARES.far : FARES.near);
    this.#trips++;
  }
  report() {
    const around = STEPS.map(([dx, dy]) => [this.#x + dx, dy]);
    return { name: new Name().say(), x: this.#x, paid: this.#meter.read(), trips: this.#trips, around };
  }
}
`,
};

// Every test runs nearly all of the code, so what a test ran says little about where a slip is.
const suite = `import { Robot } from '../../../solution/robot/src/robot';

function after(start, ...trips) {
  const robot = new Robot(start);
  for (const steps of trips) robot.go(steps);
  return robot.report();
}

test('a', () => expect(after(1, 2).x).toBe(3));
test('b', () => expect(after(9, 5).x).toBe(11));
test('c', () => expect(after(0, 2, 1).paid).toBe(6));
test('d', () => expect(after(0, 5).paid).toBe(20));
test('e', () => expect(after(0, 5, 1, 6).paid).toBe(43));
test('f', () => expect(after(5, 1, 1).trips).toBe(2));
test('g', () => expect(after(4, 1).around).toEqual([[5, 1], [6, 0], [5, -1], [4, 0]]));
test('h', () => expect(after(4, 1).name).toBe('robot'));
`;

let materials;
beforeAll(() => {
  const course = scratchFolder({
    'specs/robot/assignment.yaml': 'title: Robot\n',
    'specs/robot/scheme.csv': 'id,title,kind,marks\nall,Works,tests,100\n',
    'starter/robot/src/robot.ts': 'export {};\n',
    ...Object.fromEntries(Object.entries(robot).map(([file, text]) => [`solution/robot/${file}`, text])),
    'grader/suites/robot/robot.test.ts': suite,
  });
  materials = loadAssignment(course, 'robot').materials;
});

test.each([
  ['a constant that another file works from', 'SIDE = 12', 'SIDE = 11', 'SIDE', 'repaired'],
  ['a number in a table that is far out', 'far: 20', 'far: 35', 'FARES', 'repaired'],
  ['a row left out of a table', '[1, 0], ', '', 'STEPS', 'repaired'],
  [
    'max for min, in a file with two classes of private fields',
    'Math.min',
    'Math.max',
    'Robot.go',
    'repaired',
  ],
  ['a count that is never kept', 'this.#trips++;', '', 'Robot.go', 'likely'],
  ['a field that is never set', 'this.#x = x;', '', 'Robot.constructor', 'likely'],
  ['a method with nothing in it', 'this.#paid += fare;', '', 'Meter.pay', 'likely'],
])('%s is found', async (_slip, right, wrong, owner, basis) => {
  const files = Object.fromEntries(
    Object.entries(robot).map(([file, text]) => [file, text.replace(right, wrong)]),
  );
  const { evidence } = (await real.examine(materials, files, { checks: ['diagnosis'] })) as any;
  expect(evidence.diagnosis.causes).toMatchObject([{ basis, place: { owner } }]);
});
