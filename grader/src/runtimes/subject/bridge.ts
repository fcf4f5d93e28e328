/** What a context is given of the process around it. Only `lend` ever passes an object. */
export interface Bridge {
  /** Sends a message, and blocks until the answer comes. */
  exchange(text: string): string;
  /** Runs the context's waiting promise callbacks. */
  drain(): void;
  collectGarbage(): void;
  cpuMicroseconds(): number;
  /** One of Node's harmless modules or globals. */
  lend(name: string): unknown;
}

export type Factory = (...args: unknown[]) => void;

/** The names in scope in every compiled module, in the order in which a factory takes them. */
export const MODULE_SCOPE = ['exports', 'require', 'module', '__filename', '__dirname'];

export interface ContextSettings {
  /** Makes clocks and the like give the same readings in every run. */
  readonly fixed: boolean;
  /** Keeps the modules' source and stack traces from whoever calls them. */
  readonly secret?: boolean;
  /** For tests that run against a module across the boundary: the files of `src/` that are there. */
  readonly remote?: readonly string[];
  /** Whether any implementation that those tests will meet can leave work for later. */
  readonly defers?: boolean;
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
  | {
      readonly kind: 'open';
      /** Scripts that the process has not been sent yet, by key. */
      readonly scripts: Readonly<Record<string, { readonly name: string; readonly text: string }>>;
      readonly runtime: string;
      /** The key of each module's script, by path. */
      readonly modules: Readonly<Record<string, string>>;
      readonly settings: ContextSettings;
      readonly coverage: boolean;
    }
  | { readonly kind: 'coverage' }
  | { readonly kind: 'lent' };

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
