import type { Layout } from '../../intake/layouts/layout';
import type { Roster, RosterFormat } from '../../intake/roster/roster';
import type { Gradebook, Marked, Upload } from './upload';

/** All that Playmark knows of one learning platform. A platform may lack any of the parts. */
export interface Lms {
  /** In lower case. Its files for upload are called `<name>-grades.…` and `<name>-feedback.zip`. */
  readonly name: string;
  readonly download?: Layout;
  readonly rosters: readonly LmsRoster[];
  /** What to give `--roster` to get a marks file, such as "Canvas's gradebook export". */
  readonly rosterTitle?: string;
  /** Packs the feedback, when the download is this LMS's. */
  readonly feedback?: (marked: readonly Marked[], roster: Roster | undefined) => Upload;
}

export interface LmsRoster extends RosterFormat {
  /** Puts the marks into this export, in the form that the LMS imports. */
  readonly fill?: (gradebook: Gradebook) => Upload;
  /** Whether the roster alone says where feedback goes, whatever the download. */
  readonly addressesFeedback?: boolean;
}
