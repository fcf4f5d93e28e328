import { execFile } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { TestResult } from '../../checks/evidence';
import type { Materials } from '../../course/assignment';
import { kitFolder } from '../../course/course-folder';
import { type Files, filesWhere } from '../../basics/files';
import { OPTIMISE_LATE } from '../../basics/v8-flags';
import { isProgramPath } from '../../course/project-shape';
import { TYPESCRIPT_OPTIONS } from '../handout/project-files';
import { installedPackages } from '../../course/install-packages';

interface JestOutput {
  readonly testResults: readonly {
    readonly name: string;
    readonly message: string;
    readonly assertionResults: readonly {
      readonly ancestorTitles: string[];
      readonly title: string;
      readonly status: string;
      readonly failureMessages: string[];
    }[];
  }[];
}

const kitRequire = createRequire(path.join(kitFolder, 'package.json'));
const TEN_MINUTES = 600_000;

/** The course as it is with its variants applied. Jest can only read that from disk. */
function courseFiles(materials: Materials): Files {
  const { id, root, starter, solution, suites, support } = materials;
  const packageFolders = [installedPackages(materials) ?? [], root]
    .flat()
    .map((one) => path.join(one, 'node_modules'));
  const reference = Object.entries(filesWhere({ ...starter, ...solution }, isProgramPath));
  const config = {
    roots: [`<rootDir>/grader/suites/${id}`],
    testRegex: Object.keys(suites).map((file) => `/${file.replace(/[^\w/]/g, '\\$&')}$`),
    transform: { '\\.ts$': [kitRequire.resolve('ts-jest'), { diagnostics: false }] },
    // As in grading, a suite's import of the starter means the code under test.
    moduleNameMapper: {
      '^playmark/program$': path.join(kitFolder, 'bin', 'program.js'),
      [`^\\.\\./.*starter/${id}/src/(.*?)(\\.js)?$`]: `<rootDir>/solution/${id}/src/$1`,
      '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1'],
    },
    modulePaths: [...packageFolders, ...(kitRequire.resolve.paths('jest') ?? [])],
    cacheDirectory: '<rootDir>/.cache',
    testTimeout: TEN_MINUTES,
    watchman: false,
  };
  return {
    ...support,
    ...suites,
    ...Object.fromEntries(reference.map(([file, text]) => [`solution/${id}/${file}`, text])),
    'jest.config.json': JSON.stringify(config),
    'tsconfig.json': JSON.stringify({ compilerOptions: TYPESCRIPT_OPTIONS }),
  };
}

function resultsIn({ testResults }: JestOutput, suiteFolder: string): TestResult[] {
  return testResults.flatMap(({ name, message, assertionResults }) => {
    const file = path.relative(suiteFolder, name).replaceAll(path.sep, '/');
    const failure = (titles: string[], text: string): TestResult => ({
      file,
      titles,
      verdict: {
        kind: 'failed',
        cause: 'threw',
        message: stripVTControlCharacters(text).replace(/\n\s+at .*/g, ''),
      },
    });
    if (assertionResults.length === 0) return [failure([], message)];
    return assertionResults
      .filter(({ status }) => status === 'passed' || status === 'failed')
      .map(({ ancestorTitles, title, status, failureMessages }): TestResult => {
        const titles = [...ancestorTitles, title];
        return status === 'passed'
          ? { file, titles, verdict: { kind: 'passed' } }
          : failure(titles, failureMessages[0] ?? '');
      });
  });
}

/**
 * The hidden suites against the solution, under an ordinary Jest with no boundary and no sandbox.
 * A file that does not load is one failed test with no title. Text in place of a list says why Jest gave no result.
 */
export async function runPlainJest(
  materials: Materials,
  signal?: AbortSignal,
): Promise<TestResult[] | string> {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'playmark-verify-')));
  try {
    for (const [file, text] of Object.entries(courseFiles(materials))) {
      mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
      writeFileSync(path.join(folder, file), text);
    }
    const output = path.join(folder, 'results.json');
    const flags = ['--runInBand', '--ci', '--silent', '--forceExit', '--json', `--outputFile=${output}`];
    const complaint = await new Promise<string>((resolve) => {
      const options = { cwd: folder, timeout: TEN_MINUTES, maxBuffer: 2 ** 26, signal };
      execFile(
        process.execPath,
        [...OPTIMISE_LATE, kitRequire.resolve('jest/bin/jest'), ...flags],
        options,
        (_error, _out, errors) => resolve(stripVTControlCharacters(errors).slice(-500)),
      ).stdin?.end();
    });
    if (!existsSync(output)) return complaint;
    return resultsIn(
      JSON.parse(readFileSync(output, 'utf8')) as JestOutput,
      path.join(folder, 'grader', 'suites', materials.id),
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
