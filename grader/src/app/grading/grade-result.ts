import type { ForgeableLibrary } from '../../checks/evidence';
import type { TogetherMarks } from '../../marking/together';
import type { Change } from '../../store/changes';
import type { Attention } from '../../store/class-result';
import type { StudentMark } from '../student-mark';

export interface GradeResult {
  readonly assignment: { readonly id: string; readonly title: string; readonly total: number };
  /** The output folder. This and the paths in `files` are absolute. */
  readonly out: string;
  /** Sorted by id. `kept` is true where the option `student` left the last result in place. */
  readonly students: readonly (StudentMark & { readonly kept: boolean })[];
  /** What a person must look into, the most pressing first. */
  readonly attention: readonly Attention[];
  /** Whose marks moved since the last run. It is undefined on a first run. */
  readonly changes?: readonly Change[];
  /** Why any report could not be made. The marks stand, and `attention` names each report. */
  readonly failures: readonly Error[];
  /** Sentences about similarity and the uploads. */
  readonly remarks: readonly string[];
  /** Which marks came from suites that ran together with the code. It is undefined if none did. */
  readonly together?: TogetherMarks;
  /** The assertion libraries whose marks can be forged. It is undefined if there are none. */
  readonly forgeable?: readonly ForgeableLibrary[];
  readonly files: {
    readonly marks: string;
    readonly classReport: string;
    readonly feedback: string;
    /** Present if people mark part of the work. */
    readonly packs?: string;
    readonly newWorksheets: readonly string[];
  };
}
