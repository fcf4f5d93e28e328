import path from 'node:path';
import { isFile } from '../../basics/folders';
import { InputError } from '../../basics/input-error';
import { isWithin, shownPath } from '../../basics/paths';
import { readText } from '../../basics/text';
import { parseYaml } from '../../basics/yaml-file';
import { allChecks } from '../../checks/all-checks';
import { runnerOf } from '../../course/test-script';
import type { Shape } from '../../course/project-shape';
import { settingsSchema } from '../../course/settings';
import { requireUsableNames } from '../new-assignment';
import { readRecord, withCourseEdits, type AdoptionRecord } from './adoption-record';
import { LOCK, MANIFEST } from './lock-file';
import { readProjectTree, requireFolder, textOf, type Tree } from './project-tree';

/** The folders are absolute. */
export interface AdoptRequest {
  readonly project: string;
  readonly starter: string;
  readonly id: string;
  readonly course: string;
  readonly runSkipped?: boolean;
}

/** A project or a starter: as it came, as the course has it so far, and as the course is to have it. */
export type Copies = Readonly<Record<'incoming' | 'inCourse' | 'merged', Tree>>;

export interface Inputs {
  readonly project: Copies;
  readonly starter: Copies;
  readonly runner: Shape['runner'];
  /** assignment.yaml, if the assignment was adopted before. */
  readonly settings?: string;
  readonly record?: AdoptionRecord;
}

function readRunner(folder: string, project: Tree): Shape['runner'] {
  const refuse = (message: string): InputError =>
    InputError.at(shownPath(path.join(folder, MANIFEST)), undefined, message);
  if (!project.has(MANIFEST))
    throw refuse('there is no such file. Name the folder in which "npm test" works.');
  let runner: Shape['runner'] | undefined;
  try {
    runner = runnerOf(textOf(project, MANIFEST));
  } catch (error) {
    throw refuse(`this cannot be read: ${(error as Error).message}.`);
  }
  if (runner === undefined)
    throw refuse('its "test" script runs none of Jest, Vitest, Mocha and node --test.');
  return runner;
}

function readEarlierSettings({
  course,
  id,
}: AdoptRequest): { text: string; runner: Shape['runner'] } | undefined {
  const file = `specs/${id}/assignment.yaml`;
  if (!isFile(path.join(course, file))) return undefined;
  const text = readText(path.join(course, file), file);
  const { shape } = parseYaml(text, file, settingsSchema(allChecks)).value;
  if (shape !== undefined) return { text, runner: shape.runner };
  throw InputError.at(
    file,
    undefined,
    'this assignment was not adopted, so it is left alone. Choose another --id.',
  );
}

export function readInputs(request: AdoptRequest): Inputs {
  const { project, starter, id, course } = request;
  requireUsableNames(course, id);
  requireFolder(project, 'the solved project');
  requireFolder(starter, 'what students were given');
  if ([project, starter].includes(course))
    throw InputError.at(
      shownPath(course),
      undefined,
      'the course needs a folder of its own. Name another with --course.',
    );
  const record = readRecord(course, id);
  const earlier = readEarlierSettings(request);
  const copies = (from: string, folder: string): Copies => {
    const to = path.join(course, folder);
    if (from !== to && [project, starter].some((given) => isWithin(to, given)))
      throw InputError.at(
        shownPath(to),
        undefined,
        'adopting would write over what is in this folder. Choose another --course.',
      );
    const [incoming, inCourse] = [readProjectTree(from, [project, starter, course]), readProjectTree(to)];
    // A lock file that was made here is no edit of the instructor's.
    const edited = new Map([...inCourse].filter(([file]) => file !== LOCK));
    return { incoming, inCourse, merged: withCourseEdits(incoming, edited, folder, record) };
  };
  const solved = copies(project, `solution/${id}`);
  const isChosen = earlier !== undefined && earlier.runner !== record?.settings['shape.runner'];
  return {
    project: solved,
    starter: copies(starter, `starter/${id}`),
    runner: isChosen ? earlier.runner : readRunner(project, solved.merged),
    settings: earlier?.text,
    record,
  };
}
