import path from 'node:path';
import { buildDigest } from '../../basics/built';
import { isFile, isFolder } from '../../basics/folders';
import { InputError } from '../../basics/input-error';
import { isWithin, shownPath } from '../../basics/paths';
import { loadAssignment } from '../../checks/load-assignment';
import { kitFolder, listAssignments } from '../../course/course-folder';
import { sheetFiles } from '../../course/sheets';
import { assignmentFingerprint, courseFingerprints, fileFingerprint } from '../../store/fingerprints';
import { outFiles } from '../../store/out-folder';
import type { ResultsHead } from '../../store/results-file';
import type { Locate, RunRecord } from '../../store/run-record';
import { courseFolder } from '../folders';

type Run = (RunRecord & { locate: Locate }) | undefined;

function changed(file: string, what: string, advice = 'Run grade again first.'): InputError {
  return InputError.at(shownPath(file), undefined, `${what} since the marks were worked out. ${advice}`);
}

function pathsOf(run: Run, wanted: string): string[] {
  return (run?.paths ?? []).filter(({ option }) => option === wanted).map((each) => each.path);
}

/** With no record of the course, the current folder is taken for it. The kit is not: it changes with Playmark. */
function likelyCourse(id: string): string | undefined {
  const here = courseFolder(undefined);
  return here !== kitFolder && listAssignments(here).includes(id) ? here : undefined;
}

/** Refuses unless the course is as it was. It gives a sentence for what it could not check. */
function checkCourse(head: ResultsHead, run: Run, named: string | undefined): string[] {
  const { id, title, policy } = head.assignment;
  const course = named ?? (run ? pathsOf(run, 'course')[0] : likelyCourse(id));
  if (course === undefined)
    return ['The course, since the folder does not say where it is. Name it with --course.'];
  if (!listAssignments(course).includes(id)) {
    const why = `"${id}" is not here, so the marks cannot be checked against it. Name its course with --course.`;
    throw InputError.at(shownPath(course), undefined, why);
  }
  const assignment = loadAssignment(course, id);
  const sitting = assignment.policy.sitting.name;
  if (sitting !== policy.sitting.name)
    return [
      `The course, which is now set for the sitting "${sitting}". These marks are of "${policy.sitting.name}".`,
    ];

  const { settings, suites } = courseFingerprints(assignment);
  if (settings !== head.fingerprints.settings || assignment.title !== title)
    throw changed(
      path.join(course, 'specs', id),
      `${path.basename(assignment.schemeFile)} or assignment.yaml has changed`,
    );
  if (suites !== head.fingerprints.suites)
    throw changed(
      course,
      `the hidden suites, the mutants, the solution or the starter of ${id} have changed`,
    );
  if (run?.course.build === buildDigest() && run.course.fingerprint !== assignmentFingerprint(assignment))
    throw changed(path.join(course, 'specs', id), 'the assignment has changed');
  return [];
}

/** Refuses if a table has been edited, added or removed. It gives a sentence for each that it could not check. */
function checkTables(out: string, head: ResultsHead, run: Run, isCurrent: boolean): string[] {
  const locate = run?.locate ?? ((stored) => path.resolve(out, stored));
  const read = new Map(head.tables.map(({ file, fingerprint }) => [locate(file), fingerprint]));
  const sheets = [outFiles(out).markers, ...pathsOf(run, 'manual')].filter(isFolder).flatMap(sheetFiles);
  const refuse = (file: string, what: string): InputError =>
    isCurrent
      ? changed(file, what)
      : changed(file, what, 'Put it back as it was, or run grade again for this sitting.');
  const added = sheets.find((file) => !read.has(file));
  if (added !== undefined) throw refuse(added, 'this has been added');
  return [...read].flatMap(([file, fingerprint]) => {
    if (isFile(file)) {
      if (fileFingerprint(file) !== fingerprint) throw refuse(file, 'this has changed');
      return [];
    }
    if (isCurrent || isWithin(out, file)) throw refuse(file, 'this has been moved or removed');
    return [`${shownPath(file)}, which is no longer there.`];
  });
}

/**
 * Refuses unless the marks come from the course and the tables as they are now.
 * @returns A sentence for each thing that could not be checked.
 */
export function checkSources(out: string, head: ResultsHead, run: Run, course: string | undefined): string[] {
  const ofCourse = checkCourse(head, run, course);
  return [...ofCourse, ...checkTables(out, head, run, run !== undefined && ofCourse.length === 0)];
}
