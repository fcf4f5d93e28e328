import type { Assignment } from '../../course/assignment';
import type { Contents } from '../../basics/zip-bytes';
import { InputError } from '../../basics/input-error';
import { decodeText } from '../../basics/text';
import { briefOf } from '../brief';
import { markingSection, withMarking } from '../marking-section';
import { lockFileFor } from './lock-file';
import { json, NODE_CHECK } from './project-files';
import { toolPackages } from './tools';

interface Manifest {
  readonly scripts?: Record<string, string>;
  readonly dependencies?: object;
  readonly devDependencies?: object;
}

const TOOLS_NAME = 'playmark-tools';
const COMMANDS = {
  check: ['check', 'Runs the public tests and your own as the grader does, and shows the next thing to mend'],
  hint: ['check --hint', 'The same, with a hint'],
  watch: ['check --watch', 'The same, each time you save'],
  try: ['try', 'Runs calls of your functions, and shows what each gives'],
  pack: ['pack', 'Zips what is marked, checks the zip, and says what would lose marks'],
};

/** The tools have packages of their own, since the project may use other versions of the same ones. */
const RUN = `// Starts the commands that PLAYMARK.md lists.
${NODE_CHECK}
const { requirePins } = require('./pins.js');
try {
  requirePins(__dirname, require('./pins.json'));
} catch {
  console.error('Installing the tools in .playmark. This happens only once.');
  const install = 'npm install --prefix . --ignore-scripts --no-audit --no-fund';
  const { status } = require('node:child_process').spawnSync(install, { cwd: __dirname, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) {
    console.error('The tools could not be installed. Check your connection, and try again.');
    process.exit(2);
  }
}
require('./tools/student.js');
`;

/** The name in package.json of one of Playmark's commands. The project's own scripts are never replaced. */
function scriptName(command: string, { scripts = {} }: Manifest): string {
  return Object.hasOwn(scripts, command) ? `playmark:${command}` : command;
}

function manifestOf(text: string, id: string): Manifest {
  try {
    return JSON.parse(text) as Manifest;
  } catch {
    throw InputError.at(`starter/${id}/package.json`, undefined, 'this is not valid JSON.');
  }
}

function guide(assignment: Assignment, manifest: Manifest): string {
  const rows = Object.entries(COMMANDS).map(
    ([command, [, what]]) => `| \`npm run ${scriptName(command, manifest)}\` | ${what} |`,
  );
  return `# For students

Install Node 20.19 or later from <https://nodejs.org>, open a terminal in this folder, and run \`npm install\`.
Keep the folder whole, because the tools are in a hidden folder inside it, \`.playmark\`.

| Command | What it does |
|---|---|
| \`npm test\` | Runs the project's own tests |
${rows.join('\n')}

To hand in, run \`npm run ${scriptName('pack', manifest)}\`, read its warnings, and **upload the file that it names**.
Marking uses the course's own tests, data, provided code and settings, so changes to your copies have no effect.

## Marking

${markingSection(assignment).replaceAll('npm run check', `npm run ${scriptName('check', manifest)}`)}
`;
}

/** What is added to an adopted starter, or takes the place of one of its files. */
export function adoptedFiles(assignment: Assignment, starter: Contents): Record<string, string> {
  const { id, spec, materials } = assignment;
  const given = starter.get('package.json');
  const text = given ? decodeText(given).text : (materials.packages?.manifest ?? '{ "private": true }');
  const manifest = manifestOf(text, id);
  const scripts = Object.entries(COMMANDS).map(([command, [words]]) => [
    scriptName(command, manifest),
    `node .playmark/run.js ${words}`,
  ]);
  const withScripts = { ...manifest, scripts: { ...manifest.scripts, ...Object.fromEntries(scripts) } };
  const needsOf = ({ dependencies, devDependencies }: Manifest): string =>
    json([dependencies, devDependencies]);
  const { packages } = materials;
  const canShareLock =
    packages &&
    !starter.has('package-lock.json') &&
    needsOf(JSON.parse(packages.manifest)) === needsOf(manifest);
  const hasReadme = [...starter.keys()].some((file) => /^readme(\.\w+)?$/i.test(file));
  const dependencies = toolPackages();
  const lock = lockFileFor(TOOLS_NAME, dependencies);
  return {
    'package.json': `${JSON.stringify(withScripts, undefined, /^[ \t]+(?=")/m.exec(text)?.[0] ?? 2)}\n`,
    ...(canShareLock && { 'package-lock.json': packages.lock }),
    ...(!hasReadme && spec !== '' && { 'README.md': withMarking(spec, assignment) }),
    'PLAYMARK.md': guide(assignment, manifest),
    '.playmark/package.json': json({ name: TOOLS_NAME, private: true, dependencies }),
    ...(lock && { '.playmark/package-lock.json': json(lock) }),
    '.playmark/.gitignore': 'node_modules/\n',
    '.playmark/run.js': RUN,
    '.playmark/brief.json': json({ ...briefOf(assignment), hintScript: scriptName('hint', manifest) }),
    '.playmark/pins.json': json(dependencies),
  };
}
