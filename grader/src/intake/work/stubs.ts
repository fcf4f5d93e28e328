import type { Files } from '../../basics/files';
import { rolesOf } from '../../course/file-roles';
import type { Shape } from '../../course/project-shape';
import { codeByName, statementsIn, type Statement } from './statements';

/** A function or class of the starter that the student is to write. */
export interface Task {
  readonly file: string;
  readonly name: string;
  /** Its code in the starter. */
  readonly stub: string;
}

const STUB_BODY =
  /throw new \w+ \( ["`][^"`]{0,200}?\b(?:not (?:written|implemented)|unimplemented|TODO)\b/gi;

function stubBodiesIn(code: string): number {
  return code.match(STUB_BODY)?.length ?? 0;
}

export function tasksOf(starter: Files, solution: Files, shape?: Shape): Task[] {
  return Object.keys(starter)
    .filter(rolesOf(shape).isSource)
    .flatMap((file) => {
      const statements = statementsIn(starter[file]);
      const solved = codeByName(statementsIn(solution[file] ?? starter[file]));
      const commonJs = statements.filter(({ code }) =>
        /^ (module \. exports|exports \.|if \( typeof module) /.test(code),
      );
      const isExported = ({ name, isExported }: Statement): boolean =>
        isExported || (solved.has(name ?? '') && commonJs.some(({ code }) => code.includes(` ${name} `)));
      const exported = new Set(statements.filter(isExported).map(({ name }) => name));
      return [...codeByName(statements)]
        .filter(([name, code]) => stubBodiesIn(code) > 0 || (exported.has(name) && solved.get(name) !== code))
        .map(([name, stub]) => ({ file, name, stub }));
    });
}

/** How many of a task's bodies this code leaves unwritten. A stub that returns a dummy value counts as one. */
export function unwrittenIn(code: string, { stub }: Task): number {
  return code === stub ? Math.max(1, stubBodiesIn(stub)) : stubBodiesIn(code);
}

/** The tasks that the work leaves unwritten, or lacks, and how many bodies of each. */
export function stubsLeft(files: Files, tasks: readonly Task[]): Map<Task, number> {
  const left = new Map<Task, number>();
  for (const file of new Set(tasks.map((task) => task.file))) {
    const text = files[file] ?? '';
    const statements = statementsIn(text);
    const declared = codeByName(statements);
    const mayPassOn = (name: string): boolean =>
      statements.some(({ code }) => code.startsWith(' export * ') || code.includes(` ${name} `));
    for (const task of tasks.filter((one) => one.file === file)) {
      const code = declared.get(task.name) ?? (mayPassOn(task.name) ? '' : task.stub);
      if (unwrittenIn(code, task) > 0) left.set(task, unwrittenIn(code, task));
    }
  }
  return left;
}
