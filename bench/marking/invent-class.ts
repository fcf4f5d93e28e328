import { seededRandom } from '../../grader/src/runtimes/seeded-random';
import type { Materials } from '../../grader/src/course/assignment';
import { filesWhere, type Files } from '../../grader/src/basics/files';
import { isSourcePath, isTestPath } from '../../grader/src/course/project-shape';

export interface Student {
  readonly id: string;
  readonly kind: Kind;
  readonly files: Files;
}

/** The kinds of work in every 24 students. */
const SHARES = { correct: 10, mistake: 7, unfinished: 2, 'type error': 2, untidy: 2, 'endless loop': 1 };
type Kind = keyof typeof SHARES;
const KINDS = Object.entries(SHARES).flatMap(([kind, count]) => Array<Kind>(count).fill(kind as Kind));

type Loop = [place: string | RegExp, looping: string];

/** For each assignment, a fault that never ends on one or two of the hidden tests. */
const LOOPS: Record<string, Loop> = {
  othello: ['  const named =', "  while (tidy === '') continue;\n  const named ="],
  dice: ['  return dice.reduce', '  while (dice.length === 4) continue;\n  return dice.reduce'],
};

/** The same, on most of them. */
const WIDE_LOOPS: Record<string, Loop> = {
  othello: [/^function isOnBoard.*\n/m, '$&  while (Number.isFinite(x)) continue;\n'],
  dice: [/^export function (total|highest).*\n/gm, '$&  while (dice.length >= 0) continue;\n'],
};

function flawed(kind: Kind, text: string, loop: Loop): string {
  if (kind === 'endless loop') return text.replace(...loop);
  if (kind === 'type error') return `${text}\nexport const label: number = 'mine';\n`;
  if (kind === 'untidy') return `${text.replace(' === ', ' == ')}\nvar left_over = 0;\n`;
  if (kind !== 'unfinished') return text;
  const lastBody = text.indexOf(' {\n', text.lastIndexOf('export function'));
  return `${text.slice(0, lastBody)} {\n  throw new Error('Not written yet');\n}\n`;
}

/** No two students' code is the same, so no cache of any tool can serve one from another. */
function personal(text: string, number: number): string {
  const names = /\b(captured|counts|moves|line|step|dice|die|face)\b(?!')/g;
  return `${text.replace(names, (name, _name, at: number) => (text[at - 1] === '.' && text[at - 2] !== '.' ? name : `${name}${number}`))}\nexport const STUDENT = ${number};\n`;
}

/** Keeps about three quarters of the top-level blocks of the solution's tests. */
function someTests(text: string, random: () => number, number: number): string {
  const [imports, first, ...others] = text.split(/^(?=describe\()/m);
  if (first === undefined) return text;
  const kept = [first, ...others.filter(() => random() < 0.75)];
  return imports + kept.map((block) => block.replace(/^describe\('/, `describe('${number}: `)).join('');
}

/** A class of distinct, model-written submissions, made from the solution and its mutants. */
export function inventClass({ id, solution, mutants }: Materials, size: number, wideLoop = false): Student[] {
  const loop = (wideLoop ? WIDE_LOOPS : LOOPS)[id];
  const random = seededRandom(size);
  const mapped = (files: Files, change: (text: string) => string): Files =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)]));
  return Array.from({ length: size }, (_, number) => {
    const kind = KINDS[(number * 7) % KINDS.length];
    const mistake = kind === 'mistake' ? mutants[Math.floor(random() * mutants.length)].files : {};
    const source = { ...filesWhere(solution, isSourcePath), ...mistake };
    const files = {
      ...mapped(source, (text) => personal(flawed(kind, text, loop), number)),
      ...mapped(filesWhere(solution, isTestPath), (text) => someTests(text, random, number)),
    };
    return { id: `invented-${String(number).padStart(5, '0')}`, kind, files };
  });
}
