import type { Shape } from '../../course/project-shape';
import type { Turn } from './replay';

/** What a context is given of the process around it. Only `lend` ever passes one of its objects. */
export interface Bridge {
  /** Sends a message, and blocks until the answer comes. */
  exchange(text: string): string;
  /** Runs the context's waiting promise callbacks. */
  drain(): void;
  collectGarbage(): void;
  /** The CPU milliseconds used in the last quarter of the time limit, since this was last asked. */
  takeOvertime(): number;
  /** Reports each rejection that nothing has handled, since this was last called. */
  takeRejections(report: (reason: unknown) => void): void;
  /** One of Node's harmless modules or globals. */
  lend(name: string): unknown;
}

/** A module's body. One that awaits at its top level gives a promise. */
export type Factory = (...args: unknown[]) => unknown;

/** The names in scope in every compiled module, in the order in which a factory takes them. */
export const MODULE_SCOPE = ['exports', 'require', 'module', '__filename', '__dirname'];

export interface ContextSettings {
  /** For a student's tests: whose globals they see. Jest's, if absent. */
  readonly runner?: Shape['runner'];
  /** Keeps the modules' source and stack traces from whoever calls them. */
  readonly secret?: boolean;
  /** For tests that run against a module across the boundary: the files that are there. */
  readonly remote?: readonly string[];
  /** Where a student's own source may be: a folder with `/` at the end, or '' for anywhere. */
  readonly sourceFolder?: string;
  /** Whether any implementation that those tests will meet can leave work for later. */
  readonly defers?: boolean;
}

/**
 * The names of the members of Node's objects and modules. The globals are under '', and the modules under 'node:'.
 * Each list is one text with spaces in it, since every context is sent them all and reads few.
 */
export type NodeNames = Readonly<Record<string, string>>;

/** The project that the code is part of. */
export interface ProjectSettings {
  /** Where its top seems to be. */
  readonly folder: string;
  readonly cwd: string;
  /** Whether it is written for a Jest before 27. */
  readonly oldJest: boolean;
  readonly mocking?: Shape['mocking'];
  /** Whether the tests' side is to hear which files the code uses. */
  readonly reportsUse?: boolean;
  /** What `fs` holds at first: by absolute path, in base64. */
  readonly files?: Readonly<Record<string, string>>;
}

/** The path of the script that holds `fs` and `stream`, among a context's modules. */
export const FILES_SCRIPT = 'node:fs';

/** What a runtime is started with. */
export interface RuntimeSettings extends ContextSettings {
  readonly project: ProjectSettings;
  readonly nodeNames: NodeNames;
}

/** The global in which code counts the nanoseconds of work that it is taken to have done. */
export const WORK_COUNTER = '$work$';

/** Where text was put into a script, by the offset before any was, and how much. */
export type Insertion = readonly [offset: number, length: number];

export interface ScriptText {
  readonly key: string;
  readonly name: string;
  readonly text: string;
  readonly insertions?: readonly Insertion[];
}

/** Starts a context's runtime, and returns the function that answers each message. */
export type Runtime = (
  bridge: Bridge,
  settings: string,
  factoryOf: (path: string) => Factory | string,
  paths: string,
) => (message: string) => string;

/** An order for the process itself. It is sent after `ORDER_MARK`, which no message starts with. */
export type Order =
  /** Is followed by two frames: the runtime's text, and V8's code for it or nothing. The answer says if that code was of use. */
  | { readonly kind: 'runtime'; readonly name: string }
  /** Is followed by a runtime's text. The answer is V8's code for it. */
  | { readonly kind: 'compile' }
  | { readonly kind: 'replay'; readonly turns: readonly Turn[] }
  | {
      readonly kind: 'open';
      /** Scripts that the process has not been sent yet, by key. */
      readonly scripts: Readonly<Record<string, ScriptText>>;
      readonly runtime: string;
      /** The key of each module's script, by path. */
      readonly modules: Readonly<Record<string, string>>;
      readonly settings: RuntimeSettings;
      readonly coverage: boolean;
    }
  | { readonly kind: 'coverage' }
  | { readonly kind: 'lent' };

/** Every other message follows this: which round of the time limit it is in, and that round's milliseconds so far. */
export const MESSAGE_HEADER = /^(\d+) (\d+) /;

/** The path of the module that holds the course's packages. No import can spell it. */
export const PACKAGES_MODULE = 'node_modules/';

export const ORDER_MARK = '!';
/** Starts a message from a student's tests that is meant for the implementation under test. */
export const RELAY_MARK = '>';

export const LENT_MODULES = [
  'assert',
  'assert/strict',
  'buffer',
  'events',
  'path',
  'string_decoder',
  'url',
  'util',
  'zlib',
];
export const LENT_GLOBALS = [
  'AbortController',
  'Buffer',
  'CustomEvent',
  'Event',
  'EventTarget',
  'TextDecoder',
  'TextEncoder',
  'URL',
  'URLSearchParams',
  'atob',
  'btoa',
];
