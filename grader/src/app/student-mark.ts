import type { Status } from '../marking/mark';
import type { StudentResult } from '../store/class-result';

/** One student's row of marks.csv. */
export interface StudentMark {
  readonly id: string;
  readonly name: string;
  readonly status: Status;
  /** A number if the status is `graded`, and otherwise undefined. */
  readonly mark: number | undefined;
  readonly grade?: string;
  /** The sum of the criteria, before the ceiling and the late penalty. */
  readonly raw?: number;
  readonly ceiling?: number;
  readonly latePenalty?: number;
  /** In the scheme's order, and empty if there was no work. `marks` is undefined while it is outstanding. */
  readonly criteria: readonly { id: string; title: string; marks?: number; outOf: number }[];
  readonly notes: readonly string[];
}

export function studentMark({ id, name, mark: result }: StudentResult): StudentMark {
  const { status, mark, grade, raw, ceiling, latePenalty, notes } = result;
  const criteria = result.criteria.map(({ id, title, marks, outOf }) => ({ id, title, marks, outOf }));
  return { id, name, status, mark, grade, raw, ceiling, latePenalty, criteria, notes };
}
