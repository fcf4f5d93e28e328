import { lockFileFor } from '../../grader/src/authoring/handout/lock-file';
import type { Files } from '../../grader/src/basics/files';
import kit from '../../package.json';

/** Each function of a small assignment: its signature, its body, a mistake in it, and examples to test it by. */
const FUNCTIONS = [
  {
    signature: 'total(dice: number[]): number',
    body: 'return dice.reduce((sum, die) => sum + die, 0);',
    mistake: ['sum + die, 0', 'sum + die, 1'],
    examples: ['[1, 2] => 3', '[] => 0', '[6] => 6', '[3, 3, 3] => 9', '[1, 6, 2, 5] => 14'],
  },
  {
    signature: 'highest(dice: number[]): number',
    body: 'return dice.length === 0 ? 0 : Math.max(...dice);',
    mistake: ['Math.max', 'Math.min'],
    examples: ['[1, 2] => 2', '[] => 0', '[6, 1] => 6', '[3, 3] => 3', '[2, 5, 4] => 5'],
  },
  {
    signature: 'faces(dice: number[]): number[]',
    body: 'return [...new Set(dice)].sort((low, high) => low - high);',
    mistake: ['low - high', 'high - low'],
    examples: ['[2, 1] => [1, 2]', '[] => []', '[4, 4] => [4]', '[6, 1, 6] => [1, 6]', '[3] => [3]'],
  },
  {
    signature: 'mostAlike(dice: number[]): number',
    body: 'return highest(dice.map((face) => dice.filter((die) => die === face).length));',
    mistake: ['die === face', 'die >= face'],
    examples: ['[1, 2] => 1', '[] => 0', '[5, 5] => 2', '[2, 3, 2, 2] => 3', '[6, 6, 1, 1] => 2'],
  },
];

const nameOf = (signature: string): string => signature.slice(0, signature.indexOf('('));

function source(bodyOf: (one: (typeof FUNCTIONS)[number]) => string): string {
  return FUNCTIONS.map((one) => `export function ${one.signature} {\n  ${bodyOf(one)}\n}\n`).join('\n');
}

function tests(from: string, count: number): string {
  const blocks = FUNCTIONS.map(({ signature, examples }) => {
    const lines = examples.slice(0, count).map((example) => {
      const [given, wanted] = example.split(' => ');
      return `  test('${given}', () => expect(${nameOf(signature)}(${given})).toEqual(${wanted}));\n`;
    });
    return `describe('${nameOf(signature)}', () => {\n${lines.join('')}});\n`;
  });
  return [
    `import { ${FUNCTIONS.map(({ signature }) => nameOf(signature)).join(', ')} } from '${from}';\n`,
    ...blocks,
  ].join('\n');
}

/** A course of one assignment, `dice`, with four functions and four mutants. */
export function smallCourse(): Files {
  const solution = source(({ body }) => body);
  const mutants = FUNCTIONS.map(({ signature, mistake: [right, wrong] }) => [
    `grader/suites/dice/mutants/${nameOf(signature).toLowerCase()}/dice.ts`,
    solution.replace(right, wrong),
  ]);
  return {
    'specs/dice/assignment.yaml': 'title: Dice\n',
    'specs/dice/scheme.csv':
      'id,title,kind,marks,select\nall,Works,tests,70,*\ntypes,Types,types,5,\nstyle,Style,lint,5,\ncovered,Coverage,coverage,10,\ncaught,Faults,mutants,10,\n',
    'starter/dice/src/dice.ts': source(
      ({ signature }) => `throw new Error('Not written yet: ${nameOf(signature)}');`,
    ),
    'solution/dice/src/dice.ts': solution,
    'solution/dice/test/dice.test.ts': tests('../src/dice', 3),
    'grader/suites/dice/dice.test.ts': tests('../../../solution/dice/src/dice', 5),
    ...Object.fromEntries(mutants),
  };
}

/** The same assignment as a project of its own, whose suite runs together with the code under Jest and ts-jest. */
export function togetherCourse(): Files {
  const { 'grader/suites/dice/dice.test.ts': _suite, ...course } = smallCourse();
  const { jest, typescript, 'ts-jest': tsJest } = kit.dependencies;
  const dependencies = { jest, typescript, 'ts-jest': tsJest };
  const project = {
    'package.json': JSON.stringify({ scripts: { test: 'jest' }, jest: { preset: 'ts-jest' }, dependencies }),
    'package-lock.json': JSON.stringify(lockFileFor('dice', dependencies)),
    'tsconfig.json': JSON.stringify({
      compilerOptions: { strict: true, target: 'es2022', module: 'commonjs', isolatedModules: true },
    }),
  };
  const inBoth = ['starter', 'solution'].flatMap((top) =>
    Object.entries(project).map(([file, text]) => [`${top}/dice/${file}`, text]),
  );
  return {
    ...course,
    ...Object.fromEntries(inBoth),
    'specs/dice/assignment.yaml':
      'title: Dice\nshape: { source: "src/**", tests: "test/*.test.ts", runner: jest }\ntogether: [test/dice.test.ts]\n',
    'specs/dice/scheme.csv':
      'id,title,kind,marks,select\nall,Works,tests,90,*\ntypes,Types,types,5,\nstyle,Style,lint,5,\n',
    'solution/dice/test/dice.test.ts': tests('../src/dice', 5),
  };
}
