import path from 'node:path';
import { briefOf } from '../authoring/brief';
import { type Files, filesWhere } from '../basics/files';
import { rolesOf } from '../course/file-roles';
import type { Shape } from '../course/project-shape';
import { loadAssignment } from '../checks/load-assignment';
import { applyVariantsTo } from '../course/variants';
import type { StudentProject } from './project';
import { unrunTests } from './unrun-tests';
import { readWork } from './work-files';

/** A course keeps no untouched copy of the starter, so public tests are known by their name or their heading. */
function publicTestFiles(starter: Files, shape: Shape): string[] {
  const all = Object.keys(starter).filter(rolesOf(shape).isTestFile);
  if (shape.adopted) return all;
  const known = all.filter(
    (file) => /public[^/]*$/.test(file) || /^\/\/.*\bhidden\b/im.test(starter[file].slice(0, 400)),
  );
  return known.length > 0 ? known : all;
}

/** `starter/<id>/` of a course, for someone who works there in place of a handout. */
export function openStarter(courseDir: string, id: string, shown: (file: string) => string): StudentProject {
  const assignment = loadAssignment(courseDir, id);
  const { shape, starter, solution } = assignment.materials;
  const publicTests = publicTestFiles(starter, shape);
  const folder = path.join(courseDir, 'starter', id);
  const choice = { known: assignment.knownVariants, on: assignment.variants, keepLines: true };
  const read = (): Files => applyVariantsTo(readWork(folder, assignment.materials), `starter/${id}/`, choice);
  return {
    brief: briefOf(assignment),
    folder,
    read,
    unrun: () => unrunTests(folder, { ...assignment.materials, starter: {} }),
    front: filesWhere(solution, (file) => rolesOf(shape).isSource(file) && file in starter),
    isPublic: (file) => publicTests.includes(file),
    prefix: shown(folder) === '.' ? '' : shown(folder) + path.sep,
    isInCourse: true,
    hintCommand: `npm run hint -- ${id}`,
  };
}
