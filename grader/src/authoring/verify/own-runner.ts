import { availableParallelism } from 'node:os';
import type { Files } from '../../basics/files';
import { oneLine } from '../../basics/terminal-text';
import type { TestName, TestResult } from '../../checks/evidence';
import { GENEROUS } from '../../checks/tests/together/own-project';
import { ownProject } from '../../checks/tests/together/project-files';
import { runOwnSuite, type OwnVerdict } from '../../checks/tests/together/run-suite';
import type { Materials } from '../../course/assignment';
import { canContainProjects } from '../../sandbox/project-launch';

export interface OwnResults {
  readonly tests: readonly TestResult[];
  readonly skipped: readonly TestName[];
  /** If there are no tests, why the suite did not load. */
  readonly failure?: string;
}

/** A runner's message, without its stack and its picture of the code. */
function gist(message: string): string {
  const lines = message.split('\n').filter((line) => !/^\s*(at |>? ?\d* *\||● Test suite failed)/.test(line));
  return oneLine(lines.join(' ').replace(/\s+/g, ' ').trim(), 600);
}

function resultOf(file: string, { titles, status, message, cut }: OwnVerdict): TestResult {
  if (status === 'passed') return { file, titles, verdict: { kind: 'passed' } };
  return {
    file,
    titles,
    verdict: { kind: 'failed', cause: 'threw', message: gist(message ?? cut ?? 'It was skipped.') },
  };
}

/** Runs an adopted project's suites with its own runner, a few at a time. It is for the instructor's own code. */
export class OwnRunner {
  private readonly lanes: Promise<unknown>[];

  constructor(
    private readonly materials: Materials,
    private readonly options: { readonly jobs?: number; readonly signal?: AbortSignal },
  ) {
    this.lanes = Array.from({ length: options.jobs ?? availableParallelism() }, () => Promise.resolve());
  }

  /** @param expected If given, each of these tests gets a verdict, in this order, whatever the work lets run. */
  run(suite: string, work: Files, expected?: readonly TestName[]): Promise<OwnResults> {
    const results = Promise.resolve(this.lanes.shift()).then(() => this.runNow(suite, work, expected));
    this.lanes.push(results.catch(() => undefined));
    return results;
  }

  private async runNow(file: string, work: Files, expected?: readonly TestName[]): Promise<OwnResults> {
    const { materials, options } = this;
    options.signal?.throwIfAborted();
    const { tests, failure } = await runOwnSuite(
      ownProject(materials, work, file),
      file,
      { contained: canContainProjects(), allowance: GENEROUS, memoryMb: materials.limits.memoryMb },
      expected?.map(({ titles }) => titles),
    );
    const isLeftOut = ({ status }: OwnVerdict): boolean => status === 'skipped' && expected === undefined;
    return {
      tests: tests.filter((test) => !isLeftOut(test)).map((test) => resultOf(file, test)),
      skipped: tests.filter(isLeftOut).map(({ titles }) => ({ file, titles })),
      failure: failure && gist(failure),
    };
  }
}
