import { filesWhere } from '../basics/files';
import type { OwnMutation } from '../checks/practice/evidence';
import type { Examiner } from '../runner/examiner';
import type { Look } from './check';
import { requireKnown } from './focus';
import { mutationLines } from './mutation-view';
import { runTests } from './progress';
import { markedFiles, type StudentProject } from './project';
import { briefFor, filesToRun } from './test-report';
import { USUAL_COLUMNS, wrapLines } from './window';

/** Tries small changes to the student's code on their own tests, and shows those that the tests miss. */
export async function mutateOnce(
  examiner: Examiner,
  project: StudentProject,
  { paint, window, name, showsAll }: Look & { readonly showsAll: boolean },
): Promise<string> {
  const files = filesToRun(project, markedFiles(project));
  const brief = briefFor(project, files);
  if (name !== undefined) requireKnown(name, { brief, steps: [] }, files);
  // In a course the student has written over the stubs, so only what the solution has too is known to be given.
  const isGiven = (file: string): boolean =>
    !project.front || !(file in project.front) || project.front[file] === files[file];
  const starter = filesWhere(brief.materials.starter, isGiven);
  const materials = { ...brief.materials, starter, practice: { mutate: { only: name } } };
  const { practice } = await runTests(examiner, { materials }, files, 'practice');
  const lines = mutationLines(practice?.mutation as OwnMutation, project, { paint, only: name, showsAll });
  return wrapLines(lines, window?.columns ?? USUAL_COLUMNS).join('\n');
}
