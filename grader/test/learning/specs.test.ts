import { readFileSync } from 'node:fs';
import path from 'node:path';
import { briefOf } from '../../src/authoring/brief';
import { loadAssignment } from '../../src/checks/load-assignment';
import { kitFolder, listAssignments } from '../../src/course/course-folder';
import { functionOf } from '../../src/course/hint-steps';
import { ruleOf, rulePassage, rulesCitedBy } from '../../src/reports/feedback/spec-rule';
import { stepsOf } from '../../src/student/progress';
import { run, valueOf } from './modules';

const withEveryVariant = (id: string) =>
  loadAssignment(kitFolder, id, { variants: loadAssignment(kitFolder, id).knownVariants });
const assignments = Object.fromEntries(listAssignments(kitFolder).map((id) => [id, withEveryVariant(id)]));
const namesToWrite = (id: string) => stepsOf(briefOf(assignments[id]), {}, []).map(({ name }) => name);

describe.each(Object.entries(assignments))('%s', (id, { spec, materials, hintSteps }) => {
  test('the spec is for students, and both it and the page for instructors credit its origin', () => {
    expect(spec).not.toContain('For instructors');
    const [credit] = /^Adapted from [^,.]*/m.exec(spec)!;
    expect(readFileSync(path.join(kitFolder, 'docs/assignments.md'), 'utf8')).toContain(
      `| Origin | ${credit}`,
    );
  });

  test('every rule that a test or a hint cites can be quoted from the spec', () => {
    const tests = Object.values({ ...materials.suites, ...materials.starter }).join('\n');
    const titles = tests.match(/(?<=['"`])rules? [A-Z]?\d.*/g) ?? [];
    const rules = titles.flatMap((title) => rulesCitedBy({ file: '', titles: [title] }));
    const cited = new Set([...rules, ...hintSteps!.map(({ rule }) => rule)]);
    const isQuoted = (rule: string) =>
      ruleOf(spec, { file: '', titles: [`rule ${rule}`] }) && rulePassage(spec, rule);
    expect([...cited].filter((rule) => !isQuoted(rule))).toEqual([]);
  });

  test('every function to write has a hint in steps', () => {
    expect(new Set(hintSteps!.map(({ name }) => functionOf(name)))).toEqual(new Set(namesToWrite(id)));
  });

  test("each hint's call gives what it says, on the solution and on every other right answer", () => {
    for (const other of [{}, ...materials.alternatives.map(({ files }) => files)]) {
      const files = { ...materials.starter, ...materials.solution, ...other };
      const given = Object.keys(materials.starter).filter((file) => /^src\/|pretend/.test(file));
      const loaded = new Map();
      const names = Object.assign({}, ...given.map((file) => run(files[file], file, files, {}, loaded)));
      for (const { call, gives } of hintSteps!) {
        const part = /^text with (.*)/.exec(gives)?.[1];
        const wanted = part ? expect.stringContaining(valueOf(part)) : valueOf(`(${gives})`);
        expect([call, valueOf(call, names)]).toEqual([call, wanted]);
      }
    }
  });
});

test.each([
  ['hangman', 'figureParts maskWord gameStatus readGuess applyGuess pickWord'],
  ['othello', 'createBoard countDiscs parseLocation capturesAlong allCaptures makeMove checkMove'],
  ['code-crusher', 'swap clearAll createBoard hLineAt vLineAt canSwap hint'],
  ['sheepdog', 'fixedSetup readDirection renderText createGame randomSetup createTextView'],
  ['koala-rescue', 'Tree runRescue'],
  [
    'birds',
    'add subtract scale lengthOf limit fromHeading headingOf turnTowards pursue hunt wander moth lead',
  ],
])("check takes %s in the order of the spec's steps", (id, order) => {
  expect(namesToWrite(id).join(' ')).toMatch(new RegExp(`^${order}`));
});

test("a whole rule keeps its list and its diagram, and a masked word's stars", () => {
  const fleeing = rulePassage(assignments.sheepdog.spec, '10')!;
  expect(fleeing).toMatch(/^3\. Take the first of up, right, down and left\.$[^]*^- D - S \* - - {6}-/m);
  expect(fleeing).not.toMatch(/Rule 11|```|\*\*/);
  expect(rulePassage(assignments.hangman.spec, '3')).toMatch(/starts as \*{3} \*{6}\.$/);
});

test.each([
  ['hangman', 'pickWord'],
  ['code-crusher', 'hint'],
])("in %s, when %s returns nothing, that is shown as the student's value", (id, name) => {
  const files = { ...assignments[id].materials.starter, [`src/${id}.ts`]: `export function ${name}() {}` };
  const results = [];
  const given = {
    describe: (title, body) => title === name && body(),
    test: (_title, body) => body(),
    expect: (actual) => ({ toEqual: (expected) => results.push({ actual, expected }) }),
  };
  run(files['test/public.test.ts'], 'test/public.test.ts', files, given);
  expect(results).toEqual(Array(2).fill({ actual: undefined, expected: expect.any(Object) }));
});
