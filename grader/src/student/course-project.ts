import path from 'node:path';
import { briefOf } from '../authoring/brief';
import { type Files, filesWhere, isSourcePath } from '../course/files';
import { loadAssignment } from '../course/load-assignment';
import { applyVariantsTo } from '../course/variants';
import { type Project, readWork } from './project';

/** A course keeps no untouched copy of the starter, so public tests are known by their name or their heading. */
function withPublicTestsOnly(starter: Files): Files {
  const isPublic = (file: string): boolean =>
    /public[^/]*\.test\.ts$/.test(file) || /^\/\/.*\bhidden\b/im.test(starter[file].slice(0, 400));
  if (!Object.keys(starter).some(isPublic)) return starter;
  return filesWhere(starter, (file) => !file.endsWith('.test.ts') || isPublic(file));
}

/** `starter/<id>/` of a course, for someone who works there in place of a handout. */
export function openStarter(courseDir: string, id: string, shown: (file: string) => string): Project {
  const assignment = loadAssignment(courseDir, id);
  const { starter, solution } = assignment.materials;
  const brief = briefOf(assignment);
  const folder = path.join(courseDir, 'starter', id);
  const choice = { known: assignment.knownVariants, on: assignment.variants, keepLines: true };
  const read = (): Files => applyVariantsTo(readWork(folder), `starter/${id}/`, choice);
  return {
    brief: {
      ...brief,
      materials: { ...brief.materials, starter: withPublicTestsOnly({ ...starter, ...read() }) },
    },
    folder,
    read,
    front: filesWhere(solution, (file) => isSourcePath(file) && file in starter),
    prefix: shown(folder) === '.' ? '' : shown(folder) + path.sep,
    hintCommand: `npm run check -- ${id} --hint`,
  };
}
