// The public library. docs/library.md says what it promises.
export { grade } from './grade';
export type { GradeOptions, GradeProgress, Waiting } from './grading/grade-options';
export type { GradeResult } from './grading/grade-result';
export { adopt, type AdoptOptions, type AdoptResult } from './adopt';
export { verify, type Verified, type VerifyOptions, type VerifyResult } from './verify';
export type { Mutation, ReportedChange } from '../authoring/mutate/mutation';
export { handout, type HandoutOptions, type HandoutResult } from './handout';
export { release, type ReleaseOptions, type ReleaseResult } from './release';
export { explain, type ExplainOptions, type ExplainResult } from './explain';
export type { StudentMark } from './student-mark';
export { InputError } from '../basics/input-error';
