// Where a project seems to be to code that is marked, and which of its files the code may see.
import type { Files } from '../../basics/files';
import type { Materials } from '../../course/assignment';
import type { SandboxProject } from '../../runtimes/subject-process';

export const PROJECT_FOLDER = '/project';

/** Files by their paths, in base64. */
export type Contents = Record<string, string>;

export function placed(folder: string, files: Readonly<Record<string, string>>): Contents {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}

export function encoded(files: Files): Contents {
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, Buffer.from(text).toString('base64')]),
  );
}

export function fixturesOf({ fixtures = {} }: Materials, onlyGiven: boolean): Contents {
  const wanted = Object.entries(fixtures).filter(([, { inStarter }]) => inStarter || !onlyGiven);
  return Object.fromEntries(wanted.map(([path, { base64 }]) => [path, base64]));
}

/** Whether the project's package.json asks for a Jest before 27, whose defaults differ. */
export function usesOldJest({ otherFiles }: Materials): boolean {
  const manifest = Buffer.from(otherFiles?.['package.json'] ?? '', 'base64').toString();
  return Number(/"jest"\s*:\s*"[~^=v]*(\d+)/.exec(manifest)?.[1]) < 27;
}

/** The project as a student has it: the starter and its fixtures, with these files laid over them. */
export function studentProject(materials: Materials, files: Files): SandboxProject {
  return {
    folder: PROJECT_FOLDER,
    cwd: PROJECT_FOLDER,
    oldJest: usesOldJest(materials),
    mocking: materials.shape?.mocking,
    files: () =>
      placed(PROJECT_FOLDER, {
        ...fixturesOf(materials, true),
        ...encoded({ ...materials.starter, ...files }),
      }),
  };
}
