import { posix } from 'node:path';
import { Recent } from '../../../basics/recent';
import { moduleScript } from '../../../runtimes/subject-process';
import type { Compiled } from './compile';

const known = new Recent<Compiled>(100);

/** A test file that first loads the project's set-up files. Every line stays where it was. */
export function afterSetUp(compiled: Compiled, setup: readonly string[]): Compiled {
  if (setup.length === 0) return compiled;
  const imports = setup.map((file) => `./${posix.relative(posix.dirname(`/${compiled.path}`), `/${file}`)}`);
  const loading = imports.map((specifier) => `require(${JSON.stringify(specifier)});`).join('');
  const code = compiled.code.replace(/^(?:(["'])use strict\1;?)?/, (directive) => `${directive};${loading}`);
  return known.get(JSON.stringify([compiled.path, compiled.source, code]), () => ({
    ...compiled,
    code,
    imports: [...imports, ...compiled.imports],
    script: moduleScript(compiled.path, code),
  }));
}
