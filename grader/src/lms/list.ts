import type { Formats } from '../intake/formats';
import { blackboard } from './blackboard/blackboard';
import { brightspace } from './brightspace/brightspace';
import { canvas } from './canvas/canvas';
import { classroom } from './classroom/classroom';
import { gradescope } from './gradescope/gradescope';
import { moodle } from './moodle/moodle';
import type { Lms } from './shared/lms';

/** The first that recognises a download or a roster reads it, so those that are hardest to match by accident come first. */
export const LMS_LIST: readonly Lms[] = [classroom, moodle, brightspace, blackboard, canvas, gradescope];

/** What `intake/` is handed. */
export const LMS_FORMATS: Formats = {
  layouts: LMS_LIST.flatMap(({ download }) => download ?? []),
  rosters: LMS_LIST.flatMap(({ rosters }) => rosters),
};
