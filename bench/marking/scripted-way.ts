import { rmSync } from 'node:fs';
import path from 'node:path';
import { filesWhere, type Files } from '../../grader/src/basics/files';
import type { Materials } from '../../grader/src/course/assignment';
import { isSourcePath } from '../../grader/src/course/project-shape';
import type { Student } from './invent-class';
import { runNode } from './measure';
import { C8, ESBUILD, ESLINT, JEST, TS_JEST, TSC, writeToolSettings } from './tools';
import { writeFiles } from './workspace';

/** How long a Jest run may take before it is taken for an endless loop, which loses the whole run. */
const JEST_PATIENCE_MS = 10_000;

/** What the ways must agree on. A part is absent when its run was lost, or the scheme has no row for it. */
export interface Verdicts {
  hiddenPassed?: string[];
  typeErrors?: number;
  lintFaults?: number;
  ownPassed?: string[];
  caught?: string[];
  /** Every hidden test passed, with no type error. Only Playmark's side says. */
  flawless?: boolean;
}

/** `usual` starts every tool for every student. `careful` compiles with esbuild, and leaves types and lint to `checkWholeClass`. */
export type Script = 'usual' | 'careful';

/** A project in which submissions are marked one after another, as a grading script does it. */
export class ScriptedWay {
  private seconds: Record<string, number> = {};
  private readonly work: string;

  constructor(
    private readonly script: Script,
    private readonly folder: string,
    private readonly materials: Materials,
  ) {
    this.work = `solution/${materials.id}`;
    writeToolSettings(folder, `${this.work}/src`);
    const transform = { '\\.ts$': script === 'usual' ? TS_JEST : ESBUILD };
    writeFiles(folder, {
      'jest.config.json': JSON.stringify({ cacheDirectory: '<rootDir>/.cache', transform }),
    });
  }

  /** Fills the disk caches. */
  async warm(): Promise<void> {
    this.lay(this.materials.solution);
    await this.passed('tests', JEST);
  }

  /** A student's verdicts, and the seconds that each check took. */
  async mark({ files }: Student): Promise<{ verdicts: Verdicts; seconds: Record<string, number> }> {
    const { checks, suites } = this.materials;
    this.seconds = {};
    this.lay(files);
    const verdicts: Verdicts = this.script === 'usual' ? await this.staticFaults() : {};
    verdicts.hiddenPassed = await this.passed('tests', [...JEST, ...Object.keys(suites)]);
    if (checks.includes('coverage'))
      verdicts.ownPassed = await this.passed('coverage', this.coverageCommand());
    if (checks.includes('mutants')) verdicts.caught = await this.hunt(files);
    return { verdicts, seconds: this.seconds };
  }

  private async staticFaults(): Promise<Verdicts> {
    const types = await this.run('types', TSC);
    const lint = await this.run('lint', [...ESLINT, `${this.work}/src`]);
    return {
      typeErrors: types.match(/error TS/g)?.length ?? 0,
      lintFaults: (JSON.parse(lint) as { messages: unknown[] }[]).flatMap(({ messages }) => messages).length,
    };
  }

  private coverageCommand(): string[] {
    const ownTests = [...JEST, `${this.work}/test`];
    return this.script === 'usual'
      ? [...C8, '--include', `${this.work}/src`, process.execPath, ...ownTests]
      : [...ownTests, '--coverage', '--coverageProvider=v8', '--coverageReporters=json-summary'];
  }

  private async hunt(files: Files): Promise<string[]> {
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
    const helpers = filesWhere(this.materials.support, (file) => file.endsWith('.ts'));
    writeFiles(this.folder, { ...this.materials.suites, ...helpers });
  }

  private async run(check: string, args: string[], timeout?: number): Promise<string> {
    const { stdout, seconds } = await runNode(args, this.folder, timeout);
    this.seconds[check] = (this.seconds[check] ?? 0) + seconds;
    return stdout;
  }

  private async passed(check: string, args: string[]): Promise<string[] | undefined> {
    const output = await this.run(check, args, JEST_PATIENCE_MS);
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
