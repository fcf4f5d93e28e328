import { isRelative } from '../../../runtimes/resolve';
import { LENT_MODULES } from '../../../runtimes/subject/bridge';
import { IMITATED_MODULES, INPUT_MODULES } from '../../../runtimes/subject/node-modules';
import type { Files } from '../../../basics/files';
import { CompiledProject } from './compiled-project';
import type { Dialect } from './dialect';
import type { Finding } from '../../evidence';

const PROVIDED = [...LENT_MODULES, ...IMITATED_MODULES, '@jest/globals'];

/** The imports that work on a student's machine and will not work in the sandbox. */
export function refusedImports(files: Files, dialect: Dialect): Finding[] {
  const project = new CompiledProject(files, dialect, true);
  return Object.entries(files).flatMap(([file, text]) =>
    [...new Set(project.compiled(file).imports)]
      .filter((specifier) => !isRelative(specifier) && !PROVIDED.includes(specifier.replace(/^node:/, '')))
      .map((specifier) => {
        const quoted = [`'${specifier}'`, `"${specifier}"`];
        const index = text
          .split('\n')
          .findIndex((line) => quoted.some((spelling) => line.includes(spelling)));
        const message = INPUT_MODULES.includes(specifier.replace(/^node:/, ''))
          ? `"${specifier}" gets no input while your code is marked, so a test that waits for it fails.`
          : `"${specifier}" is not there while your code is marked, so a test that uses it fails.`;
        return { file, line: Math.max(index, 0) + 1, rule: 'refused-import', message };
      }),
  );
}
