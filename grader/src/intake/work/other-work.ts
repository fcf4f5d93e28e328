import type { Files } from '../../basics/files';
import { holdsTests } from '../../course/code-text';
import { isPictureName } from '../../course/pictures';
import { rolesOf } from '../../course/file-roles';
import { Undecided } from '../limits';
import type { Chosen } from './choose-copy';
import type { Expected } from './expected';
import { everyFile, isTypeScript, listed } from './file-names';
import type { LeftOut } from './ledger';
import { codeByName, statementsIn } from './statements';
import { stubsLeft, unwrittenIn, type Task } from './stubs';
import { pathOf } from './unpack';

/** A file that may hold work for which the hidden tests give nothing. */
interface Suspect extends LeftOut {
  /** Its path in the marked work, if it is part of that. */
  readonly markedAs?: string;
}

export interface OtherWork {
  readonly stubs: string[];
  /** Files that may be work, and that `attention` does not already name. */
  readonly otherWork: string[];
  readonly notes: string[];
  readonly attention: string[];
}

const CODE_OR_DOCUMENT = /\.([cm]?[jt]sx?|pdf|rtf|ipynb)$/i;
const LIKE_CODE = /\bfunction\b[^\n]{0,80}\(|=>|\bclass \w+ \{/;

function mayBeWork({ path, text }: Suspect): boolean {
  return !isPictureName(path) && (text === undefined || CODE_OR_DOCUMENT.test(path) || LIKE_CODE.test(text));
}

/** The tasks that a text declares, with how much of each it leaves unwritten. */
function tasksIn(
  { text = '', markedAs }: Suspect,
  { tasks = [], starter = {} }: Expected,
): Map<Task, number> {
  const named = tasks.filter((task) => task.file !== markedAs && text.includes(task.name));
  if (named.length === 0) return new Map();
  const declared = codeByName(statementsIn(text.replaceAll('```', '')));
  const own = codeByName(statementsIn(markedAs === undefined ? '' : (starter[markedAs] ?? '')));
  return new Map(
    named
      .filter(({ name }) => declared.has(name) && !own.has(name))
      .map((task) => [task, unwrittenIn(declared.get(task.name) ?? '', task)]),
  );
}

/**
 * Looks for work that the hidden tests do not reach: under another name, in another folder, or as another kind of file.
 * @throws Undecided if one of the assignment's files is untouched, and its work is in another.
 */
export function findOtherWork(
  files: Files,
  chosen: Chosen,
  leftOut: readonly LeftOut[],
  expected: Expected,
): OtherWork {
  const { tasks = [], starter = {} } = expected;
  const left = stubsLeft(files, tasks);
  const marked = new Set([...Object.values(starter), ...Object.values(files)]);
  const suspects: Suspect[] = [
    ...chosen.files
      .filter(({ path, text }) => text !== starter[path] && (left.size > 0 || !chosen.program.has(path)))
      .map(({ path, text, found }) => ({ path: pathOf(found), text, markedAs: path })),
    ...leftOut.filter(({ text }) => text === undefined || !marked.has(text)),
  ];
  const result: OtherWork = {
    stubs: [...left.keys()].map(({ name }) => name),
    otherWork: [],
    notes: [],
    attention: [],
  };
  const unrun: string[] = [];

  for (const suspect of suspects) {
    const { path, text = '', markedAs } = suspect;
    const isInUse =
      markedAs !== undefined &&
      (chosen.program.has(markedAs) || rolesOf(expected.layout?.shape).isTestFile(markedAs));
    const isRun = markedAs !== undefined && !chosen.idle.has(markedAs);
    const isTestHelper = isRun && rolesOf(expected.layout?.shape).isForTests(markedAs);
    const declared = tasksIn(suspect, expected);
    const ahead = [...declared]
      .filter(([task, unwritten]) => unwritten < (left.get(task) ?? 0))
      .map(([task]) => task);
    const written = [...declared].filter(([, unwritten]) => unwritten === 0).map(([task]) => task);
    const copied = mostlyAmong(written, tasks);

    if (ahead.length > 0) {
      const where = listed(ahead.map(({ file }) => file));
      const finding = `${path} has code for ${listed(ahead.map(({ name }) => name))}, which ${where} leaves unwritten.`;
      const isUntouched = (file: string): boolean =>
        tasks.every((task) => task.file !== file || left.get(task) === unwrittenIn(task.stub, task));
      if (!isInUse && mostlyAmong(ahead, tasks).some(isUntouched))
        throw new Undecided(`${finding} The work must be in ${where} to be marked.`);
      result.notes.push(`${finding} The hidden tests ran only what is in ${where}.`);
      result.attention.push(`Work may have been missed in ${path}. ${Undecided.remedy}`);
    } else if (chosen.backups.has(path) || isInUse) {
      continue;
    } else if (copied.length > 0 && (isTypeScript(path) || !isCompiled(path, copied))) {
      result.notes.push(
        `${path} looks like another copy of ${listed(copied)}. The hidden tests did not run it.`,
      );
      result.attention.push(
        `Check whether ${path} was meant in place of ${listed(copied)}. ${Undecided.remedy}`,
      );
    } else if (!isRun && holdsTests(text) && !isCompiled(path, Object.keys(files))) {
      unrun.push(path);
    } else if (mayBeWork(suspect) && !isTestHelper && !isCompiled(path, Object.keys(files))) {
      result.otherWork.push(path);
    }
  }
  if (unrun.length > 0) {
    result.notes.push(`The tests in ${everyFile(unrun)} were not run.`);
    result.attention.push(`Tests may have been missed in ${listed(unrun)}. ${Undecided.remedy}`);
  }
  return result;
}

/** The files that have at least half of their tasks among these. */
function mostlyAmong(some: readonly Task[], all: readonly Task[]): string[] {
  const countIn = (tasks: readonly Task[], file: string): number =>
    tasks.filter((task) => task.file === file).length;
  return [...new Set(some.map(({ file }) => file))].filter(
    (file) => 2 * countIn(some, file) >= countIn(all, file),
  );
}

/** Whether this is what the compiler would make of one of the sources. */
function isCompiled(path: string, sources: readonly string[]): boolean {
  const stemOf = (file: string): string => file.replace(/^.*\/|\.\w+$/g, '');
  return (
    path.endsWith('.js') && sources.some((source) => isTypeScript(source) && stemOf(source) === stemOf(path))
  );
}
