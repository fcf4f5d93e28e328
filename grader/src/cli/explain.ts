import path from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../basics/input-error';
import { didYouMean } from '../basics/suggest';
import { looseId, StudentDirectory, type Known } from '../marking/student-directory';
import type { StudentResult } from '../store/class-result';
import { outFiles } from '../store/out-folder';
import { toPlainText } from '../reports/plain-text';
import { readReleases } from '../store/releases';
import { readCodes } from '../store/anonymous-codes';
import { gradedFolder, requireResults } from './graded-folder';
import { shownPath } from './paths';

interface ExplainOptions {
  readonly out?: string;
  readonly release?: string;
}

export async function explain(typed: string, options: ExplainOptions): Promise<string> {
  const out = gradedFolder(options.out);
  const files = outFiles(out);
  const releases = readReleases(out);
  const names = releases.map(({ name }) => name);
  if (options.release !== undefined && !names.includes(options.release)) {
    throw new InputError(
      `${shownPath(out)} has no release "${options.release}".${didYouMean(options.release, names)}`,
    );
  }

  const codes = readCodes(files.codes, shownPath(files.codes));
  const known: Known[] = [];
  const likely: StudentResult[] = [];
  const head = requireResults(
    options.release === undefined ? out : path.join(files.releases, options.release),
    (student) => {
      const aliases = [...student.aliases, student.name, codes.get(student.id) ?? ''];
      known.push({ id: student.id, aliases });
      if ([student.id, ...aliases].some((name) => looseId(name) === looseId(typed))) likely.push(student);
    },
  );
  const directory = new StudentDirectory(known);
  const student = likely.find(({ id }) => id === directory.find(typed));
  if (student === undefined) throw InputError.at(shownPath(out), undefined, directory.unknown(typed));
  const { explanationOf } = await import('../reports/explanation');
  return toPlainText(explanationOf(student, head, releases));
}

export function register(program: Command): void {
  program
    .command('explain')
    .description("print one student's evidence, and each step from it to the grade")
    .argument('<student>', 'their id, name or anonymous code')
    .option('--out <dir>', 'the folder that grade wrote (default: the only one in reports/)')
    .option('--release <name>', 'explain the mark as it was released, such as 2027-03-26')
    .action(async (student: string, options: ExplainOptions) => console.log(await explain(student, options)));
}
