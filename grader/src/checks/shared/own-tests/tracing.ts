import type { Files } from '../../../basics/files';
import type { Fault } from '../../../boundary/fault';
import type { Dialect } from '../compiling/dialect';
import type { ListedTest, Trace, Tracing } from '../../../runtimes/tester/protocol';
import { CompiledProject } from '../compiling/compiled-project';
import { withNotedCalls } from './noted-calls';
import { RewrittenProject } from './rewriting';
import { runTestFile } from './test-file';
import type { Tester } from './tester';

/** Somewhere to run test files against one implementation. */
export interface TestHost {
  readonly dialect: Dialect;
  /** A fresh context that holds this test file of the project. */
  open(project: CompiledProject, file: string): Tester;
  /** Is told when a process had to be stopped. */
  stopped(fault: Fault | undefined): void;
}

export interface TracedTest extends ListedTest, Trace {
  readonly index: number;
  /** Whether it names something that its file sets up outside the tests. */
  readonly usesSetUp: boolean;
}

/** The names in a test's code, less members, the first word of each string, and its own variables. */
function outerNamesIn(code: string): string[] {
  const own: string[] = code.match(/(?<=\b(?:const|let|var) )[\p{ID_Continue}$]+/gu) ?? [];
  const names = code.match(/(?<![\p{ID_Continue}$"']|[^.]\.)[\p{ID_Continue}$]+/gu) ?? [];
  return names.filter((name) => !own.includes(name));
}

/** Runs a file's tests to learn what calls and assertions each makes. This run's verdicts count for nothing. */
export function traceTests(
  files: Files,
  file: string,
  host: TestHost,
  {
    known,
    rescuing = false,
    wanted,
  }: Tracing & { rescuing?: boolean; wanted?(test: ListedTest, index: number): boolean },
): TracedTest[] {
  const project = new RewrittenProject(files, host.dialect, rescuing, (compiled) =>
    host.dialect.roles.isTestCode(compiled.path) ? withNotedCalls(compiled).compiled : compiled,
  );
  const { sharedNames } = withNotedCalls(new CompiledProject(files, host.dialect).compiled(file));
  const open = (): Tester => Object.assign(host.open(project, file), { tracing: { known } });
  const traced: TracedTest[] = [];
  for (const step of runTestFile(file, open, wanted)) {
    const { fault, trace } = step.answer;
    if (step.tester.lost) host.stopped(fault);
    if (step.kind !== 'ran' || trace === undefined) continue;
    const usesSetUp = outerNamesIn(step.test.body).some((name) => sharedNames.has(name));
    traced.push({ ...step.test, ...trace, index: step.index, usesSetUp });
  }
  return traced;
}
