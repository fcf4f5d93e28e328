import type { Files } from '../../basics/files';
import type { Assignment } from '../../course/assignment';
import { pathsMeantBy, relativeImportsIn } from '../../course/code-text';
import { isCode, rolesOf, type FileRoles } from '../../course/file-roles';
import { everyFile, listed } from './file-names';
import { codeByName, statementsIn, wordsIn, type Statement } from './statements';
import type { Task } from './stubs';

/** A declaration, or a method of one, that the course wrote. */
interface Helper {
  readonly file: string;
  readonly name: string;
  readonly method?: string;
  readonly code: string;
}

/** The code that the course gives students, beside their own. */
export interface Provided {
  readonly roles: FileRoles;
  /** The files that have nothing in them to write, as the starter has them. */
  readonly files: Files;
  readonly frozen: readonly string[];
  /** What the hidden suites use, and so may judge by. */
  readonly helpers: readonly Helper[];
  /** The provided files that the suites import, or that those files do. */
  readonly imported: ReadonlySet<string>;
}

function helpersIn(file: string, { materials }: Assignment, tasks: readonly Task[]): Helper[] {
  const statements = statementsIn(materials.starter[file]);
  const solved = statementsIn(materials.solution[file] ?? materials.starter[file]);
  const solvedCode = codeByName(solved);
  return [...codeByName(statements)].flatMap(([name, code]): Helper[] => {
    if (!tasks.some((task) => task.file === file && task.name === name))
      return solvedCode.get(name) === code ? [{ file, name, code }] : [];
    return [...methodsOf(statements, name)]
      .filter(([method, body]) => method !== 'constructor' && methodsOf(solved, name).get(method) === body)
      .map(([method, body]) => ({ file, name, method, code: body }));
  });
}

function methodsOf(statements: readonly Statement[], name: string): ReadonlyMap<string, string> {
  return statements.find((statement) => statement.name === name)?.methods ?? new Map();
}

export function providedBy(assignment: Assignment, tasks: readonly Task[]): Provided {
  const { starter, solution, suites, support } = assignment.materials;
  const roles = rolesOf(assignment.materials.shape);
  const paths = Object.keys(starter).filter(roles.isWork);
  const isFinished = (file: string): boolean =>
    !roles.isTestFile(file) &&
    (solution[file] ?? starter[file]).trim() === starter[file].trim() &&
    !tasks.some((task) => task.file === file);
  const whole = paths.filter((file) => isFinished(file) || assignment.frozen.includes(file));
  const suiteCode = Object.entries({ ...support, ...suites }).filter(([file]) => isCode(file));
  const importsOf = (file: string, text: string): string[] =>
    relativeImportsIn(text)
      .flatMap((specifier) => pathsMeantBy(file, specifier))
      .map((meant) => meant.replace(/^(solution|starter)\/[^/]+\//, ''))
      .filter((meant) => roles.isProgram(meant) && whole.includes(meant));
  // A Set's loop also visits what is added on the way.
  const imported = new Set(suiteCode.flatMap(([file, text]) => importsOf(file, text)));
  for (const file of imported) for (const next of importsOf(file, starter[file])) imported.add(next);

  const isGivenCode = (file: string): boolean =>
    roles.isSource(file) || (roles.isProvided(file) && roles.isSubject(file));
  const all = Object.keys(starter)
    .filter(isGivenCode)
    .flatMap((file) => helpersIn(file, assignment, tasks));
  const words = new Set(suiteCode.flatMap(([, text]) => [...wordsIn(text)]));
  const helpers = new Set(all.filter(({ name, method }) => words.has(method ?? name)));
  for (const { code } of helpers)
    for (const helper of all) if (code.includes(` ${helper.method ?? helper.name} `)) helpers.add(helper);
  return {
    roles,
    files: Object.fromEntries(whole.map((file) => [file, starter[file]])),
    frozen: assignment.frozen,
    helpers: [...helpers],
    imported,
  };
}

/** What a file does when it runs: all but its types. */
function behaviourOf(text: string): string {
  const isType = ({ code }: Statement): boolean => /^ (export |import )?(type|interface) /.test(code);
  return statementsIn(text)
    .filter((statement) => !isType(statement))
    .map(({ code }) => code)
    .sort()
    .join('');
}

/** The helpers that are no longer the course's. One that was only moved to another file still is. */
function changedHelpers(files: Files, helpers: readonly Helper[], { isSource }: FileRoles): Helper[] {
  const parsed = new Map<string, readonly Statement[]>();
  const statementsOf = (file: string): readonly Statement[] => {
    if (!parsed.has(file)) parsed.set(file, statementsIn(files[file]));
    return parsed.get(file) as readonly Statement[];
  };
  return helpers.filter(({ file, name, method, code }) => {
    if (!Object.hasOwn(files, file)) return false;
    const declares = (path: string): boolean => statementsOf(path).some((one) => one.name === name);
    const homes = declares(file) ? [file] : Object.keys(files).filter(isSource).filter(declares);
    const isSame = (home: string): boolean =>
      method === undefined
        ? codeByName(statementsOf(home))
            .get(name)
            ?.replace(/^ export /, ' ') === code.replace(/^ export /, ' ')
        : methodsOf(statementsOf(home), name).get(method) === code;
    const rebinds = (statement: Statement): boolean =>
      statement.name === undefined &&
      [` as ${name} `, ` ${method ?? name} = `].some((binding) => statement.code.includes(binding));
    return homes.length === 0 || !homes.every(isSame) || statementsOf(file).some(rebinds);
  });
}

const BUILT_INS =
  'globalThis|Array|BigInt|Boolean|Function|JSON|Map|Math|Number|Object|Reflect|RegExp|Set|String';

/** Where the work may change what a helper does without editing it: by replacing it, or a built-in that it uses. */
function patchedIn(files: Files, helpers: readonly Helper[], { isProgram }: FileRoles): string[] {
  const routines = helpers.filter(
    ({ code, method }) => method !== undefined || / function | class | = > /.test(code),
  );
  if (routines.length === 0) return [];
  const names = routines.map(({ name, method }) => (method ?? name).replaceAll('$', '\\$')).join('|');
  const builtIn = `(?:${BUILT_INS})(?: \\. prototype)?(?: as \\w+ \\))?`;
  const patches = [
    ` ${builtIn} (?:\\. \\w+|\\[ \\S+ \\]) = [^=>]`,
    ` (?:assign|defineProperty|defineProperties|set) \\( ${builtIn} [^.(]`,
    ` (?:const|let|var|class|function) (?:${BUILT_INS}) [=({:]`,
    `(?<! this) \\. (?:${names}) = [^=>]`,
  ].map((pattern) => new RegExp(pattern));
  return Object.keys(files)
    .filter((file) => isProgram(file) && !file.endsWith('.json'))
    .filter((file) =>
      statementsIn(files[file]).some(
        ({ code }) =>
          patches.some((patch) => patch.test(code)) && !helpers.some((helper) => code.includes(helper.code)),
      ),
    );
}

/** Puts back the course's copy of each frozen file, and says what else of the course's code was edited. */
export function checkProvided(
  handedIn: Files,
  { roles, files: originals, frozen, helpers, imported }: Provided,
): { files: Files; notes: string[]; attention: string[] } {
  const edited = Object.keys(originals).filter(
    (file) => Object.hasOwn(handedIn, file) && handedIn[file].trim() !== originals[file].trim(),
  );
  const restored = edited.filter((file) => frozen.includes(file));
  const kept = edited.filter((file) => !frozen.includes(file));
  const files = { ...handedIn, ...Object.fromEntries(restored.map((file) => [file, originals[file]])) };
  const judges = kept.filter(
    (file) => imported.has(file) && behaviourOf(files[file]) !== behaviourOf(originals[file]),
  );
  const changed = changedHelpers(files, helpers, roles).filter(({ file }) => !judges.includes(file));
  const names = changed.map(({ file, name, method }) => `${name}${method ? `.${method}` : ''} in ${file}`);
  const notes = [
    restored.length > 0 &&
      `The course's own copy of ${everyFile(restored)} is always used, so the edits to it had no effect.`,
    kept.length > 0 && `Provided code was edited, and was marked as edited: ${everyFile(kept)}.`,
    names.length > 0 && `Provided code was changed: ${everyFile(names)}.`,
  ];
  const attention =
    judges.length + names.length > 0
      ? [
          `The hidden suites use ${listed([...judges, ...names])}, which the student changed. ` +
            'If they judge by it, the mark may be too high. Look at the change, or put that code in a file ' +
            'that is listed under frozen: in assignment.yaml.',
        ]
      : [];
  const patched = patchedIn(files, helpers, roles);
  if (patched.length > 0)
    attention.push(
      `${listed(patched)} replaces a built-in or provided function, which the hidden suites may judge by.`,
    );
  return { files, notes: notes.filter((note) => note !== false), attention };
}
