import { LIMITS, UNPARSED, type FailureCause, type Fault, type Limit } from '../../../boundary/fault';
import { findModule, importedPath, isRelative } from '../../../runtimes/resolve';
import type { Script } from '../../../runtimes/subject-process';
import type { Files } from '../../../basics/files';
import { withoutAliases } from './aliases';
import type { Dialect } from './dialect';
import { compile, type Compiled } from './compile';
import { withPlainLineEnds } from './outline';
import { afterSetUp } from './set-up';
import { lackedDom, lackedName } from '../lacked-name';
import type { Call, SourceLine, SyntaxFault, Verdict } from '../../evidence';
import { bundlePackages, withChaiForVitest } from '../packages/bundle';

const STACK_FRAME = /(?:\(|at )([^():\n]{1,300}):(\d{1,7}):(\d{1,7})\)?$/gm;

export function isLimit(cause: Fault['cause']): cause is Limit {
  return LIMITS.includes(cause as Limit);
}

/** A set of files that run together, and the way back from what happened in them to their lines. */
export class CompiledProject {
  readonly paths: readonly string[];

  /** @param rescuing Whether a declaration in the source that does not parse is replaced. */
  constructor(
    private readonly files: Files,
    readonly dialect: Dialect,
    private readonly rescuing = false,
  ) {
    this.paths = Object.keys(files).sort();
  }

  textOf(path: string): string {
    return this.files[path];
  }

  compiled(path: string): Compiled {
    const compiled = compile(path, this.files[path], this.dialect, this.rescuing);
    const { shape, roles } = this.dialect;
    const setup = roles.isTestFile(path) ? shape.setup.filter((file) => Object.hasOwn(this.files, file)) : [];
    return afterSetUp(withoutAliases(compiled, { aliases: shape.aliases, paths: this.paths }), setup);
  }

  /** Some files and all that they import, as far as `allowed` lets them. */
  reachedFrom(start: (path: string) => boolean, allowed: (path: string) => boolean = () => true): string[] {
    const reached = new Set(this.paths.filter(start));
    for (const path of reached) {
      for (const specifier of this.compiled(path).imports.filter(isRelative)) {
        const found = findModule(importedPath(path, specifier) ?? '', this.paths);
        if (found !== undefined && allowed(found)) reached.add(found);
      }
    }
    return [...reached];
  }

  /**
   * The scripts of those files, of their packages, of tests' `__mocks__`, and of the program's data, whose names
   * the code may work out as it runs.
   */
  scripts(start: (path: string) => boolean, allowed: (path: string) => boolean = () => true): Script[] {
    const data = this.paths.filter(
      (path) => this.dialect.roles.isProgram(path) && path.endsWith('.json') && allowed(path),
    );
    const hasTests = this.paths.some((path) => start(path) && this.dialect.roles.isTestFile(path));
    const isMock = (path: string): boolean => hasTests && /(^|\/)__mocks__\//.test(path) && allowed(path);
    const paths = new Set([...this.reachedFrom((path) => start(path) || isMock(path), allowed), ...data]);
    const compiled = [...paths].map((path) => this.compiled(path));
    const { shape, roles, packageFolder } = this.dialect;
    const hasVitestGlobals = shape.runner === 'vitest' && [...paths].some(roles.isTestFile);
    const imports = withChaiForVitest(
      compiled.flatMap((one) => one.imports),
      hasVitestGlobals,
    );
    const packages = bundlePackages(imports, packageFolder?.());
    return [...compiled, ...(packages ? [packages] : [])].map(({ script }) => script);
  }

  /** The scripts of all that a suite may load, and of a test file if one is to run beside them. */
  programScripts(testFile?: string): Script[] {
    const { isSource, isProvided, isSubject } = this.dialect.roles;
    return this.scripts(
      (path) => path === testFile || isSource(path) || (isProvided(path) && isSubject(path)),
    );
  }

  /** The faults in some files and in all that they import. */
  syntaxFaults(start: (path: string) => boolean): SyntaxFault[] {
    return this.reachedFrom(start)
      .sort()
      .flatMap((path) => this.compiled(path).syntax);
  }

  verdictOf(fault: Fault, call?: Call): Verdict {
    const at = this.whereUnparsed(fault) ?? this.whereThrown(fault) ?? this.whereDeclared(call?.name);
    const lacks = lackedName(fault, () => this.importsOfWork()) ?? lackedDom(fault, this.dialect);
    const place = { ...(at && { at }), ...(call && { call }), ...(lacks && { lacks }) };
    if (isLimit(fault.cause)) return { kind: 'stopped', limit: fault.cause, ...place };
    return {
      kind: 'failed',
      cause: fault.cause as FailureCause,
      message: fault.message,
      ...place,
      ...fault.comparison,
    };
  }

  private importsOfWork(): string[] {
    return this.paths.filter(this.dialect.roles.isWork).flatMap((path) => this.compiled(path).imports);
  }

  private whereUnparsed({ cause, message }: Fault): SourceLine | undefined {
    if (cause !== 'syntax-error') return undefined;
    const named = message.slice(UNPARSED.length + 1);
    const fault = this.syntaxFaults(this.dialect.roles.isWork).find(
      ({ file, rescued }) => named === rescued || named.startsWith(`${file}:`),
    );
    return fault && { file: fault.file, line: fault.line };
  }

  /** The stack is the code's own word, so a frame counts only if it is a real line of a real file. */
  private whereThrown({ stack = '' }: Fault): SourceLine | undefined {
    for (const [, file, line, column] of stack.matchAll(STACK_FRAME)) {
      const sourceLine = this.paths.includes(file)
        ? this.compiled(file).sourceLine(+line, +column - 1)
        : undefined;
      if (sourceLine !== undefined) return { file, line: sourceLine };
    }
    return undefined;
  }

  private whereDeclared(name: string | undefined): SourceLine | undefined {
    if (name === undefined || !/^\w+$/.test(name)) return undefined;
    const topLevel = new RegExp(`^(export )?(async )?(function\\*?|class|const|let|var) ${name}\\b`);
    const member = new RegExp(`^\\s{1,8}((public|static|async|get) ){0,3}${name}\\b(?=[(<]).*[{(]$`);
    for (const pattern of [topLevel, member]) {
      for (const file of this.paths.filter(this.dialect.roles.isProgram)) {
        const index = withPlainLineEnds(this.files[file])
          .split('\n')
          .findIndex((line) => pattern.test(line.slice(0, 300)));
        if (index >= 0) return { file, line: index + 1 };
      }
    }
    return undefined;
  }
}
