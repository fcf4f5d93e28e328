import { Recent } from '../../../basics/recent';
import { UNPARSED } from '../../../boundary/fault';
import { moduleScript, type Script } from '../../../runtimes/subject-process';
import type { SyntaxFault } from '../../evidence';
import { repair } from '../static/repair';
import { readWithinLimits } from '../static/syntax-tree';
import type { Dialect } from './dialect';
import { withPlainLineEnds, withPlainSpaces } from './outline';
import { rescue, type Rescued } from './rescue';
import { type CommonJs, type Rejection, transpile } from './transpile';

/** One file as CommonJS. A file that does not parse becomes one that throws when it is loaded. */
export interface Compiled extends CommonJs {
  readonly path: string;
  readonly source: string;
  readonly script: Script;
  /** What it imports, as written. */
  readonly imports: readonly string[];
  readonly syntax: readonly SyntaxFault[];
}

type Outcome = CommonJs & Pick<Compiled, 'syntax'>;

const REQUIRE = /\brequire\(\s*(["'`])([^"'`\n]*)\1\s*\)/g;

function unloadable(file: string, { line, message }: Rejection): Outcome {
  return {
    code: `throw new SyntaxError(${JSON.stringify(`${UNPARSED} ${file}:${line}: ${message}`)});`,
    sourceLine: () => undefined,
    syntax: [{ file, line, message }],
  };
}

/** The file less its stray lines. This is the text that the static checks read, so all that runs is checked. */
function withoutStrayLines(text: string): Rescued | undefined {
  const { text: repaired, leftOut, isGuess } = repair(text);
  if (isGuess || leftOut.length === 0) return undefined;
  return { text: repaired, declarations: leftOut.map(({ line }) => ({ name: `line ${line}`, line })) };
}

function rescued(file: string, text: string, fault: Rejection, dialect: Dialect): Outcome | undefined {
  const mended = rescue(file, text, dialect) ?? withoutStrayLines(text);
  const result = mended && transpile(file, mended.text, dialect);
  if (mended === undefined || result === undefined || !('code' in result)) return undefined;
  // The first fault belongs to the last declaration that starts before it.
  const culprit = mended.declarations.findLast(({ line }) => line <= fault.line) ?? mended.declarations[0];
  const syntax = mended.declarations.map(({ name, line }) =>
    name === culprit.name
      ? { file, line: fault.line, message: fault.message, rescued: name }
      : { file, line, message: `${name} does not parse`, rescued: name },
  );
  return { ...result, syntax };
}

const transpiled = new Recent<ReturnType<typeof transpile>>(100);

function outcomeOf(path: string, text: string, dialect: Dialect, rescuing: boolean): Outcome {
  // A course's file is compiled both at its place in the course and at its place in a project. The code of a .ts file is the same.
  const name = path.endsWith('.ts') ? path.replace(/.*\//, '') : path;
  const result = transpiled.get(`${dialect.key}\0${name}\0${text}`, () => transpile(path, text, dialect));
  if ('code' in result) return { ...result, syntax: [] };
  const fault = { line: Math.min(result.line, text.trimEnd().split('\n').length), message: result.message };
  return (
    (rescuing ? rescued(path, withPlainSpaces(text), fault, dialect) : undefined) ?? unloadable(path, fault)
  );
}

function compileAfresh(path: string, source: string, dialect: Dialect, rescuing: boolean): Compiled {
  const { value, stopped } = readWithinLimits(() =>
    outcomeOf(path, withPlainLineEnds(source), dialect, rescuing),
  );
  const message = `This file ${stopped === 'depth' ? 'nests too deeply' : 'takes too long'} to compile.`;
  const { code, sourceLine, syntax } = value ?? unloadable(path, { line: 1, message });
  const imports = path.endsWith('.json') ? [] : [...code.matchAll(REQUIRE)].map((match) => match[2]);
  return { path, source, code, syntax, sourceLine, imports, script: moduleScript(path, code) };
}

/** Text in JSX would be taken for code. */
function isRescuable(path: string, { roles }: Dialect): boolean {
  return roles.isSource(path) && !/\.[jt]sx$/.test(path);
}

const compiled = new Recent<Compiled>(300);

/** @param rescuing Whether what does not parse is left out, so that the rest of the file can run. */
export function compile(path: string, source: string, dialect: Dialect, rescuing = false): Compiled {
  const key = `${dialect.key}\0${path}\0${source}`;
  const asWritten = compiled.get(key, () => compileAfresh(path, source, dialect, false));
  if (!rescuing || asWritten.syntax.length === 0 || !isRescuable(path, dialect)) return asWritten;
  return compiled.get(`rescued ${key}`, () => compileAfresh(path, source, dialect, true));
}
