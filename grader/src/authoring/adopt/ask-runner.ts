import { execFile } from 'node:child_process';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import ts from 'typescript';
import { builtText } from '../../basics/built';
import { InputError } from '../../basics/input-error';
import { readTestScript, type TestScript } from '../../course/test-script';
import { holdsTests } from '../../course/code-text';
import { isCode, matcherOf } from '../../course/file-roles';
import type { Shape } from '../../course/project-shape';
import { findModule } from '../../runtimes/resolve';
import { mockSettingsIn } from './mock-settings';
import { MANIFEST } from './lock-file';
import { textOf, type Tree } from './project-tree';

/** What the project's own settings say. Paths are from its top. */
export interface RunnerSettings extends Pick<Shape, 'runner' | 'aliases' | 'setup' | 'mocking'> {
  readonly suites: readonly string[];
}

/** The same in a runner's own words, where a path may be absolute or in a package. */
interface Answer {
  readonly suites: readonly string[];
  readonly setup: readonly string[];
  /** The runner's whole configuration, by Jest's names. */
  readonly config?: Record<string, unknown>;
  readonly aliases: readonly (readonly [pattern: string, targets: string | string[]])[];
}

/** A copy of the project on disk, with its packages. */
export interface Workplace {
  readonly folder: string;
  readonly tree: Tree;
  readonly signal?: AbortSignal;
}

const LONGEST_WAIT_MS = 300_000;
/** What `node --test` runs when it is given no file. */
const NODE_TESTS = ['**/test/**', '**/{test,test-*,*[._-]test}.*'];
/** An alias for every import that is not relative, as `baseUrl` is. */
const ANY_NAME = '^([^.].*)$';

function run({ folder, signal }: Workplace, { words, env }: TestScript['start']): Promise<string> {
  const programs = [
    path.join(folder, 'node_modules', '.bin'),
    path.dirname(process.execPath),
    process.env.PATH,
  ];
  const options = {
    cwd: folder,
    env: { ...process.env, ...env, CI: 'true', PATH: programs.join(path.delimiter) },
    // On Windows, a package's program is a script for the shell.
    shell: process.platform === 'win32' && words[0] !== 'node',
    timeout: LONGEST_WAIT_MS,
    maxBuffer: 2 ** 26,
    signal,
  };
  return new Promise((resolve, reject) => {
    execFile(words[0], words.slice(1), options, (error, stdout, stderr) => {
      if (error === null) return resolve(stdout);
      const said = stripVTControlCharacters(stderr || stdout)
        .split('\n')
        .filter((line) => /\S/.test(line) && !/^\s+at /.test(line));
      const why =
        error.code === 'ENOENT' ? [`${words[0]} is not among the project's packages.`] : said.slice(0, 10);
      const lines = [
        'The project\'s test runner does not start. Check that "npm test" works after "npm ci".',
        ...why,
      ];
      reject(new InputError(lines.join('\n  ').replaceAll(folder + path.sep, '')));
    });
  });
}

/** A configuration file may print something of its own first. */
function jsonIn(printed: string): ReturnType<typeof JSON.parse> {
  return JSON.parse(printed.slice([...printed.matchAll(/^[[{]/gm)].at(-1)?.index));
}

async function askJest(place: Workplace, { start, args }: TestScript): Promise<Answer> {
  const kept = args.filter((word) => !/^--(watch(All)?|outputFile|onlyChanged)(=|$)/.test(word));
  const ask = async (...flags: string[]): Promise<ReturnType<typeof jsonIn>> =>
    jsonIn(
      await run(place, { words: [...start.words, ...kept, '--watchman=false', ...flags], env: start.env }),
    );
  const [suites, { configs }] = await Promise.all([ask('--listTests', '--json'), ask('--showConfig')]);
  const [
    {
      setupFiles = [],
      setupFilesAfterEnv = [],
      moduleNameMapper = [],
      modulePaths = [],
      moduleDirectories = [],
    },
  ] = configs;
  const bases = [...modulePaths, ...moduleDirectories].filter((base) => !base.includes('node_modules'));
  const inBases = bases.map((base) => path.resolve(place.folder, base, '$1'));
  return {
    suites,
    config: configs[0],
    setup: [...setupFiles, ...setupFilesAfterEnv],
    aliases: [
      ...Object.values<Answer['aliases'][number]>(moduleNameMapper),
      ...(bases.length > 0 ? [[ANY_NAME, [...inBases, '$1']] as const] : []),
    ] as Answer['aliases'],
  };
}

async function askProbe(place: Workplace, runner: string, { start, args }: TestScript): Promise<Answer> {
  const env = { ...start.env, PLAYMARK_PROBE: JSON.stringify([runner, ...args]) };
  return jsonIn(
    await run(place, { words: ['node', '--eval', builtText('authoring/adopt/runner-probe.js')], env }),
  );
}

/** Node has no settings but its arguments. */
function readNodeArguments({ tree }: Workplace, { args }: TestScript): Answer {
  const words = args.flatMap((word) => (word.startsWith('--') ? word.split('=') : word));
  const isValue = (index: number): boolean =>
    /^(-r|--(require|import|.*loader|env-file|test-(reporter.*|.*pattern)))$/.test(words[index - 1]);
  const named = words
    .filter((word, index) => !word.startsWith('-') && !isValue(index))
    .map((word) => path.posix.normalize(word).replace(/\/$/, ''));
  const isNamed = matcherOf(
    named.length > 0
      ? named.flatMap((word) => (word === '.' ? NODE_TESTS : [word, `${word}/**`]))
      : NODE_TESTS,
  );
  return {
    suites: [...tree.keys()].filter(
      (file) =>
        isCode(file) &&
        isNamed(file) &&
        (holdsTests(textOf(tree, file)) || textOf(tree, file).includes('node:test')),
    ),
    setup: words.filter((_, index) => /^(-r|--require|--import)$/.test(words[index - 1])),
    aliases: [],
  };
}

function compilerAliases({ folder }: Workplace): Answer['aliases'] {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: (): void => undefined };
  const { paths = {}, baseUrl } =
    ts.getParsedCommandLineOfConfigFile(path.join(folder, 'tsconfig.json'), undefined, host)?.options ?? {};
  return Object.entries(paths).map(([name, targets]) => [
    `^${name.replace(/[.+?^${}()|[\]\\]/g, '\\$&').replace('*', '(.*)')}$`,
    targets.map((target) => path.resolve(baseUrl ?? folder, target.replace('*', '$$1'))),
  ]);
}

/** Asks the project's own runner which files are its suites, what runs before them, and what its aliases are. */
export async function askRunner(place: Workplace, runner: Shape['runner']): Promise<RunnerSettings> {
  const { folder, tree } = place;
  const script = readTestScript(textOf(tree, MANIFEST), runner);
  const answer = await (runner === 'jest'
    ? askJest(place, script)
    : runner === 'node'
      ? readNodeArguments(place, script)
      : askProbe(place, runner, script));
  const fromTop = (file: string): string =>
    path.relative(folder, path.resolve(folder, file)).replaceAll(path.sep, '/');
  const ownFiles = (files: readonly string[]): string[] => [
    ...new Set(files.flatMap((file) => findModule(fromTop(file), [...tree.keys()]) ?? [])),
  ];
  const portable = (target: string): string =>
    path.isAbsolute(target)
      ? `<rootDir>/${fromTop(target.startsWith(folder) ? target : `.${target}`)}`
      : target;
  // Some aliases lead into the runner itself, and `./x.js` finds `x.ts` here with no alias.
  const isNeeded = ([pattern, targets]: readonly [string, string[]]): boolean =>
    !targets.some((target) => /node_modules|@fs\//.test(target)) &&
    !(targets.join() === '$1' && new RegExp(pattern).test('./x.js'));
  const aliases = [...answer.aliases, ...compilerAliases(place)]
    .map(([pattern, targets]): [string, string[]] => [pattern, [targets].flat().map(portable)])
    .filter(isNeeded)
    .filter(([pattern], index, all) => all.findIndex(([other]) => other === pattern) === index);
  const setup = ownFiles(answer.setup);
  const suites = ownFiles(answer.suites).filter((file) => isCode(file) && !setup.includes(file));
  return {
    runner,
    suites: suites.sort(),
    setup,
    aliases: Object.fromEntries(aliases),
    mocking: mockSettingsIn(answer.config),
  };
}
