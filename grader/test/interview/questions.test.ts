import { readdirSync } from 'node:fs';
import path from 'node:path';
import { filesWhere, type Files } from '../../src/basics/files';
import { readTree } from '../../src/basics/folders';
import type { Interview } from '../../src/checks/interview/evidence';
import { loadAssignment } from '../../src/checks/load-assignment';
import type { Materials } from '../../src/course/assignment';
import { exercises, shapedAssignment } from '../shape/shaped-course';
import { materialsOf, useExaminer } from '../support/materials';
import { checkout } from '../support/playmark';
import { evenly, plainAnswers } from './plain-answers';

const { examine } = useExaminer();
const sourceOf = (files: Files) => filesWhere(files, (file) => file.startsWith('src/'));

async function interviewOf(materials: Materials, work: Files | string): Promise<Interview> {
  return (await examine(materials, work, { checks: ['interview'] })).interview!;
}

function expectRealAnswers(cases: { interview: Interview; files: Files }[]) {
  const asked = cases.flatMap(({ interview, files }) =>
    interview.questions.map((question) => ({ question, files })),
  );
  const real = plainAnswers(asked);
  expect(asked.map(({ question }) => [question.question, evenly(question.answer)])).toEqual(
    asked.map(({ question }, index) => [question.question, real[index]]),
  );
}

describe("Koala's solution, its alternative and the sample class", () => {
  const koala = loadAssignment(checkout, 'koala-rescue').materials;
  const othello = { ...loadAssignment(checkout, 'othello').materials, interviewQuestions: 4 };
  const folder = path.join(checkout, 'data/sample-class');
  const works: [string, Materials, Files][] = [
    ['solution', koala, sourceOf(koala.solution)],
    ['alternative', koala, koala.alternatives[0].files],
    ...readdirSync(folder).map((id): [string, Materials, Files] => [
      id,
      othello,
      sourceOf(readTree(path.join(folder, id), () => true)),
    ]),
  ];
  const made: Record<string, { interview: Interview; files: Files }> = {};
  const questionsOf = (id: string) => made[id].interview.questions;
  beforeAll(async () => {
    for (const [id, materials, files] of works)
      made[id] = {
        interview: await interviewOf(materials, files),
        files: sourceOf({ ...materials.starter, ...files }),
      };
  });

  test('every answer is what plain Node gives', () => {
    // Plain Node needs the bracket that this student left out.
    const { files } = made['sample-05-syntax-error'];
    made['sample-05-syntax-error'].files = {
      'src/othello.ts': files['src/othello.ts'].replace('!== null return', '!== null) return'),
    };
    expectRealAnswers(Object.values(made));
  });

  test('everybody with code that runs gets four questions, and Koala has every kind', () => {
    const short = works.map(([id]) => id).filter((id) => questionsOf(id).length !== 4);
    expect(short).toEqual(['sample-09-untouched', 'sample-10-cheat']);
    const kinds = ['solution', 'alternative'].flatMap(questionsOf).map(({ kind }) => kind);
    expect(new Set(kinds)).toEqual(new Set(['call', 'loop', 'change']));
  });

  test('no two students get the same questions, even one who copied', () => {
    const sets = Object.values(made).map(({ interview }) =>
      interview.questions.map(({ question }) => question).join(),
    );
    expect(new Set(sets.filter(Boolean)).size).toBe(works.length - 2);
  });

  test('a question and its answer are short enough to say', () => {
    for (const { question, answer } of works.flatMap(([id]) => questionsOf(id))) {
      expect(question.split('\n\n').at(-1)!.length).toBeLessThan(240);
      for (const line of answer.split('\n')) expect(line.length).toBeLessThan(120);
    }
  });

  test('work with nothing to ask about says so', () => {
    expect(made['sample-09-untouched'].interview).toEqual({
      questions: [],
      note: 'There are no questions. The work has no function but stubs and provided code.',
    });
    expect(made['sample-10-cheat'].interview.note).toMatch(
      /^There are no questions\. Nothing in the student's own/,
    );
  });

  test('a second run gives the same questions, and needs neither the hidden tests nor the solution', async () => {
    const withNoSecrets = { ...koala, suites: {}, support: {}, solution: {}, mutants: [], alternatives: [] };
    expect(await interviewOf(withNoSecrets, koala.alternatives[0].files)).toEqual(made.alternative.interview);
  });
});

describe('a small submission', () => {
  const TOTAL = `export function total(items: number[]): number {
  let sum = 0;
  for (const item of items) sum += item * 2;
  return sum;
}
`;
  const asking = (changes: Partial<Materials> = {}) =>
    materialsOf('', '', { interviewQuestions: 8, ...changes });
  const namesIn = ({ questions }: Interview) => [
    ...new Set(questions.map(({ question }) => /(\w+)\(/.exec(question.split('\n\n').at(-1)!)![1])),
  ];

  test('is not asked about provided code, however it is laid out, or about a stub', async () => {
    const given = `export function clamp(n: number): number {\n  return n > 3 ? 3 : n + 1;\n}
export function unwritten(n: number): number {\n  throw new Error('Not written yet');\n}\n`;
    const work = `export function clamp(n: number): number { /* mine */ return (n > 3)\n ? 3 : n+1 }
export function unwritten(n: number): number {\n  throw new Error('TODO ' + n);\n}
export const viaStub = (n: number) => unwritten(n) + 1;\n${TOTAL}`;
    const interview = await interviewOf(asking({ starter: { 'src/game.ts': given } }), work);
    expect(namesIn(interview)).toEqual(['total']);
    expect(interview.note).toMatch(/^Only 3 questions could be made\./);
  });

  test('is not asked what chance, the clock, an endless loop or a long sum gives', async () => {
    const work = `export const lucky = (n: number) => (Math.random() < 0.001 ? 0 : n + 1);
export const dated = (n: number) => (Date.now() < 0 ? 0 : n + 1);
export function stuck(n: number) { for (;;) try { while (n > -1); } catch {} }
export function caught(n: number) { try { while (n > -1); } catch {} return n + 1; }
export function long(n: number) { let sum = n; for (let i = 0; i < 5000; i++) sum += 1; return sum; }
export function deep(n: number): number { return deep(n + 1) + 1; }\n${TOTAL}`;
    expect(namesIn(await interviewOf(asking(), work))).toEqual(['total']);
  });

  test('gets true answers with state in a module, labels, no semicolons, enums and async', async () => {
    const work = `let calls = 0
export function ticket(n: number) { return n + ++calls }
export function firstRow(rows: number[][]) {
  let seen = 0
  outer: for (const row of rows) {
    for (const cell of row) if (cell > 4) continue outer; else seen += cell
  }
  return seen
}
export enum Way { Up, Down }
export const move = async (from: number, way: Way) => { return way === Way.Up ? from + 10 : from - 10 }
export function double(items: number[]): void {
  for (let i = 0; i < items.length; i++) items[i] *= 2
}
`;
    const interview = await interviewOf(asking(), work);
    expect(namesIn(interview).sort()).toEqual(['double', 'firstRow', 'move', 'ticket']);
    expectRealAnswers([{ interview, files: { 'src/game.ts': work } }]);
  });

  test.each([
    ['throws', `${TOTAL}throw new Error('No');`, 'It throws Error: No'],
    ['never ends', `${TOTAL}while (true);`, 'It does not finish loading.'],
    ['does not parse', `${TOTAL}const = ;`, 'It has a syntax error on line 6.'],
  ])('that %s as it loads says so', async (_, work, why) => {
    expect(await interviewOf(asking(), work)).toEqual({
      questions: [],
      note: `There are no questions. src/game.ts cannot load. ${why}`,
    });
  });

  test("in plain JavaScript, in a course's own layout, gets true answers", async () => {
    const { materials } = shapedAssignment({ ...exercises, settings: { interviewQuestions: 6 } });
    const files = {
      '01_add/add.js': 'module.exports = function (a, b) {\n  return a + b;\n};\n',
      '02_shout/shout.js': `exports.shout = (word) => {\n  return word.toUpperCase() + '!';\n};
function longest(items) {\n  let best = 0;\n  for (const item of items) if (item > best) best = item;\n  return best;\n}\n`,
    };
    const interview = await interviewOf(materials, files);
    expect(namesIn(interview).sort()).toEqual(['add', 'longest', 'shout']);
    const named = { ...files, '01_add/add.js': `${files['01_add/add.js']}const add = module.exports;` };
    expectRealAnswers([{ interview, files: named }]);
  });
});
