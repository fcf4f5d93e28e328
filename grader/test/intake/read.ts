import path from 'node:path';
import type { Assignment } from '../../src/course/assignment';
import { readClass, type IntakeOptions } from '../../src/intake/read-class';
import { LMS_FORMATS } from '../../src/lms/list';
import { scratchFolder } from '../support/scratch';
import { zip, type Packed } from './packing';

/** Reads a download as a zip, with a roster if there is one. */
export function readZipped(
  assignment: Assignment,
  download: Packed,
  roster?: string | Buffer,
  options: IntakeOptions = {},
) {
  const folder = scratchFolder({ 'download.zip': zip(download), 'roster.csv': roster ?? '' });
  const rosterFile = roster === undefined ? undefined : path.join(folder, 'roster.csv');
  return readClass(path.join(folder, 'download.zip'), assignment, {
    formats: LMS_FORMATS,
    roster: rosterFile,
    ...options,
  });
}
