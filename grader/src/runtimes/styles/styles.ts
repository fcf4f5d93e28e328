import type { Shape } from '../../course/project-shape';
import { mochaGlobals } from './mocha';
import { nodeTest } from './node-test';
import type { StyleHost } from './style-host';
import { vitest } from './vitest';

/** What one test file sees of its project's runner. */
export interface Style {
  readonly globals: Record<string, unknown>;
  /** What an import of a runner gives. Nothing for any other import. */
  moduleFor(specifier: string): object | undefined;
}

const MODULES = new Map<string, (host: StyleHost) => object>([
  ['mocha', (host) => ({ __esModule: true, ...mochaGlobals(host) })],
  ['vitest', (host) => ({ __esModule: true, ...vitest(host) })],
  ['node:test', nodeTest],
]);

/** Call this as the file begins to load, since a style may declare hooks of its own. */
export function styleOf(runner: Shape['runner'], host: StyleHost): Style {
  const made = new Map<string, object | undefined>();
  function moduleFor(specifier: string): object | undefined {
    if (!made.has(specifier)) made.set(specifier, MODULES.get(specifier)?.(host));
    return made.get(specifier);
  }
  const globals: Record<string, unknown> = { ...(runner === 'jest' ? host.globals : moduleFor(runner)) };
  // Vitest exports `should`, but does not make it a global.
  if (runner !== 'jest') for (const name of ['__esModule', 'should']) Reflect.deleteProperty(globals, name);
  return { globals, moduleFor };
}
