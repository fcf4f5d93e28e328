import { rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { CODING_STANDARD } from '../../grader/src/checks/lint/coding-standard';
import type { Materials } from '../../grader/src/course/assignment';
import { kitFolder } from '../../grader/src/course/course-folder';
import { filesWhere, type Files } from '../../grader/src/basics/files';
import { isSourcePath } from '../../grader/src/course/project-shape';
import type { Student } from './invent-class';
import { runNode } from './measure';
import { writeFiles } from './workspace';

/** How long a Jest run may take before it is taken for an endless loop, which loses the whole run. */
const JEST_PATIENCE_MS = 10_000;

/** What the two ways must agree on. A part is absent when its run was lost. */
export interface Verdicts {
  hiddenPassed?: string[];
  typeErrors?: number;
  lintFaults?: number;
  ownPassed?: string[];
  caught?: string[];
  /** Every hidden test passed, with no type error. Only Playmark's side says. */
  flawless?: boolean;
}

const tool = (file: string): string => path.join(kitFolder, 'node_modules', file);
const JEST = [tool('jest/bin/jest.js'), '--runInBand', '--json', '--silent'];

/** A project in which each tool is started afresh for each submission, as a grading script does. */
export class UsualWay {
  /** The seconds spent in each tool. */
  readonly stages: Record<string, number> = {};
  private readonly work: string;

  constructor(
    private readonly folder: string,
    private readonly materials: Materials,
  ) {
    this.work = `solution/${materials.id}`;
    const compilerOptions = {
      strict: true,
      target: 'es2022',
      module: 'commonjs',
      types: ['node', 'jest'],
      rootDir: '.',
    };
    const quick = { noEmit: true, skipLibCheck: true, isolatedModules: true };
    writeFiles(folder, {
      ...materials.suites,
      ...materials.support,
      'package.json': '{}',
      'tsconfig.json': JSON.stringify({
        compilerOptions: { ...compilerOptions, ...quick },
        include: [`${this.work}/src`],
      }),
      'jest.config.json': JSON.stringify({
        cacheDirectory: '<rootDir>/.cache',
        transform: { '\\.ts$': ['ts-jest', { diagnostics: false }] },
      }),
      'eslint.config.js': `const { parser, plugin } = require('typescript-eslint');
        module.exports = [{ files: ['**/*.ts'], languageOptions: { parser }, plugins: { '@typescript-eslint': plugin },
          rules: ${JSON.stringify(CODING_STANDARD)} }];`,
    });
    symlinkSync(tool(''), path.join(folder, 'node_modules'), 'junction');
  }

  async check({ files }: Student): Promise<Verdicts> {
    this.lay(files);
    const types = await this.run('types', [tool('typescript/bin/tsc')]);
    const lint = await this.run('lint', [
      tool('eslint/bin/eslint.js'),
      '--format',
      'json',
      `${this.work}/src`,
    ]);
    const c8 = [
      tool('c8/bin/c8.js'),
      '--reporter',
      'json-summary',
      '--include',
      `${this.work}/src`,
      process.execPath,
    ];
    return {
      typeErrors: types.match(/error TS/g)?.length ?? 0,
      lintFaults: (JSON.parse(lint) as { messages: unknown[] }[]).flatMap(({ messages }) => messages).length,
      hiddenPassed: await this.passed('tests', [...JEST, 'grader/suites']),
      ownPassed: await this.passed('coverage', [...c8, ...JEST, `${this.work}/test`]),
    };
  }

  async hunt({ files }: Student): Promise<string[]> {
    const passingOn = async (changes: Files): Promise<string[]> => {
      this.lay({ ...files, ...filesWhere(this.materials.solution, isSourcePath), ...changes });
      return (await this.passed('mutants', [...JEST, `${this.work}/test`])) ?? [];
    };
    const valid = await passingOn({});
    const caught = [];
    for (const { name, files: changes } of this.materials.mutants) {
      const passing = await passingOn(changes);
      if (valid.some((title) => !passing.includes(title))) caught.push(name);
    }
    return caught;
  }

  private lay(files: Files): void {
    rmSync(path.join(this.folder, this.work), { recursive: true, force: true });
    writeFiles(path.join(this.folder, this.work), files);
  }

  private async run(stage: string, args: string[], timeout?: number): Promise<string> {
    const start = performance.now();
    const { stdout } = await runNode(args, this.folder, timeout);
    this.stages[stage] = (this.stages[stage] ?? 0) + (performance.now() - start) / 1000;
    return stdout;
  }

  private async passed(stage: string, args: string[]): Promise<string[] | undefined> {
    const output = await this.run(stage, args, JEST_PATIENCE_MS);
    if (output === '') return undefined;
    const files: { assertionResults: { status: string; fullName: string }[] }[] =
      JSON.parse(output).testResults;
    const tests = files.flatMap(({ assertionResults }) => assertionResults);
    return tests
      .filter(({ status }) => status === 'passed')
      .map(({ fullName }) => fullName)
      .sort();
  }
}
