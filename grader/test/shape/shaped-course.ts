import { stringify } from 'yaml';
import { loadAssignment } from '../../src/checks/load-assignment';
import { scratchFolder } from '../support/scratch';

type Contents = Record<string, string | Uint8Array>;

export interface Project {
  shape: object;
  /** In both the starter and the solution, unless one has its own. */
  given?: Contents;
  starter?: Contents;
  solution: Contents;
  settings?: object;
  rows?: string;
  courseFiles?: Contents;
}

export const under = (folder: string, files: Contents) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text]));

/** A course with one assignment, `lab`, in its own layout. */
export function shapedCourse({ shape, given, starter, solution, settings, rows, courseFiles }: Project) {
  return scratchFolder({
    ...under('starter/lab', { ...given, ...starter }),
    ...under('solution/lab', { ...given, ...solution }),
    'specs/lab/assignment.yaml': stringify({ title: 'Lab', shape, ...settings }),
    'specs/lab/scheme.csv': `id,title,kind,marks\n${rows ?? 'all,Works,tests,100'}\n`,
    ...courseFiles,
  });
}

export const shapedAssignment = (project: Project) => loadAssignment(shapedCourse(project), 'lab');

export const ADD = `function add(a, b) {\n  return a + b;\n}\nmodule.exports = add;\n`;
export const SHOUT = `const shout = (word) => word.toUpperCase();\nmodule.exports = { shout };\n`;

/** A folder for each exercise, in CommonJS, with its tests beside it. */
export const exercises: Project = {
  shape: { source: '*/*.js', tests: '**/*.spec.js', provided: 'lib/', fixtures: 'data/' },
  given: {
    'package.json': '{ "name": "lab", "scripts": { "test": "jest" } }\n',
    '.gitignore': 'node_modules\n',
    'README.md': '# Exercises\n',
    'lib/trim.js': 'exports.trim = (text) => text.trim();\n',
    'data/dot.png': Uint8Array.from([137, 80, 78, 71, 0, 0, 0, 0, 0, 255]),
    '01_add/add.spec.js': `const add = require('./add');\ntest('adds', () => expect(add(1, 2)).toBe(3));\n`,
  },
  starter: {
    '01_add/add.js': 'function add(a, b) {\n}\nmodule.exports = add;\n',
    '02_shout/shout.js': 'const shout = (word) => {};\nmodule.exports = { shout };\n',
  },
  solution: {
    '01_add/add.js': ADD,
    '02_shout/shout.js': SHOUT,
    'data/answers.txt': 'SECRET ANSWERS\n',
    '02_shout/shout.spec.js': `const { shout } = require('./shout');
const { trim } = require('../lib/trim');
test('shouts', () => expect(trim(shout(' quiet please '))).toBe('QUIET PLEASE'));
`,
  },
};
