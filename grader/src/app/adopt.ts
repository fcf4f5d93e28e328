import { z } from 'zod';
import { shownPath } from '../basics/paths';
import { openExaminer } from '../runner/open-examiner';
import { callback, checkOptions, flag, jobs, place, signal, text, type Cancellable } from './options';
import { withExaminer } from './with-examiner';

export interface AdoptOptions extends Cancellable {
  /** The solved project, in which `npm test` works. */
  readonly project: string;
  /** What students were given. */
  readonly starter: string;
  readonly id: string;
  /** It is made if it does not exist. */
  readonly course: string;
  /** Marks the tests that are skipped too. By default, the setting stays as it is. */
  readonly runSkipped?: boolean;
  readonly jobs?: number;
  /** Called as each slow step begins. */
  readonly onProgress?: (step: string) => void;
}

export interface AdoptResult {
  /** The suites whose marks cannot be forged, by path from the project's top. */
  readonly apart: readonly string[];
  /** The suites that run under the project's own runner. */
  readonly together: readonly { readonly suite: string; readonly reason: string }[];
  readonly skipped: readonly string[];
  readonly warnings: readonly string[];
  /** The scheme's path in the course. */
  readonly schemeFile: string;
  /** What the command prints, before it says what to do next. */
  readonly text: string;
}

const schema = z
  .object({ runSkipped: flag, jobs, signal, onProgress: callback<string>() })
  .partial()
  .extend({ project: place, starter: place, id: text, course: place });

/**
 * Makes an assignment of an existing project, or brings one up to date, as `playmark adopt` does.
 *
 * @example
 * const { together, warnings } = await adopt({ project: 'solved', starter: 'given', id: 'lab1', course: 'my-course' });
 */
export async function adopt(options: AdoptOptions): Promise<AdoptResult> {
  const { signal, onProgress, jobs, ...request } = checkOptions('adopt', schema, options);
  signal?.throwIfAborted();
  const { adoptProject } = await import('../authoring/adopt/adopt-project');
  const { apartIn, skippedIn, summaryLines, togetherIn } = await import('../authoring/adopt/summary');
  const examiner = await openExaminer({ jobs });
  const adopted = await withExaminer(examiner, signal, (ended) =>
    adoptProject(request, { examiner, jobs, signal: ended, say: onProgress }),
  );
  return {
    apart: apartIn(adopted),
    together: togetherIn(adopted),
    skipped: skippedIn(adopted),
    warnings: adopted.warnings,
    schemeFile: adopted.assignment.schemeFile,
    text: summaryLines(adopted, shownPath(request.course)).join('\n'),
  };
}
