/** What Playmark and its hooks in a project's own runner say to each other. */
import type { Command } from '../../course/test-script';

/** A test, or a block of tests. */
export interface Place {
  readonly titles: readonly string[];
  /** Counts from 1 among the tests, or the blocks, that have these titles. */
  readonly turn: number;
  readonly isBlock?: boolean;
}

export type Status = 'passed' | 'failed' | 'skipped';

/** One line of the events file. The code under test shares the writer's process, so it can forge any of them. */
export type RunnerEvent =
  /** The project is laid out, and none of its code has run yet. */
  | { readonly kind: 'ready' }
  | { readonly kind: 'declared'; readonly tests: readonly Place[] }
  | { readonly kind: 'started'; readonly place: Place }
  /** A later one for the same test replaces it. */
  | { readonly kind: 'ended'; readonly place: Place; readonly status: Status; readonly message?: string }
  /** A failure that belongs to no test. */
  | { readonly kind: 'broke'; readonly message: string }
  | { readonly kind: 'finished' };

/** What the hooks are told, in the file that `PLAYMARK_ORDER` names. */
export interface Order {
  /** The absolute path of the one suite to run. */
  readonly suite: string;
  readonly events: string;
  /** The `placeKey` of each test or block that stopped an earlier run. */
  readonly leaveOut: readonly string[];
}

/** What the supervisor is told, in one line on its standard input. */
export interface Setup {
  readonly project: string;
  /** Empty folders to make. */
  readonly folders: readonly string[];
  /** As base64, by path from the project's top. */
  readonly files: Readonly<Record<string, string>>;
  /** The installed `node_modules`. */
  readonly packages?: string;
  readonly events: string;
  /** Run in turn. The last is the runner. */
  readonly commands: readonly Command[];
}

/** The titles are joined as node:test joins them, since it tells a running test no more than that. */
export function fullName(titles: readonly string[]): string {
  return titles.join(' > ');
}

export function placeKey({ titles, turn, isBlock }: Place): string {
  return `${isBlock ? 'block' : 'test'} ${turn} ${fullName(titles)}`;
}

/** Gives a function that numbers namesakes in the order in which it is shown them. */
export function placeCounter(): (titles: readonly string[], isBlock?: boolean) => Place {
  const turns = new Map<string, number>();
  return (titles, isBlock) => {
    const key = placeKey({ titles, turn: 0, isBlock });
    const turn = (turns.get(key) ?? 0) + 1;
    turns.set(key, turn);
    return { titles, turn, isBlock };
  };
}

/** Under Mocha, a file with no tests in it may set up globals or hooks for the rest, so it is loaded with each suite. */
export function declaresTests(text: string): boolean {
  return /(^|[^.\w])x?(describe|context|suite|it|specify|test)(\.\w+)?\s*\(/.test(text);
}
