import { isBuiltin } from 'node:module';
import { isRelative } from '../../../runtimes/resolve';
import { LENT_MODULES } from '../../../runtimes/subject/bridge';
import { FILE_MODULES } from '../../../runtimes/subject/file-modules';
import { IMITATED_MODULES, INPUT_MODULES } from '../../../runtimes/subject/node-modules';
import type { Files } from '../../../basics/files';
import { CompiledProject } from './compiled-project';
import type { Dialect } from './dialect';
import type { Finding } from '../../evidence';
import { isGivenToTests } from '../../../runtimes/given-modules';
import { isInstalled } from '../packages/find-package';

const PROVIDED = [...LENT_MODULES, ...IMITATED_MODULES, ...FILE_MODULES];

/** The imports that work on a student's machine and will not work in the sandbox. */
export function refusedImports(files: Files, dialect: Dialect): Finding[] {
  const project = new CompiledProject(files, dialect, true);
  const folder = dialect.packageFolder?.();
  const isCoursePackage = (specifier: string): boolean =>
    folder !== undefined && isInstalled(specifier, folder);
  return Object.entries(files).flatMap(([file, text]) =>
    [...new Set(project.compiled(file).imports)]
      .filter((specifier) => !isRelative(specifier) && !PROVIDED.includes(specifier.replace(/^node:/, '')))
      .filter((specifier) => !isGivenToTests(specifier) && !isCoursePackage(specifier))
      .map((specifier) => {
        const quoted = [`'${specifier}'`, `"${specifier}"`];
        const index = text
          .split('\n')
          .findIndex((line) => quoted.some((spelling) => line.includes(spelling)));
        const message = INPUT_MODULES.includes(specifier.replace(/^node:/, ''))
          ? `"${specifier}" gets no keyboard input while your code is marked, so a test that waits for it fails.`
          : isBuiltin(specifier)
            ? `"${specifier}" is not there while your code is marked, so a test that uses it fails.`
            : `"${specifier}" is not one of the course's packages, so a test that uses it fails when your code is marked, even if you install it.`;
        return { file, line: Math.max(index, 0) + 1, rule: 'refused-import', message };
      }),
  );
}
