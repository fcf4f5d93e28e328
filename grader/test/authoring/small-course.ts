import { templateFiles } from '../../src/authoring/template';
import { filesWhere } from '../../src/basics/files';
import { scratchFolder } from '../support/scratch';

export const STUBS = 'starter/xo/src/xo.ts';
export const PUBLIC = 'starter/xo/test/public.test.ts';
export const SOLUTION = 'solution/xo/src/xo.ts';
export const OWN_TESTS = 'solution/xo/test/own.test.ts';
export const SUITE = 'grader/suites/xo/hidden.test.ts';
export const SPEC = 'specs/xo/README.md';
export const SCHEME = 'specs/xo/scheme.csv';
export const SETTINGS = 'specs/xo/assignment.yaml';

export const template = templateFiles('xo');

/** New text, a change to the old text, or null to leave out a file or a whole folder. */
export type Changes = Record<string, string | null | ((text: string) => string)>;

export const append = (more: string) => (text: string) => `${text}\n${more}\n`;

export function swap(find: string, replacement: string) {
  return (text: string) => {
    if (!text.includes(find)) throw new Error(`The template has no ${find}`);
    return text.replace(find, () => replacement);
  };
}

/** A course that holds what `new xo` makes, with these changes. */
export function smallCourse(changes: Changes = {}): string {
  let files = { ...template };
  for (const [name, change] of Object.entries(changes)) {
    if (change !== null) files[name] = typeof change === 'string' ? change : change(files[name]);
    else files = filesWhere(files, (file) => !file.startsWith(name));
  }
  return scratchFolder(files);
}
