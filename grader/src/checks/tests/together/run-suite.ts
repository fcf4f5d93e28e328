import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import type { Limit } from '../../../boundary/fault';
import {
  fullName,
  placeCounter,
  placeKey,
  type Place,
  type Status,
} from '../../../runtimes/project/protocol';
import { TIMED_OUT, type Allowance, type OwnProject, type RunSettings } from './own-project';
import { startRunner } from './start-runner';
import { watchRunner, type Watched } from './watch-runner';

/** With no list of tests to go by, a suite is taken to have at most this many. */
const MOST_TESTS = 10_000;
const MOST_TRIES_IF_STARVED = 3;

export interface OwnVerdict {
  readonly titles: readonly string[];
  readonly status: Status;
  /** With the stack, whose paths start at the project's top. */
  readonly message?: string;
  /** Why a failed test has no verdict from the runner: a limit, the process's ending, or its never being reached. */
  readonly cut?: Limit | 'exited' | 'not-reached';
  /** It passed the runner's own timeout, having spent much of that time queueing for a processor. */
  readonly starved?: true;
}

export interface SuiteOutcome {
  readonly tests: readonly OwnVerdict[];
  /** A failure outside every test. If there are no tests, it says why the suite did not load. */
  readonly failure?: string;
  /** The most that any step used. */
  readonly used: Allowance;
}

/** What one run showed. */
interface Reading {
  readonly declared: readonly Place[];
  readonly ended: ReadonlyMap<string, readonly [Place, OwnVerdict]>;
  /** What was last begun. */
  readonly last?: Place;
  readonly cut?: Limit | 'exited';
  readonly failure?: string;
}

function read({ events, limit, printed }: Watched, folder: string): Reading {
  const plain = (text: string): string =>
    stripVTControlCharacters(text)
      .replaceAll(`${pathToFileURL(folder)}/`, '')
      .replaceAll(`${folder}/`, '')
      .trim();
  if (events[0]?.kind !== 'ready')
    throw new Error(`The project's sandbox could not start. ${plain(printed)}`);
  const ended = new Map<string, [Place, OwnVerdict]>();
  let declared: readonly Place[] = [];
  let last: Place | undefined;
  let failure: string | undefined;
  for (const event of events) {
    if (event.kind === 'declared') declared = event.tests;
    if (event.kind === 'started') last = event.place;
    if (event.kind === 'broke') failure ??= plain(event.message);
    if (event.kind === 'ended') {
      const { place, status, message } = event;
      ended.set(placeKey(place), [
        place,
        { titles: place.titles, status, message: message && plain(message) },
      ]);
    }
  }
  // Vitest finishes in good order after the process that ran the tests has died.
  const isWhole =
    events.some(({ kind }) => kind === 'finished') && (!last || last.isBlock || ended.has(placeKey(last)));
  if (isWhole) return { declared, ended, last, failure, cut: last ? undefined : limit };
  const didNotLoad = last === undefined && failure !== undefined;
  const cut = limit ?? (didNotLoad ? undefined : 'exited');
  return { declared, ended, last, cut, failure: failure ?? (last || limit ? undefined : plain(printed)) };
}

function isAt(test: Place, place: Place | undefined): boolean {
  if (place === undefined) return true;
  if (!place.isBlock) return placeKey(test) === placeKey(place);
  return fullName(test.titles.slice(0, place.titles.length)) === fullName(place.titles) && place.turn === 1;
}

async function runToTheEnd(
  project: OwnProject,
  suite: string,
  settings: RunSettings,
  expected?: readonly (readonly string[])[],
): Promise<SuiteOutcome> {
  const placeOf = placeCounter();
  const wanted = new Map(expected?.map((titles) => placeOf(titles)).map((place) => [placeKey(place), place]));
  const verdicts = new Map<string, OwnVerdict>();
  const leaveOut: string[] = [];
  const used = { loadMs: 0, stepMs: 0, idleMs: 0 };
  // A step is a test or a block, and skipped tests are not among those expected.
  const mostSteps = expected ? 1000 + 4 * expected.length : MOST_TESTS;
  const open = (): Place[] => [...wanted.values()].filter((test) => !verdicts.has(placeKey(test)));
  let failure: string | undefined;
  for (;;) {
    const runner = startRunner(project, suite, leaveOut, settings);
    const watched = await watchRunner(runner, settings, mostSteps);
    for (const key of ['loadMs', 'stepMs', 'idleMs'] as const)
      used[key] = Math.max(used[key], watched.used[key]);
    const reading = read(watched, runner.projectFolder);
    const { declared, ended, last, cut } = reading;
    failure ??= reading.failure;
    const seen = [
      ...declared,
      ...[...ended.values()].map(([place]) => place),
      ...(last && !last.isBlock ? [last] : []),
    ];
    if (!expected) for (const test of seen) if (!wanted.has(placeKey(test))) wanted.set(placeKey(test), test);
    for (const [key, [place, verdict]] of ended) {
      const starved =
        TIMED_OUT.test(verdict.message ?? '') && watched.starved.some((step) => isAt(place, step));
      if (!verdicts.has(key)) verdicts.set(key, starved ? { ...verdict, starved } : verdict);
    }
    if (cut === undefined) break;

    const isLast = !last || leaveOut.includes(placeKey(last)) || leaveOut.length > 2 * wanted.size;
    for (const test of open().filter((each) => isLast || isAt(each, last)))
      verdicts.set(placeKey(test), { titles: test.titles, status: 'failed', message: reading.failure, cut });
    if (wanted.size === 0) failure ||= `The runner was stopped before any test began (${cut}).`;
    // node:test does not list its tests beforehand, so there may be more.
    if (isLast || (open().length === 0 && (expected || declared.length > 0))) break;
    leaveOut.push(placeKey(last));
  }
  const tests = [...wanted].map(
    ([key, { titles }]): OwnVerdict =>
      verdicts.get(key) ?? { titles, status: 'failed', message: failure, cut: 'not-reached' },
  );
  return { tests, failure, used };
}

/**
 * Runs one suite with the project's own runner and settings. When a test loops, passes a limit or ends the process,
 * the suite is run again without that test, so that the rest still get their verdicts. It is also run again if
 * a busy machine made a test time out.
 *
 * @param expected The titles of the tests that it should have. Exactly these are then given, in this order.
 * @throws Only if the sandbox cannot start.
 */
export async function runOwnSuite(
  project: OwnProject,
  suite: string,
  settings: RunSettings,
  expected?: readonly (readonly string[])[],
): Promise<SuiteOutcome> {
  for (let tries = 1; ; tries++) {
    const outcome = await runToTheEnd(project, suite, settings, expected);
    if (tries === MOST_TRIES_IF_STARVED || !outcome.tests.some(({ starved }) => starved)) return outcome;
  }
}
