import { loadAssignment } from '../../src/checks/load-assignment';
import { scratchFolder } from '../support/scratch';

export const solution = `export function add(a: number, b: number): number {
  return a + b;
}

export function shout(word: string): string {
  return word.toUpperCase();
}
`;

export const stubs = `export function add(a: number, b: number): number {
  throw new Error('Not written yet: add');
}

export function shout(word: string): string {
  throw new Error('Not written yet: shout');
}
`;

const suite = `import { add, shout } from '../../../solution/sums/src/sums';

describe('add', () => {
  test('small', () => expect(add(1, 2)).toBe(3));
  test('zero', () => expect(add(7, 0)).toBe(7));
  test('negative', () => expect(add(-4, -5)).toBe(-9));
});

describe('shout', () => {
  test('a word', () => expect(shout('xylophone')).toBe('XYLOPHONE'));
});
`;

export const settingsFile = 'specs/sums/assignment.yaml';
export const schemeFile = 'specs/sums/scheme.csv';
export const schemeHeader = 'id,title,kind,marks,tier,select,hint,variant\n';

/** A course of one assignment, `sums`, with these files laid over it. */
export function tinyCourse(files: Record<string, string | Uint8Array> = {}) {
  return scratchFolder({
    [settingsFile]: 'title: Sums\n',
    [schemeFile]: `${schemeHeader}add,Adds,tests,60,,add,Try a minus.\nshout,Shouts,tests,40,,shout\n`,
    'starter/sums/src/sums.ts': stubs,
    'solution/sums/src/sums.ts': solution,
    'grader/suites/sums/sums.test.ts': suite,
    ...files,
  });
}

/** `settings` follows the title, so it starts on line 2; so do `rows`. */
export function tinyAssignment(settings = '', rows?: string, files: Record<string, string> = {}) {
  const scheme = rows === undefined ? {} : { [schemeFile]: schemeHeader + rows };
  return loadAssignment(
    tinyCourse({ [settingsFile]: `title: Sums\n${settings}`, ...scheme, ...files }),
    'sums',
  );
}
